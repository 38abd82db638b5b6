"""XLSX files, as rows of text."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from voicebake import limits
from voicebake.errors import InputError
from voicebake.language.text import printable

_MOST_COLUMNS = 200
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
# What XML cannot hold, and an underscore that would read as the start of such an escape.
_NEEDS_ESCAPE = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_FILLED_ROW = re.compile(rb"</(?:\w{1,9}:)?(?:v|is)>.*?(?:</(?:\w{1,9}:)?row>|\Z)", re.DOTALL)
_MERGED = re.compile(rb"""mergeCell\s[^>]{0,99}?ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")

Numbered = list[tuple[int, list[str]]]


class Overlay(NamedTuple):
    """What a person sees in a tab's rows besides their own cells, by the number of the row."""

    merged: dict[int, list[str]]  # by column, the value of a cell above that is merged over this row
    notes: dict[int, list[str]]


def workbook(table: list[list[str]], widths: Sequence[int], choices: Mapping[int, Sequence[str]]) -> bytes:
    """The first row is the header. `choices` gives drop-downs by the index of a column."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    sheet = book.worksheets[0]
    for number, row in enumerate(table, 1):
        for index, text in enumerate(row, 1):
            escaped = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", printable(text))
            cell = sheet.cell(number, index, escaped or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for index, width in enumerate(widths):
        letter = get_column_letter(index + 1)
        sheet.column_dimensions[letter].width = width
        sheet.cell(1, index + 1).font = Font(bold=True)
        if choices.get(index):
            drop_down = DataValidation("list", formula1=f'"{",".join(choices[index])}"', allow_blank=True)
            drop_down.add(f"{letter}2:{letter}{max(len(table), 2)}")
            sheet.add_data_validation(drop_down)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_WORKBOOK))


def read_workbook(data: bytes, name: str, *, computed: bool = False) -> tuple[dict[str, Numbered], bool]:
    """The filled rows of each tab, and whether any cell has a comment.

    With `computed`, a formula reads as the value that was saved with it, where there is one.
    """
    with _opened(data, name) as archive:
        values = _values(data, computed=False)
        if computed and any(_is_formula(value) for rows in values.values() for row in rows.values() for value in row):
            for title, rows in _values(data, computed=True).items():
                for number, row in rows.items():
                    pairs = zip(values[title][number], row, strict=True)
                    values[title][number] = [typed if result is None else result for typed, result in pairs]
        tabs = {
            title: [
                (number, ["" if value is None else unescaped(str(value)) for value in row])
                for number, row in rows.items()
            ]
            for title, rows in values.items()
        }
        return tabs, any("comment" in part.lower() for part in archive.namelist())


def count_rows(data: bytes, name: str) -> int:
    """The filled rows of all tabs, found far faster than by reading them."""
    with _opened(data, name) as archive:
        sheets = (archive.read(part) for part in archive.namelist() if "worksheets/" in part)
        return sum(1 for xml in sheets for _ in _FILLED_ROW.finditer(xml))


def overlays_of(data: bytes, name: str, tabs: Mapping[str, Numbered]) -> dict[str, Overlay]:
    """openpyxl gives these only outside its read-only mode, where it builds every cell of a merged range."""
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.utils import coordinate_to_tuple
    from openpyxl.xml.constants import COMMENTS_NS
    from openpyxl.xml.functions import fromstring

    overlays = {}
    with _opened(data, name) as archive, warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(io.BytesIO(data), read_only=True)
        reader.read_manifest()
        reader.read_workbook()
        for sheet, part in (found for found in reader.parser.find_sheets() if found[0].name in tabs):
            notes, links = defaultdict(list), get_rels_path(part.target)  # type: ignore[no-untyped-call]
            for link in get_dependents(archive, links).find(COMMENTS_NS) if links in archive.namelist() else ():
                for note in fromstring(archive.read(link.target)).iterfind(".//{*}comment"):
                    notes[coordinate_to_tuple(note.attrib["ref"])[0]].append("".join(note.itertext()))
            ranges = [found.decode() for found in _MERGED.findall(archive.read(part.target))]
            overlays[sheet.name] = Overlay(_merged_values(ranges, tabs[sheet.name]), notes)
    return overlays


def _merged_values(ranges: Sequence[str], rows: Numbered) -> dict[int, list[str]]:
    from openpyxl.utils import coordinate_to_tuple

    cells, numbers, merged = dict(rows), [number for number, _ in rows], dict[int, list[str]]()
    for first, _, last in (corners.partition(":") for corners in ranges):
        (top, column), bottom = coordinate_to_tuple(first), coordinate_to_tuple(last)[0]
        if column <= len(source := cells.get(top, [])):
            for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                row = merged.setdefault(number, [])
                row += [""] * (column - len(row))
                row[column - 1] = source[column - 1]
    return merged


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[zipfile.ZipFile]:
    """Any failure within the block is reported as a fault of the workbook."""
    if data.startswith(_OLD_WORKBOOK):
        raise InputError(f"{name} is an old or password-protected workbook; save it as plain .xlsx or .csv")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > 4 * limits.SHEET_BYTES:
            raise ValueError(f"it unpacks to over {4 * limits.SHEET_BYTES >> 20} MiB")
        yield archive
    # openpyxl lets through whatever its zip and XML readers raise.
    except Exception as error:
        raise InputError(f"{name} cannot be read as a workbook ({error}); save it again as .xlsx or .csv") from error


def _values(data: bytes, *, computed: bool) -> dict[str, dict[int, Sequence[object]]]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=computed).worksheets
        for sheet in sheets:
            sheet.reset_dimensions()
        return {
            sheet.title: {
                number: [
                    # openpyxl gives None for a formula's empty result too, but marks the cell as a string.
                    "" if cell.value is None and cell.data_type == "str" else cell.value
                    for cell in row[:_MOST_COLUMNS]
                ]
                for number, row in enumerate(sheet.iter_rows(), 1)
                if any(cell.value is not None or cell.data_type == "str" for cell in row)
            }
            for sheet in sheets
        }


def _is_formula(value: object) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


def unescaped(cell: str) -> str:
    """With `_x000D_` and the like as what they stand for, which openpyxl leaves undone, and with LF line ends."""
    if "_x" in cell:
        from openpyxl.utils.escape import unescape

        # An escape is a UTF-16 unit, so one character may take two.
        cell = unescape(cell).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub(r"\r+\n?", "\n", cell)
