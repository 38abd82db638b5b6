"""`package --format`: approved text by line id, for which every id must mean one line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import xxhash

from voicebake.domain import Entry, Line, Position, Severity
from voicebake.errors import GateError, Problem, listing
from voicebake.language.text import counted
from voicebake.pack.tables import ShippedLine, TableFormat, is_table, serialize_table
from voicebake.system.files import write_atomically
from voicebake.workflows.outputs import guard, unless_text
from voicebake.workflows.project import Project
from voicebake.workflows.release import Release, gated_release, manifest_of

_MOST_LISTED = 1000


def package(
    project: Project,
    target: Path,
    file_format: TableFormat,
    *,
    allow_incomplete: bool = False,
    force: bool = False,
    recheck: bool = False,
) -> dict[str, object]:
    """Writes the table and returns what a pack's manifest would say of it."""
    objection = unless_text(f"a {file_format} table from `package`", lambda text: is_table(text, file_format))
    guard(project.root, target, objection, force=force)
    release = gated_release(project, allow_incomplete=allow_incomplete, recheck=recheck)
    without_id = {
        occurrence.position: _without_id(entry, occurrence.position, allow_incomplete)
        for entry, _ in reversed(release.approved)
        for occurrence in entry.line.occurrences
        if not occurrence.id
    }
    problems = [
        *_repeated_ids(project.catalogue.all_entries, project.sources.unvoiced, release),
        *sorted(without_id.values(), key=lambda problem: problem.position),
    ]
    if errors := [str(project.secrets.discreet(p)) for p in problems if p.severity is Severity.ERROR]:
        raise GateError(f"nothing was packaged, since a game finds this text by id:\n{listing(errors, _MOST_LISTED)}")
    project.warn(problems)
    rows = [
        ShippedLine.of(entry, occurrence, record.voiced or "")
        for entry, record in release.approved
        for occurrence in entry.line.occurrences
        if occurrence.id
    ]
    complete = not (release.undecided or without_id)
    data = serialize_table(rows, file_format, complete=complete)
    write_atomically(target, data)
    written = replace(release, approved=[(entry, record) for entry, record in release.approved if entry.line.ids])
    manifest = manifest_of(project.config.seed, project.catalogue, written, rows=len(rows), without_id=len(without_id))
    return manifest | {"format": file_format, "complete": complete, "digest": xxhash.xxh3_128_hexdigest(data)}


def _without_id(entry: Entry, position: Position, allow_incomplete: bool) -> Problem:
    what = f"this line of {entry.zone.id}/{entry.npc.id} has no id"
    if allow_incomplete:
        return Problem(position, "no-id", f"{what}, so it is left out: {entry.line.text}", Severity.WARNING)
    message = f"{what}; give it one, or leave it out with --allow-incomplete: {entry.line.text}"
    return Problem(position, "no-id", message)


def _repeated_ids(entries: Sequence[Entry], unvoiced: Sequence[Line], release: Release) -> Iterator[Problem]:
    """A line that has no approved text counts too: the game would show it the other's."""
    shipped = {line_id for entry, _ in release.approved for line_id in entry.line.ids}
    users: dict[str, list[tuple[Position, str]]] = defaultdict(list)
    for entry in entries:
        for occurrence in () if entry.tell else entry.line.occurrences:
            if occurrence.id in shipped:
                users[occurrence.id].append((occurrence.position, f"{entry.zone.id}/{entry.npc.id}"))
    for line in unvoiced:
        # Two zones may read one file through different columns.
        if line.id in shipped and all(position != line.position for position, _ in users[line.id]):
            users[line.id].append((line.position, "no NPC"))
    for line_id, ((position, speaker), *others) in users.items():
        if others:
            places = ", ".join(f"{place} ({other})" for place, other in others[:20])
            message = (
                f"the id '{line_id}' is used for {counted(len(others) + 1, 'line')}: here ({speaker}) and at {places}; "
                "give each its own"
            )
            yield Problem(position, "duplicate", message)
