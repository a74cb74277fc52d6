"""Sheets out and decisions in, without ever losing an edit."""

from collections.abc import Sequence
from pathlib import Path

from xlparse.dictionary.decisions import Decision, read_decisions, settle, write_decisions
from xlparse.dictionary.entries import Languages, Pair
from xlparse.dictionary.sheets import read_sheet, write_sheet
from xlparse.errors import InputError
from xlparse.tables import read_table


def export_sheet(sheet: Path, queue: Path, decisions: Path, languages: Languages, rows: int) -> int:
    """Write the first `rows` undecided pairs of the queue, and return how many there are."""
    known = read_decisions(decisions, languages)
    if sheet.exists():
        try:
            edits, other_tabs = read_sheet(sheet, languages, "")
        except InputError as error:
            raise InputError(f"{error}; the file is left as it is") from None
        if pending := {d.edit for d in edits} - {d.edit for d in known}:
            raise InputError(
                f"{sheet}: holds {len(pending)} edits not yet taken in; "
                "run `xlparse review import` on it, or export under another name"
            )
        if other_tabs:
            raise InputError(f"{sheet}: has a tab of your own; export under another name")
    outcomes, _ = settle(known)
    queued = (row for _, row in read_table(queue, ("target", "source")))
    undecided = [row for row in queued if (row["target"], row["source"]) not in outcomes][:rows]
    write_sheet(sheet, undecided, languages)
    return len(undecided)


def import_sheets(
    sheets: Sequence[Path],
    decisions: Path,
    languages: Languages,
    reviewer: str = "",
    replace: bool = False,
) -> tuple[int, dict[Pair, list[Decision]]]:
    """Add the sheets' decisions, all or none. Return the number of new ones, and all conflicts.

    Both sides of a conflict are kept, unless `replace` lets the sheets overrule earlier decisions.
    """
    known = read_decisions(decisions, languages)
    incoming = {d for s in sheets for d in read_sheet(s, languages, reviewer or s.stem)[0]}
    overruled = {d.pair for d in incoming if replace and d.verdict != "unsure"}
    merged = incoming | {d for d in known if d.pair not in overruled or d.verdict == "unsure"}
    write_decisions(decisions, merged)
    return len(incoming - known), settle(merged)[1]
