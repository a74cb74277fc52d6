"""Words as subword pieces, and windows over sentences that the transformer cannot take whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tokenizers import Tokenizer

MAX_WORD_CHARACTERS = 200


@dataclass(frozen=True)
class Pieces:
    ids: list[int]
    words: list[int]
    """The word that each piece belongs to."""
    weights: list[float]
    """Each piece's share in its word's mean."""


def split_words(tokenizer: Tokenizer, words: Sequence[str], unknown: int) -> Pieces:
    """Give every word at least one piece. A bare word-start marker is read, but not pooled."""
    marker = tokenizer.token_to_id("▁") or -1
    clipped = [word[:MAX_WORD_CHARACTERS] for word in words]
    encoding = tokenizer.encode(clipped, is_pretokenized=True, add_special_tokens=False)
    by_word: list[list[int]] = [[] for _ in words]
    for piece, word in zip(encoding.ids, encoding.word_ids, strict=True):
        if word is not None:
            by_word[word].append(piece)
    pieces = Pieces([], [], [])
    for word, ids in enumerate(by_word):
        if len(ids) == ids.count(marker):
            ids.append(unknown)
        share = 1 / (len(ids) - ids.count(marker))
        pieces.ids.extend(ids)
        pieces.words.extend([word] * len(ids))
        pieces.weights.extend(0.0 if piece == marker else share for piece in ids)
    return pieces


def windows(length: int, size: int) -> list[tuple[slice, slice]]:
    """Overlapping spans to read, each with the central part to keep; the kept parts tile the whole."""
    if length <= size:
        return [(slice(0, length), slice(0, length))]
    starts = [*range(0, length - size, size // 2), length - size]
    cuts = [0, *((a + b + size) // 2 for a, b in pairwise(starts)), length]
    return [(slice(s, s + size), slice(cuts[n], cuts[n + 1])) for n, s in enumerate(starts)]
