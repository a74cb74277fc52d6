"""Grouping sequences of similar length."""

from collections.abc import Sequence

import numpy as np


def length_batches(
    lengths: Sequence[int], budget: int, shuffle: np.random.Generator | None = None
) -> list[list[int]]:
    """Group indices so that a padded batch holds at most `budget` items, or one longer sequence."""
    noise = 0 if shuffle is None else shuffle.uniform(0, 2, len(lengths))
    batches: list[list[int]] = []
    longest = 0
    for index in np.argsort(np.asarray(lengths) + noise, kind="stable").tolist():
        longest = max(longest, lengths[index])
        if batches and longest * (len(batches[-1]) + 1) <= budget:
            batches[-1].append(index)
        else:
            batches.append([index])
            longest = lengths[index]
    if shuffle is not None:
        shuffle.shuffle(batches)
    return batches
