"""`snapshot`: writes each zone's current lines to a file that is fit to commit."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from voicebake.cache.records import Stored, candidates_json
from voicebake.domain import State
from voicebake.errors import InputError
from voicebake.models.presets import SERVED
from voicebake.plan.secrets import Secrets
from voicebake.review.line_state import LineState
from voicebake.system.files import read_text, write_atomically
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey

GIT_IGNORE = "/cache/*\n!/cache/zones/\n"
_IGNORES_THE_WHOLE_CACHE = re.compile(r"^/cache/[ \t]*(?:\r?\n|\Z)", re.MULTILINE)


class Snapshot(NamedTuple):
    zone: str
    path: Path
    lines: int
    unbaked: int
    changed: bool


def snapshot(project: Project, names: Sequence[str], threads: int, *, write: bool) -> list[Snapshot]:
    """Without names it covers every hub and every zone that has a file, which is deleted if the zone is gone."""
    catalogue, files = project.catalogue, project.snapshots
    zones = sorted({zone.id for zone in catalogue.zones(names)} | set(() if names else files.zones))
    entries = [entry for entry in catalogue.all_entries if entry.zone.id in zones and not entry.passthrough]
    line_states = survey(project, entries, guards=project.guards(threads, quietly=True))
    report = []
    for zone in zones:
        own = [line_state for line_state in line_states if line_state.entry.zone.id == zone]
        rows = {row.key: row for line_state in own if (row := _shareable(line_state, project.secrets))}
        unbaked = sum(line_state.is_undecided and line_state.entry.key not in rows for line_state in own)
        changed = rows != files.load(zone)
        if write and changed:
            files.save(zone, rows.values())
        report.append(Snapshot(zone, files.path(zone), len(rows), unbaked, changed))
    if write and files.zones:
        _let_git_see_them(project)
    return report


def _shareable(line_state: LineState, secrets: Secrets) -> Stored | None:
    """The line's row if it is current. A take that never came is dropped, since its error may name a server."""
    row = line_state.stored
    if not row or not line_state.is_current or line_state.state is State.STALE:
        return None
    for name in (model.removeprefix(SERVED) for model in (row.model, row.tried_with or "")):
        if PurePosixPath(name).is_absolute() or PureWindowsPath(name).is_absolute():
            raise InputError(f"lines were baked by {name}, which is a path; serve it under a name, and bake again")
    takes = [take for take in row.candidates if take.text and not secrets.found_in(take.text)]
    if not takes or takes[0] != row.best:
        return None
    # Written out again, a row from an earlier version would gain fields, and its file would count as changed.
    return row if tuple(takes) == row.candidates else replace(row, candidates_json=candidates_json(takes))


def _let_git_see_them(project: Project) -> None:
    path = project.root / ".gitignore"
    if path.is_file() and _IGNORES_THE_WHOLE_CACHE.search(text := read_text(path)):
        write_atomically(path, _IGNORES_THE_WHOLE_CACHE.sub(GIT_IGNORE, text))
        project.notify(f"{path} no longer ignores cache/zones/.")
