"""Raw pairs from any origin into one normalised dictionary."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import regex

from xlparse.corpus.scripts import in_script
from xlparse.dictionary.entries import Dictionary, Languages, Pair

MAX_SYLLABLES = 6
MAX_CHARACTERS = 60
_WORD = regex.compile(r"\p{L}[\p{L}\p{M} '’·\-]*")
_SENTENCE_MARKS = " .!?,;:。！？，；："


def _fault(pair: Pair, languages: Languages) -> str | None:
    if not all(pair):
        return "empty"
    if any(character.isdigit() for character in "".join(pair)):
        return "number"
    if not all(map(_WORD.fullmatch, pair)):
        return "not_a_word"
    if not (in_script(pair[0], languages.target) and in_script(pair[1], languages.source)):
        return "wrong_script"
    if any(word.count(" ") >= MAX_SYLLABLES or len(word) > MAX_CHARACTERS for word in pair):
        return "too_long"
    return None


def merge(parts: Iterable[Dictionary], languages: Languages) -> tuple[Dictionary, Counter[str]]:
    """The merged dictionary, and how many pairs were dropped for each reason."""
    merged: Dictionary = defaultdict(set)
    dropped: Counter[str] = Counter()
    for part in parts:
        for words, origins in part.items():
            pair = languages.key(*(word.strip(_SENTENCE_MARKS) for word in words))
            if fault := _fault(pair, languages):
                dropped[fault] += 1
            else:
                merged[pair] |= origins
    return dict(merged), dropped


def count_origins(dictionary: Dictionary) -> dict[str, int]:
    return dict(sorted(Counter(o for origins in dictionary.values() for o in origins).items()))
