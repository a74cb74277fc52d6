"""From tokens to words and their features, with an encoder that was trained with the parser."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xlparse.corpus.tokens import word_tokens
from xlparse.encoder.batching import length_batches
from xlparse.encoder.splitter import PieceBatch, Splitter
from xlparse.parser.prediction import Engine, Floats

BATCH_PIECES = 1000


@dataclass(frozen=True)
class Words:
    begins: list[int]
    """The first token of each word."""
    features: Floats
    chances: Floats
    """For each word, the chance that it begins and ends where it should."""


@dataclass(frozen=True)
class Reading:
    engine: Engine
    splitter: Splitter

    def _batches(
        self, sentences: Sequence[Sequence[str]], cached: Sequence[NDArray[Any]] = ()
    ) -> Iterator[tuple[list[int], PieceBatch, Floats, Floats]]:
        lengths = [sum(map(len, map(self.splitter.pieces, tokens))) for tokens in sentences]
        for members in length_batches(lengths, BATCH_PIECES):
            pieces = self.splitter.batch([sentences[n] for n in members])
            extra = {"cached": np.concatenate([cached[n] for n in members])} if cached else {}
            states, odds = self.engine.run("read", ids=pieces.ids, lengths=pieces.lengths, **extra)
            yield members, pieces, states, odds[pieces.firsts]

    def encode(
        self, sentences: Sequence[Sequence[str]], cached: Sequence[NDArray[Any]] = ()
    ) -> list[Floats]:
        """The features of given words."""
        split = [word_tokens(words) for words in sentences]
        found: dict[int, Floats] = {}
        for members, pieces, states, _ in self._batches([tokens for tokens, _ in split], cached):
            features = states[pieces.pooling(np.array([*chain(*(split[n][1] for n in members))]))]
            ends = np.cumsum([len(sentences[n]) for n in members])
            found.update(zip(members, np.split(features.mean(1), ends[:-1]), strict=True))
        return [found[n] for n in range(len(sentences))]

    def find_words(self, sentences: Sequence[Sequence[str]]) -> list[Words]:
        found = {}
        for members, pieces, states, odds in self._batches(sentences):
            sizes = np.array([len(sentences[n]) for n in members])
            offsets = sizes.cumsum() - sizes
            odds[offsets] = np.inf
            (begins,) = (odds > 0).nonzero()
            doubt = np.log1p(np.exp(-np.abs(odds)))
            chances = np.exp(-np.add.reduceat(doubt, begins) - np.append(doubt[begins[1:]], 0))
            features = states[pieces.pooling(odds > 0)].mean(1)
            cuts = [*np.searchsorted(begins, offsets).tolist(), len(begins)]
            for row, n in enumerate(members):
                span = slice(cuts[row], cuts[row + 1])
                found[n] = Words(
                    (begins[span] - offsets[row]).tolist(), features[span], chances[span]
                )
        return [found[n] for n in range(len(sentences))]

    def seams(self, seams: Sequence[tuple[Sequence[str], Sequence[str]]]) -> Floats:
        """[seams, 2 * width]: the states on both sides of places where a sentence may end."""
        found: dict[int, Floats] = {}
        for members, pieces, states, _ in self._batches([[*a, *b] for a, b in seams]):
            sides = np.array([(len(seams[n][0]), len(seams[n][1])) for n in members])
            after = pieces.firsts[sides.sum(1).cumsum() - sides[:, 1]]
            found.update(
                zip(members, np.hstack([states[after - 1, -1], states[after, -1]]), strict=True)
            )
        return np.stack([found[n] for n in range(len(seams))])
