"""A CSV file or a workbook as tabs, each with its header and its rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from voicebake import limits
from voicebake.domain import Position
from voicebake.errors import InputError, SourceError
from voicebake.sources.scripts.columns import is_renpy
from voicebake.sources.scripts.lines import refuse_too_many
from voicebake.system.delimited import HeaderTest, column_name, delimiter_of, header_index, rows_of
from voicebake.system.files import decode
from voicebake.system.workbooks import Numbered, Overlay, count_rows, is_workbook, overlays_of, read_workbook

Rows = Iterator[tuple[int, list[str]]]

_MOST_ROWS_ABOVE = 1000
_QUOTED = re.compile(r'"(?:[^"]++|"")*+" *')


class Tab(NamedTuple):
    title: str  # empty in a CSV
    above: list[str]  # the filled cells above the header
    header_line: int
    header: list[str]
    rows: Rows
    overlay: Overlay


def read_tabs(data: bytes, file: str, *tests: HeaderTest) -> tuple[list[Tab], dict[str, Numbered]]:
    """Those with a header by any of the tests, the first for choice, and the top rows of the others."""
    sheets, overlays = dict[str, Rows](), dict[str, Overlay]()
    if is_workbook(data):
        try:
            refuse_too_many(count_rows(data, "this") - 1, file)
            filled = read_workbook(data, "this", computed=True)[0]
            sheets, overlays = {title: iter(rows) for title, rows in filled.items()}, overlays_of(data, "this", filled)
        except SourceError:
            raise
        except InputError as error:
            raise SourceError.at(Position(file), "sheet", str(error)) from error
    elif rows := _delimited(decode(data, file), file, tests):
        sheets[""] = rows
    tabs, others = [], {}
    for title, rows in sheets.items():
        top = list(islice(rows, _MOST_ROWS_ABOVE))
        if (at := _header_index(top, tests)) is None:
            others[title] = top
        else:
            above = [cell for _, cells in top[:at] for cell in cells if cell]
            tabs.append(Tab(title, above, *top[at], chain(top[at + 1 :], rows), overlays.get(title, Overlay({}, {}))))
    return tabs, others


def _header_index(top: Numbered, tests: Sequence[HeaderTest]) -> int | None:
    return next((at for test in tests if (at := header_index(top, test)) is not None), None)


def _delimited(text: str, file: str, tests: Sequence[HeaderTest]) -> Rows | None:
    if not (delimiter := next(filter(None, (delimiter_of(text, test) for test in tests)), None)):
        return None
    is_unquoted = delimiter == "\t" and _quotes_nothing(text, tests)

    def rows(*, padded: bool = False) -> Rows:
        return _split_at_tabs(text) if is_unquoted else rows_of(text, file, delimiter, strict=True, padded=padded)

    if text.count("\n") > limits.ENTRIES:
        refuse_too_many(sum(any(cells) for _, cells in rows()) - 1, file)
    top = list(islice(exact := rows(), _MOST_ROWS_ABOVE))
    return rows(padded=True) if _is_padded(top[_header_index(top, tests) or 0 :]) else chain(top, exact)


def _is_padded(rows: Numbered) -> bool:
    """Whether spaces around cells are layout, as in "1, Will, Go on.", and not a part of the text."""
    padded = [sum(cell != cell.strip(" ") for cell in cells) for _, cells in rows if any(cells)]
    return bool(padded) and (padded[0] > 0 or 2 * sum(count > 1 for count in padded) >= len(padded))


def _split_at_tabs(text: str) -> Rows:
    return ((number, line.split("\t")) for number, line in enumerate(text.split("\n"), 1))


def _quotes_nothing(text: str, tests: Sequence[HeaderTest]) -> bool:
    """Whether a quotation mark in this tab-separated text is the writer's, as in Ren'Py's export."""
    top = list(islice(rows := _split_at_tabs(text), _MOST_ROWS_ABOVE))
    if '"' not in text or (at := _header_index(top, tests)) is None:
        return False
    header, is_unclosed, is_doubled, is_ragged = top[at][1], False, False, False
    from_renpy = is_renpy([*map(column_name, header)])
    # Ren'Py leaves its last column out of a menu's rows.
    fewest = len(header) - from_renpy
    for _, cells in chain(top[at:], rows):
        opening = [cell for cell in cells if cell.startswith('"')]
        is_unclosed |= not all(map(_QUOTED.fullmatch, opening))
        is_doubled |= any('""' in cell[1:-1] for cell in opening)
        is_ragged |= any(cells) and len(cells) < fewest
    # A quoted cell that runs over a line end leaves a line with too few cells.
    if is_unclosed:
        return not is_ragged
    # A spreadsheet that saved Ren'Py's file again has doubled the writer's quotes.
    return from_renpy and not (is_doubled or header[0].startswith('"'))
