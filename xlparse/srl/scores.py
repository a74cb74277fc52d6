"""Labelled argument F1. An argument is right if its predicate, word and role all are."""

from collections.abc import Sequence

import numpy as np

from xlparse.corpus.spelling import nfc
from xlparse.errors import InputError
from xlparse.evaluation.significance import Outcome
from xlparse.srl.propositions import Labelled


def _items(labelled: Labelled, predicates: bool) -> set[object]:
    if predicates:
        return {p.predicate for p in labelled.propositions}
    return {(p.predicate, *role) for p in labelled.propositions for role in p.arguments.items()}


def count_roles(
    gold: Sequence[Labelled], predicted: Sequence[Labelled], predicates: bool = False
) -> Outcome:
    """Of arguments, or else of `predicates`, for each sentence."""
    counts = []
    for truth, guess in zip(gold, predicted, strict=False):
        if [*map(nfc, truth.sentence.forms)] != [*map(nfc, guess.sentence.forms)]:
            raise InputError(
                f"{guess.sentence.place}: the words differ from {truth.sentence.place}"
            )
        wanted, found = _items(truth, predicates), _items(guess, predicates)
        counts.append((len(wanted & found), (len(wanted) + len(found)) / 2))
    if unmatched := [*gold[len(counts) :], *predicted[len(counts) :]]:
        raise InputError(f"{unmatched[0].sentence.place}: the other file ends before this sentence")
    return Outcome(*np.array(counts, float).T[:, None])


def role_f1(outcome: Outcome) -> float:
    return round(float(100 * outcome.correct.sum() / (outcome.total.sum() or 1)), 2)
