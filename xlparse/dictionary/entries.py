"""A dictionary: pairs of a target and a source word, each with the origins that list it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from xlparse.corpus.spelling import word_key
from xlparse.tables import read_table, write_table

Pair = tuple[str, str]
"""Target word, source word."""
Dictionary = dict[Pair, set[str]]
COLUMNS = ("target", "source", "origins")


@dataclass(frozen=True)
class Languages:
    target: str
    source: str

    def key(self, target: str, source: str) -> Pair:
        return word_key(target, self.target), word_key(source, self.source)


def collect(rows: Iterable[tuple[Pair, str]]) -> Dictionary:
    dictionary: Dictionary = defaultdict(set)
    for pair, origin in rows:
        dictionary[pair].add(origin)
    return dict(dictionary)


def read_dictionary(path: Path) -> Dictionary:
    rows = read_table(path, COLUMNS)
    return {(row["target"], row["source"]): set(row["origins"].split()) for _, row in rows}


def write_dictionary(path: Path, dictionary: Dictionary) -> None:
    write_table(
        path, COLUMNS, ((*pair, " ".join(sorted(dictionary[pair]))) for pair in sorted(dictionary))
    )
