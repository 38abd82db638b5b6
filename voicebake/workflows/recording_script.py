"""`script`: every line in source order, with the text that the player will get."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from voicebake.domain import Kind, Severity, State, Tell
from voicebake.errors import InputError
from voicebake.keys import digest
from voicebake.language.text import printable
from voicebake.pack.shown import shown_at
from voicebake.plan.source_order import SourceLine, in_source_order
from voicebake.review.line_state import LineState
from voicebake.system.tables import Column, read_cells, write_table
from voicebake.workflows.outputs import guard
from voicebake.workflows.project import Project
from voicebake.workflows.release import Release, faults

Row = dict[str, str]

# A hash of the row, which shows whether someone has worked in the file since it was written.
_SEAL = "voicebake seal"
_OUR_COLUMNS = ("zone", "id", "speaker", "kind", "direction", "base", "final", "signed off")
# A source's column of one of these names says what ours would.
_SHARED = ("id", "speaker", "direction")
_SIGNED_OFF = {State.APPROVED: "yes", State.REJECTED: "rejected", State.PASSTHROUGH: "not needed"}
_WIDTHS = range(10, 61)


def write_script(project: Project, zones: Sequence[str], target: Path, *, force: bool = False) -> tuple[int, int]:
    """Returns how many lines it wrote, and how many of them await a decision."""
    if target.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{target}: name a file that ends in .csv or .xlsx")
    guard(project.root, target, _unless_untouched, force=force)
    catalogue = project.catalogue
    chosen = catalogue.zones(zones) if zones else catalogue.all_zones
    # As for a pack, only the sources and the ledger count.
    names = {zone.id for zone in chosen}
    release = Release.among([state for state in Release.of(project).line_states if state.entry.zone.id in names])
    project.warn(replace(problem, severity=Severity.WARNING) for problem in faults(project, release))
    states = {line_state.entry.key: line_state for line_state in release.line_states}
    lines = list(in_source_order(chosen, catalogue.all_entries, project.config.sources.ignore_fields))
    ours = [_our_cells(line, states) for line in lines]
    header, rows = _joined([_own_cells(line) for line in lines], ours)
    for row in rows:
        row[_SEAL] = _seal(row.items())
    columns = [Column(name, _width(name, rows)) for name in (*header, _SEAL)]
    write_table(target, columns, rows)
    return len(rows), sum(row["signed off"] == "no" for row in ours)


def _our_cells(line: SourceLine, states: Mapping[str, LineState]) -> Row:
    def shown(text: str) -> str:
        return shown_at(line.occurrence, line.text, text).strip()

    variants = [states.get(entry.key) or LineState(entry) for entry in line.variants]
    neutral = variants[0] if variants else None
    return {
        "zone": line.zone,
        "id": line.occurrence.id or "",
        "speaker": line.speaker,
        "kind": neutral.entry.line.kind if neutral else Kind.DIALOGUE,
        "direction": line.direction or "",
        "base": line.text,
        "final": shown((neutral and neutral.voiced) or line.text),
        "signed off": _SIGNED_OFF.get(neutral.state if neutral else State.PASSTHROUGH, "no"),
    } | {str(v.entry.tell): shown(v.voiced) if v.voiced else "" for v in variants[1:]}


def _own_cells(line: SourceLine) -> Row:
    """By heading. One that a source repeats is numbered."""
    row, seen = {}, Counter[str]([_SEAL])
    for name, cell in line.cells:
        seen[name.lower()] += 1
        row[name if seen[name.lower()] == 1 else f"{name} ({seen[name.lower()]})"] = cell.strip()
    return row


def _joined(own: Sequence[Row], ours: Sequence[Row]) -> tuple[list[str], list[Row]]:
    """The header and the rows: the sources' columns, which are one in any case, and then ours."""
    headings: dict[str, str] = {}
    for name in (name for row in own for name in row):
        headings.setdefault(name.lower(), name)
    places = {}
    for name in (*_OUR_COLUMNS, *(tell for tell in Tell if any(tell in row for row in ours))):
        place = str(name)
        while place in headings and place not in _SHARED:
            place += " (voicebake)"
        places[name] = headings.setdefault(place, place)
    rows = [
        {places[name]: cell for name, cell in our_row.items()}
        | {headings[name.lower()]: cell for name, cell in own_row.items() if cell}
        for own_row, our_row in zip(own, ours, strict=True)
    ]
    return list(headings.values()), rows


def _width(name: str, rows: Sequence[Row]) -> int:
    longest = max((len(row.get(name, "")) for row in rows), default=0)
    return min(max(longest + 2, len(name) + 4, _WIDTHS.start), _WIDTHS[-1])


def _seal(cells: Iterable[tuple[str, str]]) -> str:
    """It leaves white space out, since saving a sheet may change that."""
    pairs = [["".join(printable(text).split()) for text in pair] for pair in cells]
    return "s" + digest(sorted(pair for pair in pairs if pair[1]))[:8]


def _unless_untouched(path: Path) -> str | None:
    tabs, has_comments = read_cells(path, [_SEAL])
    first, *other_tabs = [[cells for _, cells in rows] for rows in tabs.values() if rows] or [[[]]]
    header, *rows = first
    if _SEAL not in header:
        return "is not a script that this command wrote"
    if has_comments or other_tabs or any(header[header.index(_SEAL) + 1 :]):
        return "has a column, a tab or comments that someone added"
    for cells in filter(any, rows):
        pairs = list(zip_longest(header, cells, fillvalue=""))
        if (_SEAL, _seal(pair for pair in pairs if pair[0] != _SEAL)) not in pairs:
            return "has been edited since it was written"
    return None
