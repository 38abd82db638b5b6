"""Sign-off without the app: by key, and by spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from voicebake.errors import InputError
from voicebake.language.text import canonical
from voicebake.pages.render import render_page
from voicebake.review import sheet
from voicebake.review.decisions import Reviewer
from voicebake.review.line_state import LineState
from voicebake.review.marking import mark
from voicebake.review.records import Record
from voicebake.system import cpu, git
from voicebake.system.files import write_atomically
from voicebake.system.tables import read_table, write_table
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey


def reviewer_for(project: Project, name: str | None) -> Reviewer:
    if name is None:
        name = git.user_name(project.root)
    if not (name := canonical(name or "")):
        raise InputError("a sign-off names a person; pass --by NAME, or set git's user.name")
    return Reviewer(name, project.judge(cpu.available_threads(), quietly=True))


def approve(
    project: Project, reviewer: Reviewer, keys: Sequence[str], text: str | None, note: str | None, override: str | None
) -> list[Record]:
    line_states = _line_states(project, keys)
    if text is not None and len(line_states) > 1:
        raise InputError("--text is the wording of one line; give one key")
    records = [
        reviewer.approve(s, None if text is None else reviewer.offer_for(s, text), note=note, override=override)
        for s in line_states
    ]
    return _append_new(project, line_states, records)


def reject(
    project: Project, reviewer: Reviewer, keys: Sequence[str], note: str | None, *, retake: bool
) -> list[Record]:
    line_states = _line_states(project, keys)
    return _append_new(project, line_states, [reviewer.reject(s, note=note, retake=retake) for s in line_states])


def _line_states(project: Project, keys: Sequence[str]) -> list[LineState]:
    return survey(project, list({entry.key: entry for entry in map(project.entry, keys)}.values()))


def _append_new(project: Project, line_states: Sequence[LineState], records: Sequence[Record]) -> list[Record]:
    """Running a command twice records its decision once."""

    def says(record: Record | None) -> object:
        text = record and record.decision == "approve" and record.voiced
        return record and (record.decision, text, record.by, record.note, record.override, record.judge)

    new = [
        record
        for line_state, record in zip(line_states, records, strict=True)
        if says(record) != says(line_state.verdict)
    ]
    project.ledger.append(new)
    return new


def export(project: Project, zones: Sequence[str], target: Path, *, undecided_only: bool = False) -> int:
    if target.suffix.lower() not in (".csv", ".xlsx", ".html", ".htm"):
        raise InputError(f"{target}: name a file that ends in .csv, .xlsx or .html")
    line_states = survey(project, project.entries(project.zones(zones)))
    line_states = [s for s in line_states if (s.is_undecided if undecided_only else not s.entry.passthrough)]
    rows = [sheet.sheet_row(line_state) for line_state in line_states]
    if target.suffix.lower().startswith(".htm"):
        marks = [
            mark(project.rulebook, s.entry.subject, row["voiced"]) for s, row in zip(line_states, rows, strict=True)
        ]
        title = f"Voiced lines: {', '.join(zones) or 'every hub'}"
        write_atomically(target, render_page("review", title=title, lines=list(zip(rows, marks, strict=True))))
    else:
        write_table(target, sheet.COLUMNS, rows)
    return len(rows)


def import_sheet(project: Project, reviewer: Reviewer, path: Path, *, dry_run: bool = False) -> sheet.Import:
    """All or nothing."""
    rows = read_table(path, sheet.REQUIRED, sheet.OPTIONAL)
    result = sheet.SheetReader(survey(project, project.all_entries), reviewer).read(rows)
    if not dry_run and not result.refusals:
        project.ledger.append(result.records)
    return result
