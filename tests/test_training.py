import pytest
import torch
from conftest import tiny_settings

from xlparse.training import loop
from xlparse.training.loop import Trainer
from xlparse.training.schedule import SOURCE, TARGET, plan_epochs


def plan(**changes):
    return plan_epochs([10] * 60, [10] * 24, tiny_settings(**changes))


def test_the_cycle_pairs_batches_for_the_adversary_and_uses_the_whole_source():
    for epoch in plan(source_ratio=None):
        assert [step.side for step in epoch if step.adversarial] == [SOURCE, TARGET] * 2
        assert [step.side for step in epoch if not step.adversarial] == [SOURCE] * 3
        for side, size in ((SOURCE, 60), (TARGET, 24)):
            assert sorted(n for s in epoch if s.side == side for n in s.sentences) == list(
                range(size)
            )


@pytest.mark.parametrize("schedule", ["cyclic", "target_only", "fine_tuning", "source_only"])
def test_every_schedule_gives_its_last_language_the_same_updates(schedule):
    steps = [step for epoch in plan(schedule=schedule, source_ratio=0.5) for step in epoch]
    last = SOURCE if schedule == "source_only" else TARGET
    assert sum(step.side == last for step in steps) == 4
    assert all(0 < step.rate <= 1 for step in steps)


@pytest.mark.parametrize(
    "changes",
    [
        {"schedule": "source_only"},
        {"schedule": "target_only"},
        {"schedule": "fine_tuning"},
        {"adversary": False},
        {"reversal": 1.0},
        {"averaging": 0.0},
        {"network": {"alignment": False}},
        {"network": {"characters": False}},
        {"network": {"word_embedding": False}},
        {"network": {"layer_mix": "mean"}},
        {"network": {"distance_buckets": 0}},
    ],
    ids=str,
)
def test_each_switch_changes_what_is_learned(data, changes):
    roots = [Trainer(data, tiny_settings(epochs=1, **c)).run().root for c in ({}, changes)]
    assert not torch.equal(*roots)


def test_a_source_only_model_sees_no_target_tree(data):
    trainer = Trainer(data, tiny_settings(schedule="source_only"))
    assert "tôi" not in trainer.run().vocabulary.words
    assert not any("dev_las" in row for row in trainer.curves)


@pytest.mark.parametrize("precision", ["auto", "fp32"])
def test_an_interrupted_run_ends_with_the_same_weights(data, tmp_path, monkeypatch, precision):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    settings, checkpoint = tiny_settings(epochs=4, precision=precision), tmp_path / "state.pt"
    whole = Trainer(data, settings)
    expected = whole.run().state_dict()
    killed = Trainer(data, settings)
    killed.plan = killed.plan[:2]
    killed.run(checkpoint)
    resumed = Trainer(data, settings)
    resumed.plan[:2] = [None, None]  # would fail if they were trained again
    assert all(torch.equal(v, expected[k]) for k, v in resumed.run(checkpoint).state_dict().items())
    assert resumed.curves == whole.curves


def test_training_stops_early_and_returns_the_best_epoch(data):
    trainer = Trainer(data, tiny_settings(epochs=9, patience=2, averaging=0))
    scores, seen = iter([10, 30, 20, 30]), []

    def validate():
        seen.append(trainer.objective.network.root.detach().clone())
        return {"dev_las": next(scores)}

    trainer.objective.validate = validate
    assert torch.equal(trainer.run().root, seen[1])
    assert len(trainer.curves) == 4
