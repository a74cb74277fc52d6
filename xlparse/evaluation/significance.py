"""The paired bootstrap: is a difference between two systems more than chance?"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 10_000


@dataclass(frozen=True)
class Comparison:
    difference: float
    low: float
    high: float
    """The ends of the 95% interval."""
    p_value: float
    """Two-sided."""


@dataclass(frozen=True)
class Outcome:
    """One system's runs on the same test sentences; both arrays are [runs, sentences]."""

    correct: NDArray[np.floating]
    total: NDArray[np.floating]
    """The mean of the gold and predicted word counts, so that correct / total is F1."""

    def score(self, runs: NDArray[np.integer], weights: NDArray[np.integer]) -> float:
        totals = (self.total[runs] @ weights).clip(1e-12)
        return float(100 * (self.correct[runs] @ weights / totals).mean())


def paired_bootstrap(first: Outcome, second: Outcome) -> Comparison:
    """`first` minus `second`. Both get the same resampled sentences; each resamples its own runs."""
    random = np.random.default_rng(0)
    (runs, size), other_runs = first.correct.shape, len(second.correct)
    differences = np.empty(RESAMPLES)
    for n in range(RESAMPLES):
        weights = np.bincount(random.integers(size, size=size), minlength=size)
        differences[n] = first.score(random.integers(runs, size=(runs,)), weights)
        differences[n] -= second.score(random.integers(other_runs, size=(other_runs,)), weights)
    every = np.ones(size, int)
    observed = first.score(np.arange(runs), every) - second.score(np.arange(other_runs), every)
    low, high = np.percentile(differences, [2.5, 97.5]).tolist()
    tail = int(min((differences <= 0).sum(), (differences >= 0).sum()))
    p_value = min(1.0, 2 * (tail + 1) / (RESAMPLES + 1))
    return Comparison(round(observed, 2), round(low, 2), round(high, 2), round(p_value, 4))
