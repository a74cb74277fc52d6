"""Predicates with their arguments, in one set of labels."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from xlparse.corpus.treebank import UNATTACHED, Sentence

NOT_ROLES = frozenset(("", "_", "V", "C-V"))
_LONG_FORM = re.compile(r"^([CR]-)?ARG")


@dataclass(frozen=True)
class Proposition:
    """Positions count words from 0."""

    predicate: int
    roleset: str
    arguments: dict[int, str]
    """The role of each argument's head word."""

    @classmethod
    def read(cls, predicate: int, roleset: str, cells: Iterable[tuple[int, str]]) -> "Proposition":
        """`ARG0` becomes `A0`, and `ARGM-TMP` becomes `AM-TMP`."""
        labels = ((word, _LONG_FORM.sub(r"\1A", cell.upper())) for word, cell in cells)
        return cls(predicate, roleset, {w: label for w, label in labels if label not in NOT_ROLES})

    def as_tree(self, sentence: Sentence) -> Sentence:
        """A partial tree, in which the arguments hang from the predicate."""
        arcs = {word: (self.predicate + 1, role) for word, role in self.arguments.items()}
        arcs[self.predicate] = (0, self.roleset)
        found = (arcs.get(word, (UNATTACHED, "")) for word in range(len(sentence)))
        return sentence.annotated(sentence.tags, *zip(*found, strict=True))


@dataclass(frozen=True)
class Labelled:
    sentence: Sentence
    propositions: list[Proposition]
    """In the order of their predicates."""

    @property
    def tags(self) -> list[str]:
        """UPOS as UD 2 spells it; most proposition banks are on UD 1."""
        return ["CCONJ" if tag == "CONJ" else tag for tag in self.sentence.tags]

    @property
    def unannotated(self) -> bool:
        return self.sentence.comment("propbank") == "no-up"
