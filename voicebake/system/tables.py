"""Spreadsheets as plain tables of text: written so that text stays text, and read as people really save them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from voicebake import limits
from voicebake.domain import Position
from voicebake.errors import InputError, SourceError
from voicebake.language.text import printable
from voicebake.system.files import decode, read_bytes, write_atomically

# In a CSV, a spreadsheet would run these as formulas or round them as numbers. A leading apostrophe stops both.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@\t\r]|\d+(?:[eE]\d+)?$)")
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_MOST_COLUMNS = 200

Numbered = list[tuple[int, list[str]]]


class Column(NamedTuple):
    name: str
    width: int
    choices: tuple[str, ...] = ()


class Row(NamedTuple):
    position: Position
    cells: dict[str, str]


def write_table(path: Path, columns: Sequence[Column], rows: Iterable[Mapping[str, str]]) -> None:
    table = [[column.name for column in columns], *([row.get(column.name, "") for column in columns] for row in rows)]
    if path.suffix.lower() == ".xlsx":
        write_atomically(path, _workbook(columns, table))
    elif path.suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows(["'" * bool(_NEEDS_GUARD.match(cell)) + cell for cell in row] for row in table)
        write_atomically(path, text.getvalue().encode("utf-8-sig"))
    else:
        raise InputError(f"{path}: name a file that ends in .csv or .xlsx")


def _workbook(columns: Sequence[Column], table: list[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    sheet = book.worksheets[0]
    for number, row in enumerate(table, 1):
        for index, text in enumerate(row, 1):
            cell = sheet.cell(number, index, printable(text) or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for index, column in enumerate(columns, 1):
        letter = get_column_letter(index)
        sheet.column_dimensions[letter].width = column.width
        sheet.cell(1, index).font = Font(bold=True)
        if column.choices:
            choices = DataValidation("list", formula1=f'"{",".join(column.choices)}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{max(len(table), 2)}")
            sheet.add_data_validation(choices)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def read_table(path: Path, required: Collection[str], optional: Collection[str] = ()) -> list[Row]:
    """The rows under the header that names the `required` columns. Other columns and empty rows are passed over."""
    data = read_bytes(path, str(path), limits.SHEET_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path} is an old or password-protected workbook; save it as plain .xlsx or .csv")
    if data.startswith(b"PK\x03\x04"):
        tables = [rows for rows in _sheets(data, path) if _header_index(rows, required) is not None]
    else:
        tables = _delimited(decode(data, str(path)), path, required)
    if not tables:
        names = " and ".join(f"'{name}'" for name in required)
        raise SourceError.at(Position(str(path)), "sheet", f"no row names the columns {names}; restore the header")
    return [row for table in tables for row in _under_header(table, path, required, optional)]


def _name(cell: str) -> str:
    return cell.strip().strip('"\ufeff\u200b').strip().lower()


def _header_index(rows: Numbered, required: Collection[str]) -> int | None:
    filled = [index for index, (_, cells) in enumerate(rows) if any(cells)][:_HEADER_WITHIN]
    return next((index for index in filled if set(required) <= set(map(_name, rows[index][1]))), None)


def _under_header(rows: Numbered, path: Path, required: Collection[str], optional: Collection[str]) -> list[Row]:
    start = _header_index(rows, required) or 0
    names = list(map(_name, rows[start][1]))
    for name in (*required, *optional):
        if names.count(name) > 1:
            raise SourceError.at(
                Position(str(path), rows[start][0]), "sheet", f"two columns are called '{name}'; rename one"
            )
    wanted = {name: names.index(name) for name in (*required, *optional) if name in names}
    found = []
    for number, cells in rows[start + 1 :]:
        values = {name: cells[index].strip() if index < len(cells) else "" for name, index in wanted.items()}
        if any(values.values()) and not all(_name(values[name]) == name for name in required):
            found.append(Row(Position(str(path), number), values))
    return found


def _delimited(text: str, path: Path, required: Collection[str]) -> list[Numbered]:
    head = [line[:4000] for line in text.split("\n") if line.strip(" ,;\t")][:_HEADER_WITHIN]
    for delimiter in _DELIMITERS:
        if any(set(required) <= set(map(_name, line.split(delimiter))) for line in head):
            rows: Numbered = []
            # Spaces after a closing quote are common and harmless. An unclosed quote would swallow rows.
            text = re.sub(rf'(?<=") +(?=(?:{re.escape(delimiter)} *")|$)', "", text, flags=re.MULTILINE)
            reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=delimiter, skipinitialspace=True)
            try:
                rows += ((number, [_unguarded(cell) for cell in cells]) for number, cells in enumerate(reader, 1))
            except csv.Error:
                rows.append((len(rows) + 1, []))
            number, last = rows.pop()
            if last != ["\0"]:
                message = "a quotation mark opens here and never closes; close it, or save the sheet again as CSV"
                raise SourceError.at(Position(str(path), number), "sheet", message)
            return [rows]
    return []


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell.rstrip()) else cell


def _sheets(data: bytes, path: Path) -> list[Numbered]:
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 4 * limits.SHEET_BYTES:
            raise ValueError("it unpacks to far more than a review sheet holds")
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(io.BytesIO(data), read_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()
            return [
                [
                    (number, ["" if value is None else str(value) for value in row[:_MOST_COLUMNS]])
                    for number, row in enumerate(sheet.iter_rows(values_only=True), 1)
                    if any(value is not None for value in row)
                ]
                for sheet in sheets
            ]
    # openpyxl lets through whatever its zip and XML readers raise.
    except Exception as error:
        raise InputError(f"{path} cannot be read as a workbook ({error}); save it again as .xlsx or .csv") from error
