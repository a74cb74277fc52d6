"""Seed word lists."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

from xlparse.corpus.scripts import in_script
from xlparse.corpus.spelling import nfc
from xlparse.dictionary.entries import Languages, Pair
from xlparse.errors import InputError
from xlparse.tables import read_rows

Layout = Literal["target_source", "source_target", "wiktionary"]
_HEADERS = {
    "source",
    "target",
    "word",
    "translation",
    "vi",
    "zh",
    "vietnamese",
    "chinese",
    "mandarin",
    "tiếng việt",
    "tiếng trung",
    "越南语",
    "中文",
}
_TITLE_ROWS = 5
_SAMPLE_PAIRS = 1000
_ASIDE = re.compile(
    r"[（(〔【〈][^）)〕】〉]*[）)〕】〉]|\[分[類类]:[^\]]*\]+|\{\{.*?\}\}|^\s*\d+\."
)
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?|\]\]")


def _glosses(cell: str) -> Iterator[str]:
    """The translations in numbered senses such as `1. [[甲]]，乙<br />2. （注）丙`."""
    for sense in cell.split("<br />"):
        for gloss in re.split("[，,；;、。]", _LINK.sub("", _ASIDE.sub("", sense))):
            if gloss.strip():
                yield gloss.strip()


def _read_pairs(path: Path, layout: Layout) -> Iterator[Pair]:
    width = 3 if layout == "wiktionary" else 2
    rows = list(read_rows(path))
    for index, (_, cells) in enumerate(islice(rows, _TITLE_ROWS)):
        names = [nfc(cell).lower() for cell in cells if cell]
        if len(set(names)) > 1 and _HEADERS.issuperset(names):
            rows = rows[index + 1 :]
            break
    for number, cells in rows:
        if len(cells) < width or any(cells[width:]):
            raise InputError(f"{path}:{number}: expected {width} fields, found {len(cells)}")
        if layout == "wiktionary":
            yield from ((cells[0], gloss) for gloss in _glosses(cells[2]))
        else:
            yield (cells[0], cells[1]) if layout == "target_source" else (cells[1], cells[0])


def read_word_list(path: Path, layout: Layout, languages: Languages) -> list[Pair]:
    """Pairs as written. A header and titles above it are skipped; an empty cell is kept.

    Where the scripts show that the columns stand the other way round, they overrule `layout`.
    """
    pairs = list(_read_pairs(path, layout))
    if not any(map(all, pairs)):
        raise InputError(f"{path}: holds no pair of words")
    swapped = [(second, first) for first, second in pairs]

    def fitting(rows: list[Pair]) -> int:
        sample = rows[:: 1 + len(rows) // _SAMPLE_PAIRS]
        return sum(
            in_script(a, languages.target) and in_script(b, languages.source) for a, b in sample
        )

    return max(pairs, swapped, key=fitting)
