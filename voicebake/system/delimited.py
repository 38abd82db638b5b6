"""CSV text as people save it: any common delimiter, and titles above the header."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from voicebake.domain import Position
from voicebake.errors import SourceError

HEADER_WITHIN = 50
_DELIMITERS = ",;\t|"
_LINE_BREAK = re.compile(r"(?:_x000[Dd]_|\r)+(?:_x000[Aa]_|\n)?|_x000[Aa]_")
_END = "\0"

# It is given a row's cells as `column_name` spells them.
HeaderTest = Callable[[Sequence[str]], object]


def column_name(cell: str) -> str:
    return cell.strip().strip('"\ufeff\u200b').strip().lower()


def header_index(rows: Iterable[tuple[int, list[str]]], is_header: HeaderTest) -> int | None:
    filled = islice(((index, cells) for index, (_, cells) in enumerate(rows) if any(cells)), HEADER_WITHIN)
    return next((index for index, cells in filled if is_header([*map(column_name, cells)])), None)


def delimiter_of(text: str, is_header: HeaderTest) -> str | None:
    """The one that makes a header of an early line."""
    lines = (line[0][:4000] for line in re.finditer(".+", text) if line[0].strip(" ,;\t"))
    head = [*islice(lines, HEADER_WITHIN)]
    for delimiter in _DELIMITERS:
        if any(is_header([*map(column_name, line.split(delimiter))]) for line in head):
            return delimiter
    return None


def rows_of(
    text: str, name: str, delimiter: str, *, strict: bool = False, padded: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line on which it starts.

    `strict` refuses text after a closing quote. With `padded`, spaces around a cell without quotes are dropped.
    """
    mark = re.escape(delimiter)
    # Spaces outside a cell's quotes are common and harmless.
    spaces = rf'(^|{mark}) *+("(?:[^"]++|"")*+")(?: ++(?={mark}|$))?' + rf"|(?<! ) ++(?={mark}|$)" * padded
    if padded or re.search(rf'(?:^|{mark}) ++"|" ++(?:{mark}|$)', text, re.MULTILINE):
        text = re.sub(spaces, r"\1\2", text, flags=re.MULTILINE)
    # An unclosed quote swallows the last row, which is how it shows.
    lines = (line[0] for line in re.finditer(".*\n|.+", f"{text}\n{_END}"))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=strict)
    line, last_line = 1, text.count("\n") + 2
    try:
        for cells in reader:
            if reader.line_num == last_line:
                if cells == [_END]:
                    return
                break
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        pass
    message = (
        "a quotation mark opens here and never closes at the end of a cell; close it, double any within the text, "
        "or save the sheet again as CSV"
    )
    raise SourceError.at(Position(name, line), "sheet", message)


def with_line_breaks(cell: str) -> str:
    """Converters carry a workbook's escaped line breaks into CSV."""
    return _LINE_BREAK.sub("\n", cell) if "_x" in cell or "\r" in cell else cell
