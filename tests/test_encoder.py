import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from xlparse.encoder.batching import length_batches
from xlparse.encoder.cache import read_cache, write_cache
from xlparse.encoder.pieces import split_words, windows
from xlparse.errors import InputError


@given(st.integers(1, 2000), st.integers(2, 510))
def test_windows_keep_every_piece_once(length, size):
    spans = windows(length, size)
    assert [n for _, keep in spans for n in range(keep.start, keep.stop)] == list(range(length))
    for read, keep in spans:
        assert (
            0
            <= read.start
            <= keep.start
            <= keep.stop
            <= read.stop
            <= min(length, read.start + size)
        )


@given(st.lists(st.integers(1, 80)), st.integers(1, 100), st.booleans())
def test_batches_hold_everything_within_the_budget(lengths, budget, shuffled):
    batches = length_batches(lengths, budget, np.random.default_rng(0) if shuffled else None)
    assert sorted(n for batch in batches for n in batch) == list(range(len(lengths)))
    assert all(len(b) == 1 or len(b) * max(lengths[n] for n in b) <= budget for b in batches)


def test_a_word_is_the_mean_of_its_pieces_without_the_marker(encoder):
    ids = encoder.tokenizer.convert_tokens_to_ids(["<s>", *"▁Mẹ▁ăn", "</s>"])
    with torch.no_grad():
        states = encoder.model(
            torch.tensor([ids], device=encoder.model.device), output_hidden_states=True
        ).hidden_states
    expected = torch.stack([layer[0, 5:7].mean(0) for layer in states[-2:]]).cpu()
    assert np.allclose(encoder.encode([["Mẹ", "ăn"], ["cơm"] * 5])[0][1], expected, atol=2e-3)


@given(words=st.lists(st.text(min_size=1) | st.sampled_from(["\u200b", " ", "<pad>"]), min_size=1))
def test_every_word_gets_pieces(encoder, words):
    pieces = split_words(encoder.splitter, words, 3)
    assert np.allclose(np.bincount(pieces.words, pieces.weights), [1] * len(words))


@pytest.mark.parametrize("count", [14, 15, 16, 100])
def test_sentences_around_the_window_size_lose_no_word(encoder, count):
    (features,) = encoder.encode([["a"] * count])
    assert np.allclose(features.astype(float).std(-1), 1, atol=0.05)  # one layer-normed piece each


def test_cache_gives_back_the_features(tmp_path, encoder, data):
    write_cache(tmp_path / "c.npy", encoder, data.dev.sentences, "vi")
    cached = read_cache(tmp_path / "c.npy", data.dev.sentences)
    assert all(map(np.array_equal, cached, data.dev.features))
    with pytest.raises(InputError, match="its treebank has"):
        read_cache(tmp_path / "c.npy", data.dev.sentences[1:])
