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
        heads[start : start + size] = _contract_and_expand(arcs)
    return heads


def _contract_and_expand(arcs: NDArray[np.float64]) -> list[int]:
    """Chu-Liu-Edmonds. Root arcs wait until all words have merged, so only one is ever taken."""
    size = len(arcs)
    columns = np.arange(size)
    # For each node, word or merged cycle: the best way in from each head, and the word it enters.
    gains = list(arcs)
    entries = [np.broadcast_to(word, size) for word in range(size)]
    owner = columns.copy()
    parent: dict[int, int] = {}
    chosen: dict[int, tuple[int, int]] = {}
    path = [1]
    while (owner[1:] != path[-1]).any():
        node = path[-1]
        head = int(gains[node][1:].argmax()) + 1
        chosen[node] = (int(entries[node][head]), head)
        gains[node] = gains[node] - gains[node][head]
        if (above := int(owner[head])) not in path:
            path.append(above)
            continue
        start, merged = path.index(above), len(gains)
        cycle, path[start:] = path[start:], [merged]
        for member in cycle:
            parent[member] = merged
            owner[owner == member] = merged
        options = np.stack([gains[member] for member in cycle])
        winners = options.argmax(0)
        gains.append(np.where(owner == merged, -np.inf, options[winners, columns]))
        entries.append(np.stack([entries[member] for member in cycle])[winners, columns])
    chosen[path[-1]] = (int(entries[path[-1]][0]), 0)

    heads = [0] * size
    for node in range(len(gains) - 1, 0, -1):
        if node in chosen:
            word, heads[word] = chosen[node]
            while word != node:  # the arc replaces those of the cycles that it breaks into
                del chosen[word]
                word = parent[word]
    return heads[1:]
