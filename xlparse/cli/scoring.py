"""`xlparse evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from xlparse.corpus.treebank import read_trees
from xlparse.evaluation.scores import MEASURES, Counts, count_correct, f1
from xlparse.evaluation.significance import Outcome, paired_bootstrap
from xlparse.srl.banks import read_bank
from xlparse.srl.scores import count_roles, role_f1


def _outcome(counts: Counts, measure: str) -> Outcome:
    return Outcome(counts[measure][None] * 1.0, (counts["gold"] + counts["predicted"])[None] / 2)


def score_files(gold: Path, predicted: Path, against: Path | None) -> dict[str, Any]:
    truth = read_trees(gold)
    counts = count_correct(truth, read_trees(predicted))
    scores: dict[str, Any] = {measure: round(f1(counts, measure), 2) for measure in MEASURES}
    if against:
        other = count_correct(truth, read_trees(against))
        scores["against"] = {
            measure: {"other": round(f1(other, measure), 2)}
            | asdict(paired_bootstrap(_outcome(counts, measure), _outcome(other, measure)))
            for measure in ("las", "uas")
        }
    return scores


def score_role_files(
    gold: Path, predicted: Path, against: Path | None, words: Path | None
) -> dict[str, Any]:
    truth, found = read_bank(gold, words).annotated, read_bank(predicted).annotated
    outcomes = {"f1": count_roles(truth, found), "predicates": count_roles(truth, found, True)}
    scores: dict[str, Any] = {name: role_f1(outcome) for name, outcome in outcomes.items()}
    if against:
        other = count_roles(truth, read_bank(against).annotated)
        test = asdict(paired_bootstrap(outcomes["f1"], other))
        scores["against"] = {"f1": {"other": role_f1(other)} | test}
    return scores


def score_table(scores: dict[str, Any]) -> str:
    lines = []
    for measure in (key for key in scores if key != "against"):
        line = f"{measure:18} {scores[measure]:6.2f}"
        if test := scores.get("against", {}).get(measure):
            line += (
                "   against {other:.2f}: {difference:+.2f}, "
                "95% interval {low:+.2f} to {high:+.2f}, p = {p_value:.4f}"
            ).format(**test)
        lines.append(line)
    return "\n".join(lines)
