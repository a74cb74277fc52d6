import json
import shutil

import numpy as np
import pytest
import torch
import transformers

import xlparse
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.dense import Dense
from xlparse.encoder.devices import has_int8
from xlparse.encoder.tuned import TunedEncoder, window_rows


@pytest.fixture
def ours(encoder_folder):
    settings = TunedSettings(
        kind="transformer", name=str(encoder_folder), layers=2, frozen=1, outputs=1
    )
    return TunedEncoder(settings).eval()


def pieces(lengths):
    torch.manual_seed(0)
    return torch.randint(5, 50, (sum(lengths),)), torch.tensor(lengths)


@torch.no_grad()
def test_before_training_it_is_the_pretrained_model(ours, encoder_folder):
    theirs, lengths = transformers.AutoModel.from_pretrained(encoder_folder), [3, 3, 30, 1]
    ids, sizes = pieces(lengths)
    for sentence, states in zip(ids.split(lengths), ours(ids, sizes).split(lengths), strict=True):
        expected = theirs(torch.tensor([[0, *sentence, 2]])).last_hidden_state[0, 1:-1]
        assert torch.allclose(states[:, 0], expected, atol=1e-5)


@torch.no_grad()
def test_long_sentences_are_windowed_and_the_cache_changes_nothing(ours):
    ids, sizes = pieces([29, 30, 31, 100])
    lower, states = ours.lower(ids, sizes), ours(ids, sizes)
    assert len(lower) == sum(window_rows(size, ours.window) for size in sizes.tolist())
    assert torch.equal(ours(ids, sizes, lower), states)
    assert torch.allclose(states[-10:], ours(ids[-30:], torch.tensor([30]))[-10:], atol=1e-5)


@torch.no_grad()
def test_merging_the_update_changes_nothing():
    dense, values = Dense([torch.nn.Linear(8, 5), torch.nn.Linear(8, 3)], 2), torch.randn(4, 8)
    dense.up.normal_()
    expected = dense(values)
    dense.merge()
    assert torch.allclose(dense(values), expected, atol=1e-5)


@pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="needs a processor with AVX2")
@torch.no_grad()
def test_8_bits_are_close_despite_outliers_and_exactly_independent_of_the_batch():
    torch.manual_seed(0)
    dense, values = Dense([torch.nn.Linear(64, 32)], 0), torch.randn(100, 64)
    values[:, 7] += 300
    dense.observe(values)
    small = dense.in_int8()
    assert (small(values) - dense(values)).abs().max() < 0.05
    assert torch.equal(small(values)[:3], small(values[:3]))


@pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="needs a processor with AVX2")
@torch.no_grad()
@pytest.mark.parametrize("rows", [1, 3, 500])
@pytest.mark.parametrize("pattern", [[1], [-1], [1, -1], [1, 0], [0, 1, 1, 0], [-1, 1, 1, -1]])
def test_8_bits_do_not_overflow_at_their_extremes(pattern, rows):
    dense, values = Dense([torch.nn.Linear(64, 32)], 0), torch.ones(rows, 64)
    dense.weight[:] = torch.tensor(pattern).repeat(64 // len(pattern))
    assert torch.allclose(dense.in_int8()(values), dense(values), atol=0.01, rtol=0.01)


@pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="needs a processor with AVX2")
def test_tiny_gradients_come_back_through_8_bits_as_autograd_gives_them():
    torch.manual_seed(0)
    dense, values = Dense([torch.nn.Linear(64, 32)], 2), torch.randn(20, 64, requires_grad=True)
    above = torch.randn(20, 32) * torch.logspace(-12, 0, 20)[:, None]
    (exact,) = torch.autograd.grad(dense(values), values, above)
    dense.train_in_int8()
    (rough,) = torch.autograd.grad(dense(values), values, above)
    errors = (rough - exact).norm(dim=1) / exact.norm(dim=1)
    assert 0 < errors.max() < 0.03


def test_the_saved_model_learned_words_and_sentence_ends(tuned, data):
    sentences = data.target.sentences[:20]
    trees = xlparse.load(tuned).parse(" ".join(form for s in sentences for form in s.forms))
    assert len(trees) == 20
    assert np.mean([a.forms == b.forms for a, b in zip(trees, sentences, strict=True)]) > 0.5


def test_a_local_encoder_travels_with_the_model(tuned, tmp_path):
    moved = shutil.copytree(tuned, tmp_path / "moved")
    record = json.loads((moved / "model.json").read_bytes())
    record["settings"]["encoder"]["name"] = str(tmp_path / "gone")
    (moved / "model.json").write_text(json.dumps(record))
    words = [["tôi", "ăn", "cơm"]]
    assert xlparse.load(moved).parse(words) == xlparse.load(tuned).parse(words)
