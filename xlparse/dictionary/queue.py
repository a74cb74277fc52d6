"""Ranking pairs for review: frequent in the treebank, and doubtful."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from xlparse.alignment.procrustes import Translator, fit_map, usable_pairs
from xlparse.alignment.vectors import Vectors
from xlparse.corpus.spelling import word_key
from xlparse.corpus.treebank import Sentence
from xlparse.dictionary.entries import Dictionary, Languages, Pair
from xlparse.tables import read_table

COLUMNS = (
    "target",
    "source",
    "origins",
    "reading",
    "alternatives",
    "example",
    "frequency",
    "doubt",
)
Readings = dict[str, list[str]]
_EXAMPLE_WORDS = 10


def read_readings(path: Path, languages: Languages) -> Readings:
    """Sino-Vietnamese readings by character, from a table with the columns `char` and `hanviet`."""
    readings: Readings = defaultdict(list)
    for _, row in read_table(path, ("char", "hanviet")):
        for reading in re.findall(r"\w+", word_key(row["hanviet"], languages.target)):
            readings[word_key(row["char"], languages.source)].append(reading)
    return dict(readings)


def read_aloud(pair: Pair, readings: Readings) -> str:
    """The source word's reading, choosing among a character's readings to suit the target word."""
    syllables = pair[0].split()
    options = [readings.get(character, ["?"]) for character in pair[1]] if readings else []
    return " ".join(next((r for r in found if r in syllables), found[0]) for found in options)


def rank_pairs(
    noisy: Dictionary,
    trusted: Dictionary,
    trees: Sequence[Sentence],
    language: str,
    vectors: tuple[Vectors, Vectors],
    readings: Readings,
    size: int,
) -> list[list[str]]:
    """The `size` most useful rows, in the order of COLUMNS. Only pairs with vectors can move the map."""
    target, source = vectors
    pairs = usable_pairs(noisy, target, source)
    if not pairs:
        return []
    frequency = Counter(word_key(form, language) for tree in trees for form in tree.forms)
    by_fit = sorted(trees, key=lambda tree: -abs(len(tree) - _EXAMPLE_WORDS))
    examples = {word_key(form, language): tree for tree in by_fit for form in tree.forms}
    rotation = fit_map(usable_pairs(trusted, target, source) or pairs, target, source)
    words, translations = map(list, zip(*pairs, strict=True))
    cosines = np.einsum("pd,pd->p", target.of(words) @ rotation, source.of(translations))
    distances = 1 - cosines.argsort().argsort() / len(pairs)
    doubts = {}
    for pair, distance in zip(pairs, distances.tolist(), strict=True):
        unsupported = 1 / (len(noisy[pair]) + (pair in trusted))
        not_a_loan = read_aloud(pair, readings) != pair[0]
        doubts[pair] = (distance + unsupported + not_a_loan) / 3

    # A word's further pairs count for less, so that no word fills the sheet. Its trusted pairs
    # come first: they shape the map until someone rejects them.
    turns: Counter[str] = Counter()
    usefulness = {}
    for pair in sorted(pairs, key=lambda pair: (pair not in trusted, -doubts[pair])):
        turns[pair[0]] += 1
        usefulness[pair] = (
            math.log(1.1 + frequency[pair[0]]) * doubts[pair] / turns[pair[0]] ** 0.25
        )
    best = sorted(pairs, key=lambda pair: -usefulness[pair])[:size]
    nearest = Translator(rotation, target, source).translate([word for word, _ in best], 5)
    return [
        [
            *pair,
            " ".join(sorted(noisy[pair])),
            read_aloud(pair, readings),
            ", ".join(word for word in alternatives if word != pair[1]),
            " ".join(examples[pair[0]].forms) if pair[0] in examples else "",
            str(frequency[pair[0]]),
            f"{doubts[pair]:.2f}",
        ]
        for pair, alternatives in zip(best, nearest, strict=True)
    ]
