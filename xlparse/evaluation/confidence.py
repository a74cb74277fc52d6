"""How well confidences match accuracy."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from xlparse.corpus.treebank import Sentence

BINS = 15


def correct_words(gold: Iterable[Sentence], predicted: Iterable[Sentence]) -> NDArray[np.bool_]:
    """Whether each word has the right head and full label. Both sides have the same words."""
    return np.array(
        [
            truth == guess
            for a, b in zip(gold, predicted, strict=True)
            for truth, guess in zip(zip(a.heads, a.labels), zip(b.heads, b.labels), strict=True)  # noqa: B905
        ]
    )


def calibration_error(confidences: Sequence[float], correct: NDArray[np.bool_]) -> float:
    """The expected calibration error over bins of equal width."""
    values = np.array(confidences)
    bins = (values * BINS).astype(int).clip(max=BINS - 1)
    return float(np.abs(np.bincount(bins, values - correct)).sum() / len(values))
