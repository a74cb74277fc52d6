"""Which word translates which, from the likeness of their vectors in a multilingual encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt
from scipy.special import log_softmax
from tqdm import tqdm

from xlparse.alignment.vectors import Matrix, unit
from xlparse.corpus.spelling import normalise
from xlparse.encoder.cache import CHUNK_SENTENCES, WordEncoder
from xlparse.settings import Settings

Words = Sequence[Sequence[str]]


class LinkSettings(Settings):
    """The defaults are those that `studies/codemix` chooses on XL-WA dev."""

    encoder: str = "sentence-transformers/LaBSE"
    depth: PositiveInt = 8
    """The layer whose states are compared."""
    temperature: PositiveFloat = 0.04
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.4
    """The strength at which a link is as likely as none."""


@dataclass(frozen=True)
class Links:
    strengths: Matrix
    """[target words, source words]: the geometric mean of the chances that each picks the other."""
    threshold: float

    @classmethod
    def between(cls, source: Matrix, target: Matrix, settings: LinkSettings) -> "Links":
        """From unit vectors [words, width]."""
        likeness = target @ source.T / settings.temperature
        if likeness.size:
            likeness = np.exp((log_softmax(likeness, 0) + log_softmax(likeness, 1)) / 2)
        return cls(likeness, settings.threshold)

    def reversed(self) -> "Links":
        return Links(self.strengths.T, self.threshold)

    def pairs(self) -> set[tuple[int, int]]:
        """Source and target positions, from 0."""
        return {(i, j) for j, i in np.argwhere(self.strengths > self.threshold).tolist()}

    def chances(self) -> Matrix:
        """p(source word | target word), [target words, 1 + source words]. Column 0 is no word."""
        doubt = 1 - self.strengths.max(1, keepdims=True)
        weights = np.hstack([doubt * self.threshold / (1 - self.threshold), self.strengths])
        chances: Matrix = weights / weights.sum(1, keepdims=True)
        return chances


def word_vectors(encoder: WordEncoder, sentences: Words, language: str) -> list[Matrix]:
    """Unit vectors [words, width] from the encoder's last layer."""
    spelt = [tuple(normalise(word, language) for word in words) for words in sentences]
    distinct = list(dict.fromkeys(filter(None, spelt)))
    found = dict(zip(distinct, encoder.encode(distinct), strict=True))
    nothing = np.zeros((0, 1, encoder.width))
    return [unit(found.get(words, nothing)[:, -1].astype(np.float32)) for words in spelt]


@dataclass(frozen=True)
class Linked:
    links: list[Links]
    gists: tuple[Matrix, Matrix]
    """[sentences, width] for the source and the target: each sentence's direction."""

    def astray(self, reach: int = 3, margin: float = 0.15) -> list[int]:
        """Sentences, two or more in a row, that a neighbour's translation fits clearly better."""
        source, target = (unit(gists - gists.mean(0)) for gists in self.gists)
        fits = {k: (source * np.roll(target, k, 0)).sum(1) for k in range(-reach, reach + 1)}
        beaten = np.pad(np.max(list(fits.values()), 0) > fits[0] + margin, 1)
        return list(np.flatnonzero(beaten[1:-1] & (beaten[:-2] | beaten[2:])).tolist())


def link_words(
    encoder: WordEncoder,
    sources: Words,
    targets: Words,
    languages: tuple[str, str],
    settings: LinkSettings,
) -> Linked:
    links: list[Links] = []
    gists = np.zeros((2, len(sources), encoder.width), np.float32)
    starts = range(0, len(sources), CHUNK_SENTENCES)
    for start in tqdm(starts, "linking", leave=False, disable=None):
        part = slice(start, start + CHUNK_SENTENCES)
        vectors = [
            word_vectors(encoder, side[part], language)
            for side, language in zip((sources, targets), languages, strict=True)
        ]
        links += (Links.between(a, b, settings) for a, b in zip(*vectors, strict=True))
        gists[:, part] = [[unit(words.sum(0)) for words in side] for side in vectors]
    return Linked(links, (gists[0], gists[1]))
