"""CSV and XLSX, including the string tables of Yarn, Godot and Unity."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from voicebake.domain import Occurrence, Position, Severity, TabPosition, YarnFrame
from voicebake.errors import InputError, Problem, SourceError
from voicebake.sources.scripts import yarn
from voicebake.sources.scripts.lines import WrittenLine
from voicebake.system.delimited import HeaderTest, column_name, delimiter_of, header_index, rows_of, with_line_breaks
from voicebake.system.files import decode
from voicebake.system.workbooks import is_workbook, read_workbook

Rows = Iterator[tuple[int, list[str]]]

_MOST_ROWS_ABOVE = 1000
_YARN_TAGS = re.compile(r"Line metadata:(.*)")
# For each field, the likelier names first.
_USUAL_NAMES = {
    "text": (
        "text",
        r"english|en(?:[-_][a-z]{2})?|[\w ()]+\(en(?:-[a-z]{2})?\)",
        r"(?:line|dialog(?:ue)?|english|source)[ _]?(?:text|string)|dialog(?:ue)?|line|speech",
    ),
    "id": ("id", "keys?", r"(?:line|string|text|dialog(?:ue)?|loc)[ _]?(?:id|key)"),
    "speaker": ("speaker", r"(?:speaker|character|npc|actor)(?:[ _]?(?:name|id))?|who"),
}


class Tab(NamedTuple):
    title: str
    header_line: int
    header: list[str]
    rows: Rows


def read_table(data: bytes, file: str, columns: Mapping[str, str], problems: list[Problem]) -> Iterator[WrittenLine]:
    wanted = {field: column_name(name) for field, name in {"text": "text", **columns}.items()}

    def has_the_columns(names: Sequence[str]) -> bool:
        return all(_index(name, names) is not None for name in wanted.values())

    def has_more(names: Sequence[str]) -> bool:
        """So that a title which happens to be "Text" is not taken for the header."""
        return has_the_columns(names) and (len(wanted) > 1 or "id" in names or "speaker" in names)

    tabs, others = _tabs(data, file, has_more, has_the_columns)
    names = " and ".join(f"'{name}'" for name in {"text": "text", **columns}.values())
    if not tabs:
        message = (
            f"no row names the column {names}; add a header, or map the columns in the zone, "
            f"as in {{path: {file}, columns: {{id: Key, text: English}}}}"
        )
        raise SourceError.at(Position(file), "sheet", message)
    for title, rows in others.items():
        if header_index(rows, lambda names: wanted.get("speaker", "speaker") in names) is not None:
            message = f"the tab '{title}' has speakers but no column {names}, so it is not read; mend its header"
            problems.append(Problem(Position(file), "sheet", message, Severity.WARNING))
    for tab in tabs:
        yield from _lines(tab, file, wanted, problems, names_the_tab=len(tabs) > 1)


def guess_columns(data: bytes, file: str) -> dict[str, str]:
    """The mapping that a table seems to need."""
    tabs, _ = _tabs(data, file, lambda names: len(_guess(names)) > 1)
    if not tabs:
        return {}
    header = [cell.strip() for cell in tabs[0].header]
    guessed = _guess([*map(column_name, header)]).items()
    return {field: header[at] or str(at + 1) for field, at in guessed if column_name(header[at]) != field}


def _guess(names: Sequence[str]) -> dict[str, int]:
    found = {}
    for field, patterns in _USUAL_NAMES.items():
        matching = (at for pattern in patterns for at, name in enumerate(names) if re.fullmatch(pattern, name))
        if (at := next(matching, None)) is not None:
            found[field] = at
    if "text" not in found:
        return {}
    text = names[found["text"]]
    if "key" in names and text.endswith(")"):
        found["id"] = names.index("key")  # Unity's Id is a number of its own, and games ask by key
    elif len(found) == 1 and found["text"] and re.fullmatch(r"en(?:_..)?", text):
        found["id"] = 0  # Godot ignores the heading of its keys
    return found


def _tabs(data: bytes, file: str, *tests: HeaderTest) -> tuple[list[Tab], dict[str, list[tuple[int, list[str]]]]]:
    """Those with a header by any of the tests, the first for choice, and the top rows of the others."""
    if is_workbook(data):
        try:
            sheets: dict[str, Rows] = {
                title: iter(rows) for title, rows in read_workbook(data, "this", computed=True)[0].items()
            }
        except InputError as error:
            raise SourceError.at(Position(file), "sheet", str(error)) from error
    else:
        text = decode(data, file)
        delimiter = next(filter(None, (delimiter_of(text, test) for test in tests)), None)
        sheets = {"": rows_of(text, file, delimiter, strict=True)} if delimiter else {}
    tabs, others = [], {}
    for title, rows in sheets.items():
        top = list(islice(rows, _MOST_ROWS_ABOVE))
        if (at := next((at for test in tests if (at := header_index(top, test)) is not None), None)) is None:
            others[title] = top
        else:
            tabs.append(Tab(title, *top[at], chain(top[at + 1 :], rows)))
    return tabs, others


def _index(name: str, names: Sequence[str]) -> int | None:
    if name in names:
        return names.index(name)
    return int(name) - 1 if re.fullmatch("[0-9]{1,3}", name) and 0 < int(name) <= len(names) else None


def _lines(
    tab: Tab, file: str, wanted: Mapping[str, str], problems: list[Problem], *, names_the_tab: bool
) -> Iterator[WrittenLine]:
    def position(line: int) -> Position:
        if not names_the_tab:
            return Position(file, line)
        place = TabPosition(file, line)
        place.tab = tab.title
        return place

    names = [*map(column_name, tab.header)]
    own = {field: field for field in ("id", "speaker") if field not in wanted.values()} | dict(wanted)
    if repeated := [name for name in own.values() if names.count(name) > 1]:
        raise SourceError.at(position(tab.header_line), "sheet", f"two columns are called '{repeated[0]}'; rename one")
    fields = {at: field for field, name in own.items() if (at := _index(name, names)) is not None}
    # A column called "text" is just another one once `text` is mapped elsewhere.
    titles = [fields.get(at, "" if name in own else tab.header[at].strip()) for at, name in enumerate(names)]
    for line, cells in tab.rows:
        if not tab.title and any(cell.strip() for cell in cells[len(names) :]):
            message = "this row has more cells than the header; put a text that holds the delimiter in double quotes"
            problems.append(Problem(position(line), "sheet", message))
            continue
        labels = [(title, value) for title, cell in zip(titles, cells, strict=False) if (value := cell.strip())]
        values = dict(labels)
        is_the_header_again = all(column_name(values.get(field, "")) == names[at] for at, field in fields.items())
        if "text" in values and not (is_the_header_again and len(fields) > 1):
            labels = [label for label in labels if label[0] not in ("id", "text")]
            written = WrittenLine(
                Occurrence(values.get("id"), position(line)), with_line_breaks(values["text"]), labels
            )
            is_yarn = "speaker" not in fields.values() and values.get("id", "").startswith(yarn.ID_PREFIX)
            yield _as_yarn(written) if is_yarn else written


def _as_yarn(written: WrittenLine) -> WrittenLine:
    """Yarn's string table keeps the speaker in the text, and the tags in a comment."""
    speaker, prefix, speech = yarn.split_speaker(written.text)
    tags = [
        tag.lstrip("#") for _, value in written.labels for tags in _YARN_TAGS.findall(value) for tag in tags.split()
    ]
    occurrence = written.occurrence._replace(yarn=YarnFrame(prefix))
    return WrittenLine(occurrence, speech, [*written.labels, *yarn.labels_of(tags)], speaker)
