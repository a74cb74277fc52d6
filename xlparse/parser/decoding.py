"""The best tree with exactly one root, in quadratic time."""

import numpy as np
from numpy.typing import NDArray


def best_trees(scores: NDArray[np.floating], lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """Heads for sentences that lie end to end, from `scores[word, head]`; head 0 is the root."""
    heads: NDArray[np.int64] = scores.argmax(1)
    starts, outside = lengths.cumsum() - lengths, len(heads)
    ancestors = np.append(np.where(heads, starts.repeat(lengths) + heads - 1, outside), outside)
    for _ in range(scores.shape[1].bit_length()):
        ancestors = ancestors[ancestors]
    cyclic = np.logical_or.reduceat(ancestors[:-1] != outside, starts)
    broken = cyclic | (np.add.reduceat(heads == 0, starts) != 1)
    for start, size in zip(starts[broken].tolist(), lengths[broken].tolist(), strict=True):
        arcs = np.zeros((size + 1, size + 1))
        arcs[1:] = scores[start : start + size, : size + 1]
        np.fill_diagonal(arcs, -np.inf)
        if (tree := _contract_and_expand(arcs)).count(0) > 1:
            arcs[:, 0] -= size * np.ptp(arcs[np.isfinite(arcs)]) + 1  # a second root never pays
            tree = _contract_and_expand(arcs)
        heads[start : start + size] = tree
    return heads


def _contract_and_expand(arcs: NDArray[np.float64]) -> list[int]:
    """Chu-Liu-Edmonds, with any number of roots."""
    size = len(arcs)
    columns = np.arange(size)
    # For each node, word or merged cycle: the best way in from each head, and the word it enters.
    gains = list(arcs - arcs.max(1, keepdims=True))
    entries = list(np.broadcast_to(columns[:, None], arcs.shape))
    chosen = dict(enumerate(enumerate(arcs.argmax(1).tolist())))
    owner, rooted = columns.copy(), {0}
    parent: dict[int, int] = {}
    for word in range(1, size):
        path = [int(owner[word])]
        while path[-1] not in rooted:
            if (above := int(owner[chosen[path[-1]][1]])) not in path:
                path.append(above)
                continue
            start, merged = path.index(above), len(gains)
            cycle, path[start:] = path[start:], [merged]
            for member in cycle:
                parent[member] = merged
                owner[owner == member] = merged
            options = np.array([gains[member] for member in cycle])
            winners = options.argmax(0)
            gain = np.where(owner == merged, -np.inf, options[winners, columns])
            head = int(gain.argmax())
            gains.append(gain - gain[head])
            entries.append(np.array([entries[member] for member in cycle])[winners, columns])
            chosen[merged] = (int(entries[merged][head]), head)
        rooted.update(path)

    heads = [0] * size
    for node in range(len(gains) - 1, 0, -1):
        if node in chosen:
            word, heads[word] = chosen[node]
            while word != node:  # the arc replaces those of the cycles that it breaks into
                del chosen[word]
                word = parent[word]
    return heads[1:]
