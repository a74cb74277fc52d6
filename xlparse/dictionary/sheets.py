"""The proofreader's sheet, as .xlsx or .csv."""

import csv
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import BadZipFile

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from xlparse.dictionary.decisions import VERDICTS, Decision, parse_decision
from xlparse.dictionary.entries import Languages, Pair
from xlparse.errors import InputError
from xlparse.files import replacing
from xlparse.tables import Row, read_rows, records

WIDTHS = {
    "target": 22, "source": 14, "verdict": 11, "corrected target": 20, "corrected source": 20, "note": 20,
    "origins": 22, "reading": 18, "alternatives": 30, "example": 80, "frequency": 12, "doubt": 9, "id": 12,
}  # fmt: skip
_REQUIRED = ("target", "source", "verdict")
_TO_FILL = ("verdict", "corrected target", "corrected source", "note")
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r\n")


def _row_id(pair: Pair) -> str:
    """Shows whether the pair's own cells were changed. The letter keeps it from becoming a number."""
    return "p" + hashlib.sha256("\t".join(pair).encode()).hexdigest()[:8]


def _is_xlsx(path: Path) -> bool:
    if path.suffix.lower() not in (".xlsx", ".csv", ".tsv"):
        raise InputError(f"{path}: a sheet must be an .xlsx, .csv or .tsv file")
    return path.suffix.lower() == ".xlsx"


def _write_xlsx(path: Path, table: list[list[str]]) -> None:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "review", "C2"
    for number, row in enumerate(table, 1):
        for column, (name, text) in enumerate(zip(WIDTHS, row, strict=True), 1):
            cell = sheet.cell(number, column)
            if number > 1 and name in ("frequency", "doubt") and text:
                cell.value = float(text)  # so that the column sorts by size
                continue
            cell.number_format = "@"
            if text:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", text)
                cell.data_type = "s"
    for title, (name, width) in zip(sheet[1], WIDTHS.items(), strict=True):
        title.font = Font(bold=True)
        title.fill = PatternFill("solid", fgColor="FFE699" if name in _TO_FILL else "E7E6E6")
        sheet.column_dimensions[get_column_letter(title.column or 1)].width = width
    choices = DataValidation(
        "list", f'"{",".join(VERDICTS)}"', allow_blank=True, showErrorMessage=True
    )
    choices.add(f"C2:C{max(2, len(table))}")
    sheet.add_data_validation(choices)
    sheet.auto_filter.ref = sheet.dimensions
    book.save(path)


def write_sheet(path: Path, rows: Sequence[dict[str, str]], languages: Languages) -> None:
    table = [list(WIDTHS)]
    for row in rows:
        cells = row | {"id": _row_id(languages.key(row["target"], row["source"]))}
        table.append([cells.get(name, "") for name in WIDTHS])
    with replacing(path) as scratch:
        if _is_xlsx(path):
            _write_xlsx(scratch, table)
            return
        with scratch.open("w", encoding="utf-8-sig", newline="") as stream:
            writer = csv.writer(stream, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
            writer.writerows(
                [
                    "'" + text if text.lstrip("'").startswith(_FORMULA_STARTS) else text
                    for text in row
                ]
                for row in table
            )


def _read_tabs(path: Path) -> Iterator[list[Row]]:
    """The rows of each tab that has any. A cell's comment comes as a further cell of its row."""
    if not _is_xlsx(path):
        yield [
            (
                n,
                [
                    t[1:] if t[:1] == "'" and t.lstrip("'").startswith(_FORMULA_STARTS) else t
                    for t in row
                ],
            )
            for n, row in read_rows(path, multiline=True)
        ]
        return
    try:
        book = openpyxl.load_workbook(path)
    except (BadZipFile, KeyError, ValueError, SyntaxError):
        raise InputError(f"{path}: not an .xlsx workbook, or a damaged one") from None
    for sheet in book.worksheets:
        rows = []
        for number, row in enumerate(sheet.iter_rows(), 1):
            texts = ["" if cell.value is None else str(cell.value).strip() for cell in row]
            texts += [cell.comment.text.strip() for cell in row if cell.comment]
            if any(texts):
                rows.append((number, texts))
        if rows:
            yield rows


def read_sheet(path: Path, languages: Languages, reviewer: str) -> tuple[set[Decision], bool]:
    """The sheet's decisions, and whether it also has a tab of something else."""
    tabs = list(_read_tabs(path))
    lists = [t for t in tabs if any(set(_REQUIRED) <= {c.lower() for c in row} for _, row in t)]
    decisions = set()
    for tab in lists or [[]]:
        for number, row in records(tab, _REQUIRED, path):
            place = f"{path}:{number}"
            pair = languages.key(row["target"], row["source"])
            if row.get("id") and row["id"].lower() != _row_id(pair):
                raise InputError(
                    f"{place}: the target or source cell was changed; restore it, and write the "
                    "fix under `corrected target` or `corrected source`"
                )
            remarks = [text for name, text in row.items() if name not in (*WIDTHS, "reviewer")]
            row["note"] = "; ".join(filter(None, [row.get("note"), *remarks]))
            row["reviewer"] = row.get("reviewer") or reviewer
            if decision := parse_decision(row, languages, place):
                decisions.add(decision)
            elif row.get("id") == "" and all(pair):
                raise InputError(f"{place}: a row that was added needs a verdict")
    return decisions, len(tabs) > len(lists)
