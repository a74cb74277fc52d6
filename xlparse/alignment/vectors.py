"""Unit word vectors, most frequent word first."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from xlparse.files import replacing

Matrix = NDArray[np.float32]
EPSILON = 1e-8


def unit(matrix: Matrix) -> Matrix:
    """Equation 3, row by row."""
    scaled: Matrix = matrix / (np.linalg.norm(matrix, axis=-1, keepdims=True) + EPSILON)
    return scaled


def centred(matrix: Matrix, rows: int | None = None) -> Matrix:
    """Unit vectors, less the mean direction of the first `rows`."""
    matrix = unit(matrix)
    return unit(matrix - matrix[:rows].mean(0))


@dataclass(frozen=True)
class Vectors:
    words: list[str]
    matrix: Matrix
    ranked: int
    """The first this many words are in order of frequency; the rest were composed from parts."""

    @classmethod
    def empty(cls) -> "Vectors":
        return cls([], np.zeros((0, 0), np.float32), 0)

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def has_seen(self, word: str) -> bool:
        """Whether the word is in the vocabulary of the fastText model."""
        return self.rows.get(word, self.ranked) < self.ranked

    def of(self, words: list[str]) -> Matrix:
        return self.matrix[[self.rows[word] for word in words]]

    def save(self, path: Path) -> None:
        words = np.frombuffer("\n".join(self.words).encode(), np.uint8)
        with replacing(path) as scratch:
            np.savez(scratch, words=words, matrix=self.matrix, ranked=self.ranked)

    @classmethod
    def load(cls, path: Path) -> "Vectors":
        with np.load(path) as stored:
            words = stored["words"].tobytes().decode()
            return cls(words.split("\n") if words else [], stored["matrix"], int(stored["ranked"]))
