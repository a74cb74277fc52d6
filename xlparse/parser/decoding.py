"""The best tree with exactly one root, in quadratic time."""

import numpy as np
from numpy.typing import NDArray


def best_tree(scores: NDArray[np.floating]) -> list[int]:
    """Heads of words 1 to n, from finite `scores[dependent, head]`, where 0 is the root."""
    arcs = scores.astype(np.float64)
    np.fill_diagonal(arcs, -np.inf)
    greedy = arcs.argmax(1)
    greedy[0] = 0
    ancestors = greedy
    for _ in range(len(greedy).bit_length()):
        ancestors = ancestors[ancestors]
    if not ancestors.any() and np.count_nonzero(greedy[1:] == 0) == 1:
        return list(greedy[1:].tolist())
    return _contract_and_expand(arcs)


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
