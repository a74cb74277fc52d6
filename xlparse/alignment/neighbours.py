"""Aligned vectors: equations 4 and 5."""

from collections.abc import Collection

import numpy as np
from scipy.special import softmax

from xlparse.alignment.procrustes import similarities
from xlparse.alignment.vectors import Matrix, Vectors


def aligned_vectors(
    words: Collection[str],
    anchors: Collection[str],
    rotation: Matrix,
    target: Vectors,
    source: Vectors,
    count: int,
    temperature: float,
) -> Vectors:
    """Each target word as the weighted mean of its `count` nearest source words among `anchors`."""
    known = sorted(word for word in words if word in target.rows)
    candidates = source.of(sorted(word for word in anchors if word in source.rows))
    if not known or not len(candidates):
        return Vectors.empty()
    count = min(count, len(candidates))
    blocks = []
    for cosines in similarities(target.of(known) @ rotation, candidates):
        nearest = np.argpartition(cosines, -count)[:, -count:]
        weights = softmax(np.take_along_axis(cosines, nearest, 1) / temperature, axis=1)
        blocks.append(np.einsum("wn,wnd->wd", weights, candidates[nearest]))
    return Vectors(known, np.concatenate(blocks).astype(np.float32), 0)
