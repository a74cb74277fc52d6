from dataclasses import replace

import numpy as np
import pytest
import torch
from conftest import tiny_settings

import xlparse
from xlparse.corpus.tokens import word_tokens
from xlparse.errors import InputError
from xlparse.evaluation.confidence import calibration_error
from xlparse.evaluation.scores import score
from xlparse.parser.folder import save_model
from xlparse.parser.prediction import logistic, opinions
from xlparse.training.data import Corpus
from xlparse.training.export import export_model
from xlparse.training.finishing import finish, fit_logistic
from xlparse.training.loop import Trainer
from xlparse.training.teaching import teach

STUDENT = {
    "encoder": {"kind": "lstm", "embedding": 32, "width": 32},
    "characters": False,
    "alignment": False,
}


@pytest.fixture(scope="module")
def schooling(tuned, data):
    teacher = xlparse.load(tuned)
    trees, lessons = teach([teacher], [word_tokens(s.forms)[0] for s in data.target.sentences])
    return replace(
        data,
        source=Corpus("vi", trees, lessons=lessons),
        target=Corpus("vi", data.target.sentences[:3]),
        dev=Corpus("vi", data.dev.sentences),
        tokenizer=teacher.reading().splitter.tokenizer,
    )


def test_lessons_line_up_with_the_teachers_trees(schooling):
    trees, lessons = schooling.source.sentences, schooling.source.lessons
    assert [lessons.tags[n] for n in lessons.choices[:, 0, 0]] == [t for s in trees for t in s.tags]
    assert np.mean(lessons.choices[:, 1, 0] == [head for s in trees for head in s.heads]) > 0.9
    assert (np.diff(lessons.chances.astype(int)) <= 0).all()


def test_two_teachers_give_the_mean_of_their_probabilities(tuned, model, data):
    teachers = [xlparse.load(tuned), xlparse.load(model)]
    (tree,), lessons = teach(teachers, [word_tokens(data.dev.sentences[0].forms)[0]])
    views = [
        next(opinions(t.engine, t.collate, [tree.forms], t.encoder.encode([tree.forms])))
        for t in teachers
    ]
    arcs = np.mean([np.exp(view.arcs) for view in views], 0)
    labels = np.mean([np.exp(view.label(np.array(tree.heads))) for view in views], 0)
    for kind, expected in ((1, arcs), (2, labels)):
        assert lessons.choices[:, kind, 0].tolist() == expected.argmax(1).tolist()
        assert np.allclose(lessons.chances[:, kind, 0] / 255, expected.max(1), atol=0.003)


def test_teachers_of_other_labels_are_refused(tuned):
    with pytest.raises(InputError, match="has other labels"):
        teach([xlparse.load(tuned), xlparse.load()], [["tôi"]])


def test_soft_targets_change_what_is_learned(schooling):
    both = [tiny_settings(STUDENT, soft_targets=soft) for soft in (True, False)]
    assert not torch.equal(*(Trainer(schooling, settings).run().root for settings in both))


def test_the_student_learns_and_its_export_agrees_with_it(schooling, tmp_path):
    settings = tiny_settings(STUDENT, epochs=30, check_every=30, source_ratio=None, adversary=False)
    network = Trainer(schooling, settings).run().half().float()
    record = finish(network, schooling.dev, schooling.source.sentences)
    save_model(tmp_path / "torch", network, record)
    export_model(tmp_path / "onnx", network, record)
    original, exported = xlparse.load(tmp_path / "torch"), xlparse.load(tmp_path / "onnx")
    gold = schooling.dev.sentences
    taught = schooling.source.sentences
    assert score(taught, list(exported.annotate(taught)))["las"] > 70
    for source in (" ".join(form for s in gold for form in s.forms), [["a"]], [["gà", "và"] * 50]):
        for a, b in zip(original.parse(source), exported.parse(source), strict=True):
            assert a.rows == b.rows
            assert a.confidences == pytest.approx(b.confidences, abs=0.002)


def test_calibration_recovers_a_known_curve():
    random = np.random.default_rng(0)
    values = random.normal(size=(20_000, 2))
    truth = random.random(20_000) < 1 / (1 + np.exp(-(2 * values[:, 0] - values[:, 1] + 0.5)))
    weights = fit_logistic(values, truth)
    assert weights == pytest.approx([2, -1, 0.5], abs=0.1)
    assert calibration_error(logistic(values, weights), truth) < 0.015


def test_calibration_error_by_hand():
    correct = np.array([True, False, True, True])
    assert calibration_error([0.9, 0.9, 0.3, 1.0], correct) == pytest.approx((0.8 + 0.7) / 4)
