"""Spreadsheets as plain tables of text: written so that text stays text, and read as people really save them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from voicebake import limits
from voicebake.domain import Position
from voicebake.errors import InputError, SourceError
from voicebake.language.text import printable
from voicebake.system.delimited import column_name, delimiter_of, header_index, rows_of, with_line_breaks
from voicebake.system.files import decode, read_bytes, write_atomically
from voicebake.system.workbooks import Numbered, is_workbook, read_workbook, unescaped, workbook

# In a CSV, a spreadsheet would run these as formulas or round them as numbers. A leading apostrophe stops both.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@\t\r]|\d+(?:[eE]\d+)?$)")
# A spreadsheet shows these as they are.
_SMALL_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Column(NamedTuple):
    name: str
    width: int
    choices: tuple[str, ...] = ()


class Row(NamedTuple):
    position: Position
    cells: dict[str, str]


class Table(NamedTuple):
    header: Position
    names: frozenset[str]  # of the columns asked for, those that it has
    rows: list[Row]
    other_columns: dict[str, str]  # each that holds anything: what to call it, and its first value


class Book(NamedTuple):
    tables: list[Table]
    other_tabs: dict[str, Numbered]
    has_comments: bool

    @property
    def rows(self) -> list[Row]:
        return [row for table in self.tables for row in table.rows]

    @property
    def additions(self) -> list[str]:
        """What people put in the file besides the columns asked for."""
        columns = [f"the column {name}" for table in self.tables for name in table.other_columns]
        return [*columns, *(f"the tab '{title}'" for title in self.other_tabs), *["comments"] * self.has_comments]


def write_table(path: Path, columns: Sequence[Column], rows: Iterable[Mapping[str, str]]) -> None:
    table = [[column.name for column in columns], *([row.get(column.name, "") for column in columns] for row in rows)]
    if path.suffix.lower() == ".xlsx":
        choices = {index: column.choices for index, column in enumerate(columns)}
        write_atomically(path, workbook(table, [column.width for column in columns], choices))
    elif path.suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows(map(_for_csv, row) for row in table)
        write_atomically(path, text.getvalue().encode("utf-8-sig"))
    else:
        raise InputError(f"{path}: name a file that ends in .csv or .xlsx")


def forms_read_back(text: str) -> set[str]:
    """What a cell with this text may read as, after a spreadsheet has opened and saved it untouched."""
    forms = {text, printable(text), _from_csv(text), unescaped(text)}
    return forms | {form.encode("cp1252", errors="replace").decode("cp1252") for form in forms}


def read_table(path: Path, required: Collection[str], optional: Collection[str] = ()) -> list[Row]:
    """The rows under the header that names the `required` columns. Other columns and empty rows are passed over."""
    return read_tables(path, required, optional).rows


def read_tables(
    path: Path, required: Collection[str], optional: Collection[str] = (), unread: Collection[str] = ()
) -> Book:
    """The `unread` columns are expected, so they are nobody's addition."""
    tabs, has_comments = read_cells(path, required)
    starts = {
        title: header_index(rows, lambda names: set(required) <= set(names)) for title, rows in tabs.items() if rows
    }
    tables = [
        _table(tabs[title][at:], path, required, optional, unread) for title, at in starts.items() if at is not None
    ]
    if not tables:
        names = " and ".join(f"'{name}'" for name in required)
        raise SourceError.at(Position(str(path)), "sheet", f"no row names the columns {names}; restore the header")
    return Book(tables, {title: tabs[title] for title, at in starts.items() if at is None}, has_comments)


def read_cells(path: Path, required: Collection[str]) -> tuple[dict[str, Numbered], bool]:
    """The rows of each tab, and whether any cell has a comment. A CSV without the `required` columns has no rows."""
    data = read_bytes(path, str(path), limits.SHEET_BYTES)
    if is_workbook(data):
        return read_workbook(data, str(path))
    return {"": _delimited(decode(data, str(path)), str(path), required)}, False


def _table(
    rows: Numbered, path: Path, required: Collection[str], optional: Collection[str], unread: Collection[str]
) -> Table:
    """The first row is the header."""
    (start, header), *body = rows
    names = list(map(column_name, header))
    for name in (*required, *optional):
        if names.count(name) > 1:
            raise SourceError.at(Position(str(path), start), "sheet", f"two columns are called '{name}'; rename one")
    wanted = {name: names.index(name) for name in (*required, *optional) if name in names}
    known = {names.index(name) for name in (*wanted, *unread) if name in names}
    table = Table(Position(str(path), start), frozenset(wanted), [], {})
    for number, cells in body:
        values = {name: cells[index].strip() if index < len(cells) else "" for name, index in wanted.items()}
        if all(column_name(values[name]) == name for name in required):
            continue
        if any(values.values()):
            table.rows.append(Row(Position(str(path), number), values))
        for index, cell in enumerate(cells):
            if index not in known and cell.strip():
                title = header[index].strip() if index < len(header) else ""
                table.other_columns.setdefault(f"'{title[:40]}'" if title else f"number {index + 1}", cell.strip())
    return table


def _delimited(text: str, name: str, required: Collection[str]) -> Numbered:
    """Numbered by row, as a spreadsheet shows them."""
    if not (delimiter := delimiter_of(text, lambda names: set(required) <= set(names))):
        return []
    rows = enumerate(rows_of(text, name, delimiter), 1)
    return [(number, [_from_csv(cell) for cell in cells]) for number, (_, cells) in rows]


def _for_csv(cell: str) -> str:
    return f"'{cell}" if _NEEDS_GUARD.match(cell) and not _SMALL_NUMBER.fullmatch(cell) else cell


def _from_csv(cell: str) -> str:
    return with_line_breaks(cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell.rstrip()) else cell)
