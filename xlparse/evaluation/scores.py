"""Scores as the CoNLL 2018 shared task defines them, also where words or sentences differ."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from xlparse.corpus.spelling import nfc
from xlparse.corpus.treebank import DEPREL, FORM, HEAD, ID, UPOS, Sentence
from xlparse.errors import InputError

MEASURES = ("las", "uas", "las_with_subtypes", "upos", "words")
Counts = dict[str, NDArray[np.int64]]
"""Per gold sentence: its `gold` words, the `predicted` ones, and the right ones by each measure."""


@dataclass(frozen=True, slots=True)
class _Word:
    start: int
    end: int
    """The span of the word's token in the text without spaces."""
    in_range: bool
    head: int
    """An index into all words of the file, or -1 for the root."""
    sentence: int
    row: list[str]


def universal(label: str) -> str:
    return label.partition(":")[0]


def _letters(form: str) -> str:
    return form if form.isalnum() else "".join(c for c in form if unicodedata.category(c) != "Zs")


def _flatten(sentences: Sequence[Sentence]) -> tuple[str, list[_Word]]:
    text: list[str] = []
    words: list[_Word] = []
    start = end = 0
    for number, sentence in enumerate(sentences):
        first, range_end = len(words), 0
        for row in sentence.rows:
            if "." in row[ID]:
                continue
            is_range = "-" in row[ID]
            if is_range or int(row[ID]) > range_end:
                text.append(_letters(nfc(row[FORM])))
                start, end = end, end + len(text[-1])
            if is_range:
                range_end = int(row[ID].partition("-")[2])
            else:
                head = first + int(row[HEAD]) - 1 if int(row[HEAD]) else -1
                words.append(_Word(start, end, int(row[ID]) <= range_end, head, number, row))
    return "".join(text), words


def _common_forms(gold: list[_Word], predicted: list[_Word]) -> Iterator[tuple[int, int]]:
    """Index pairs of a longest common subsequence of the lower-cased forms."""
    a, b = ([_letters(nfc(w.row[FORM])).lower() for w in words] for words in (gold, predicted))
    longest = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in reversed(range(len(a))):
        for j in reversed(range(len(b))):
            matched = longest[i + 1][j + 1] + 1 if a[i] == b[j] else 0
            longest[i][j] = max(matched, longest[i + 1][j], longest[i][j + 1])
    i = j = 0
    while i < len(a) and j < len(b):
        if a[i] == b[j]:
            yield i, j
            i, j = i + 1, j + 1
        elif longest[i][j] == longest[i + 1][j]:
            i += 1
        else:
            j += 1


def _align(gold: list[_Word], predicted: list[_Word]) -> dict[int, int]:
    """The gold word of each predicted word that has one: by span, or by form in multiword tokens."""

    def inside(words: list[_Word], n: int, end: int) -> bool:
        return n < len(words) and (
            words[n].start < end if words[n].in_range else words[n].end <= end
        )

    links: dict[int, int] = {}
    g = p = 0
    while g < len(gold) and p < len(predicted):
        a, b = gold[g], predicted[p]
        if a.in_range or b.in_range:
            end = a.end if a.in_range else b.end
            first_g = g = g + (not a.in_range and a.start < b.start)
            first_p = p = p + (not b.in_range and b.start < a.start)
            while inside(gold, g, end) or inside(predicted, p, end):
                if g < len(gold) and (p == len(predicted) or gold[g].start <= predicted[p].start):
                    word, g = gold[g], g + 1
                else:
                    word, p = predicted[p], p + 1
                end = max(end, word.end) if word.in_range else end
            for i, j in _common_forms(gold[first_g:g], predicted[first_p:p]):
                links[first_p + j] = first_g + i
        elif (a.start, a.end) == (b.start, b.end):
            links[p] = g
            g, p = g + 1, p + 1
        elif a.start <= b.start:
            g += 1
        else:
            p += 1
    return links


def count_correct(gold: Sequence[Sentence], predicted: Sequence[Sentence]) -> Counts:
    (gold_text, gold_words), (text, words) = _flatten(gold), _flatten(predicted)
    starts = [word.start for word in gold_words]
    if gold_text != text:
        at = next(n for n, (a, b) in enumerate(zip_longest(gold_text, text)) if a != b)
        here = predicted[words[bisect_right([word.start for word in words], at) - 1].sentence]
        there = gold[gold_words[bisect_right(starts, at) - 1].sentence]
        raise InputError(
            f"{here.place}: the text differs from {there.place}: "
            f"{text[at : at + 20]!r} instead of {gold_text[at : at + 20]!r}"
        )
    links = _align(gold_words, words) | {-1: -1}
    hits: dict[str, list[int]] = {name: [] for name in MEASURES}
    hits["gold"] = [word.sentence for word in gold_words]
    hits["predicted"] = [gold_words[bisect_right(starts, w.start) - 1].sentence for w in words]
    for n, word in enumerate(words):
        if n not in links:
            continue
        truth = gold_words[links[n]]
        attached = links.get(word.head) == truth.head
        label, true_label = word.row[DEPREL], truth.row[DEPREL]
        right = (
            attached and universal(label) == universal(true_label),
            attached,
            attached and label == true_label,
            word.row[UPOS] == truth.row[UPOS],
            True,
        )
        for name, is_right in zip(MEASURES, right, strict=True):
            if is_right:
                hits[name].append(truth.sentence)
    return {
        name: np.bincount(np.array(found, int), minlength=len(gold)) for name, found in hits.items()
    }


def f1(counts: Counts, measure: str) -> float:
    return float(200 * counts[measure].sum() / (counts["gold"].sum() + counts["predicted"].sum()))


def score(gold: Sequence[Sentence], predicted: Sequence[Sentence]) -> dict[str, float]:
    """Percentages to two decimals. Punctuation counts, and `las` ignores label subtypes."""
    counts = count_correct(gold, predicted)
    return {measure: round(f1(counts, measure), 2) for measure in MEASURES}
