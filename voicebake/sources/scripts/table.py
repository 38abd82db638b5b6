"""CSV and XLSX, including the string tables of Yarn, Godot, Ren'Py and Unity."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path

from voicebake.domain import Escapes, Occurrence, Position, Severity, TabPosition, Trust
from voicebake.errors import Problem, SourceError
from voicebake.sources.scripts import godot_table, yarn, yarn_table
from voicebake.sources.scripts.columns import guess, index_of, is_godot, is_renpy
from voicebake.sources.scripts.lines import Labels, WrittenLine
from voicebake.sources.scripts.message_keys import ends_a_sentence
from voicebake.sources.scripts.tabs import Tab, read_tabs
from voicebake.system.delimited import column_name, header_index, with_line_breaks


def read_table(
    data: bytes, path: Path, file: str, columns: Mapping[str, str], problems: list[Problem]
) -> Iterator[WrittenLine]:
    wanted = {field: column_name(name) for field, name in {"text": "text", **columns}.items()}

    def has_the_columns(names: Sequence[str]) -> bool:
        return all(index_of(name, names) is not None for name in wanted.values())

    def has_more(names: Sequence[str]) -> bool:
        """So that a title which happens to be "Text" is not taken for the header."""
        return has_the_columns(names) and (len(wanted) > 1 or "id" in names or "speaker" in names)

    tabs, others = read_tabs(data, file, has_more, has_the_columns)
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
    yarn_tags = cache(lambda: yarn_table.tags_beside(path, file))
    for tab in tabs:
        reader = _TabReader(tab, path, file, wanted, names_the_tab=len(tabs) > 1)
        for line in godot_table.as_godot(reader.lines(problems)) if reader.is_godot else reader.lines(problems):
            if (line_id := line.occurrence.id or "").startswith(yarn.ID_PREFIX):
                tagged = line._replace(borrowed=[*line.borrowed, *yarn_tags().get(line_id, ())])
                yield tagged if "speaker" in reader.columns else yarn_table.as_yarn(tagged)
            else:
                yield line


def guess_columns(data: bytes, file: str) -> dict[str, str]:
    """The mapping that a table seems to need."""
    # A row of titles may look like the header of a table whose keys are its text, so that comes second.
    tabs, _ = read_tabs(
        data, file, lambda names: len({*guess(names).values()}) > 1, lambda names: len(guess(names)) > 1
    )
    if not tabs:
        return {}
    header, names = [cell.strip() for cell in tabs[0].header], [*map(column_name, tabs[0].header)]
    return {
        field: header[at] if names[at] and names.count(names[at]) == 1 else str(at + 1)
        for field, at in guess(names).items()
        if names[at] != field
    }


class _TabReader:
    def __init__(self, tab: Tab, path: Path, file: str, wanted: Mapping[str, str], *, names_the_tab: bool) -> None:
        self._tab, self._file, self._names_the_tab = tab, file, names_the_tab
        self._names = names = [*map(column_name, tab.header)]
        own = {field: field for field in ("id", "speaker") if field not in wanted.values()} | dict(wanted)
        if repeated := [name for name in own.values() if names.count(name) > 1]:
            message = f"two columns are called '{repeated[0]}'; rename one"
            raise SourceError.at(self._position(tab.header_line), "sheet", message)
        self.columns = {field: at for field, name in own.items() if (at := index_of(name, names)) is not None}
        fields = {at: field for field, at in self.columns.items()}
        # A column called "text" is just another one once `text` is mapped elsewhere.
        self._titles = [fields.get(at, "" if name in own else tab.header[at].strip()) for at, name in enumerate(names)]
        self.is_godot = is_godot(names, self.columns["text"], self.columns.get("id"))
        self._escapes = Escapes.RENPY if is_renpy(names) else None
        if self.is_godot and self.columns["text"]:
            self._escapes = godot_table.escapes_of(path)

    def lines(self, problems: list[Problem]) -> Iterator[WrittenLine]:
        tab, banner = self._tab, ""
        # A title that lists the tiers explains a column, and marks nothing.
        titles = [("title", title) for title in (tab.title, *tab.above) if title and Trust.SURFACE not in title.lower()]
        for number, cells in tab.rows:
            if not tab.title and any(cell.strip() for cell in cells[len(self._names) :]):
                message = (
                    "this row has more cells than the header; put a text that holds the delimiter in double quotes"
                )
                problems.append(Problem(self._position(number), "sheet", message))
            elif line := self._line(number, cells + [""] * (len(self._names) - len(cells))):
                notes = [("comment", note) for note in tab.overlay.notes.get(number, ())]
                yield line._replace(remarks=[*titles, ("title", banner), *notes]) if titles or banner or notes else line
            elif len(filled := [cell for cell in cells if cell.strip()]) == 1:
                banner = filled[0]

    def _line(self, number: int, cells: list[str]) -> WrittenLine | None:
        columns, escapes = self.columns, self._escapes
        text, line_id = cells[columns["text"]], cells[columns["id"]] if "id" in columns else ""
        if self.is_godot and not text.strip() and ends_a_sentence(line_id):
            text, escapes = line_id, None  # Godot shows the key where there is no translation
        is_the_header_again = len(columns) > 1 and all(
            column_name(cells[at]) == self._names[at] for at in columns.values()
        )
        if not text.strip() or is_the_header_again:
            return None
        # Godot's key may be a text, with spaces at its ends.
        line_id = line_id if self.is_godot and line_id.strip() else line_id.strip()
        occurrence = Occurrence(line_id or None, self._position(number), escapes=escapes)
        merged = self._tab.overlay.merged.get(number)
        borrowed, row = self._labels(merged) if merged else (), (self._tab.header, cells)
        return WrittenLine(occurrence, with_line_breaks(text), self._labels(cells), borrowed=borrowed, row=row)

    def _labels(self, cells: Sequence[str]) -> Labels:
        pairs = zip_longest(self._titles, cells, fillvalue="")
        return [(title, value) for title, cell in pairs if title not in ("id", "text") and (value := cell.strip())]

    def _position(self, line: int) -> Position:
        if not self._names_the_tab:
            return Position(self._file, line)
        place = TabPosition(self._file, line)
        place.tab = self._tab.title
        return place
