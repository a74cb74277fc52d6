"""Partly translated trees (Zhang, Zhang and Fu 2019), and arcs projected onto a translation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from xlparse.corpus.treebank import DEPS, EMPTY, UNATTACHED, Sentence
from xlparse.settings import Settings

Chances = NDArray[np.floating]
"""p(source word | target word), [target words, 1 + source words]. Column 0 is no word."""


class MixSettings(Settings):
    ratio: Annotated[float, Field(ge=0, le=1)] = 0.7
    """Lambda: the share of target words put in, and of unlinked source words taken out."""
    substitute: bool = True
    delete: bool = True
    reorder: bool = True


@dataclass(frozen=True)
class _Word:
    source: int
    """The source word that it is or stands for, from 1."""
    target: int | None = None
    """Its position in the translation, if it comes from there."""


def _share(ranked: list[int], ratio: float, total: int) -> list[int]:
    return ranked[: math.ceil(round(ratio * total, 9))]


def _surest_first(chances: Chances) -> list[int]:
    """The target words that link to a source word."""
    order = np.argsort(-chances.max(1), kind="stable")
    return list(order[chances.argmax(1)[order] > 0].tolist())


def _replacements(
    heads: list[int], chances: Chances, settings: MixSettings
) -> dict[int, list[_Word]]:
    """What stands in each source word's place. A deleted word has no entry; the root stays."""
    linked, words = chances.argmax(1).tolist(), range(1, len(heads) + 1)
    kept = _share(_surest_first(chances), settings.ratio * settings.substitute, len(linked))
    places: dict[int, list[_Word]] = {}
    for target in sorted(kept):
        places.setdefault(linked[target], []).append(_Word(linked[target], target))
    mass, unlinked = chances.sum(0), sorted(set(words) - {*linked, heads.index(0) + 1})
    weakest = sorted(unlinked, key=lambda word: mass[word])
    deleted = set(_share(weakest, settings.ratio * settings.delete, len(unlinked)))
    return {word: places.get(word, [_Word(word)]) for word in words if word not in deleted}


def _reordered(words: list[_Word]) -> list[_Word]:
    runs = (list(run) for _, run in groupby(words, lambda word: word.target is None))
    return [word for run in runs for word in sorted(run, key=lambda word: word.target or 0)]


def _translated_row(form: str, language: str) -> list[str]:
    return [EMPTY, form, *EMPTY * 7, f"Lang={language}"]


def mix(
    source: Sentence,
    translation: Sequence[str],
    chances: Chances,
    language: str,
    settings: MixSettings,
) -> Sentence:
    """Substitute, delete and reorder. Words of the translation get `Lang=` in MISC."""
    heads, tags, labels = source.heads, source.tags, source.labels
    places = _replacements(heads, chances, settings)
    words = [word for place in places.values() for word in place]
    if not translation or words == [_Word(n + 1) for n in range(len(source))]:
        return source
    words = _reordered(words) if settings.reorder else words
    position = {word: n for n, word in enumerate(words, 1)}
    arcs: dict[_Word, tuple[int, str]] = {}
    for number, place in places.items():
        head, label = heads[number - 1], labels[number - 1]
        while head and head not in places:
            head = heads[head - 1]
        arcs[place[-1]] = (position[places[head][-1]] if head else 0, label)
        for word, neighbour in pairwise(place):
            arcs[word] = (position[neighbour], label if head else "dep")
    rows = [
        [*source.words[word.source - 1][:DEPS], EMPTY, EMPTY]
        if word.target is None
        else _translated_row(translation[word.target], language)
        for word in words
    ]
    return source.rewritten(rows).annotated(
        [tags[word.source - 1] for word in words], *zip(*map(arcs.get, words), strict=True)
    )


def project(
    source: Sentence, translation: Sequence[str], chances: Chances, language: str
) -> Sentence:
    """The translation as a partial tree: an arc carries over where both of its words have a link.

    The surest link stands for a source word. Every word takes its likeliest source word's tag.
    """
    linked, source_heads, source_labels = chances.argmax(1).tolist(), source.heads, source.labels
    stands = {linked[target]: target + 1 for target in reversed(_surest_first(chances))}
    heads, labels = [UNATTACHED] * len(translation), [EMPTY] * len(translation)
    for word, target in stands.items():
        if (head := source_heads[word - 1]) == 0 or head in stands:
            heads[target - 1], labels[target - 1] = stands.get(head, 0), source_labels[word - 1]
    tags = map(source.tags.__getitem__, chances[:, 1:].argmax(1).tolist())
    rows = [_translated_row(form, language) for form in translation]
    return source.rewritten(rows).annotated(tags, heads, labels)
