"""Sign-off without the app: by key, by spreadsheet, and by the page's decisions file."""

from collections.abc import Sequence
from pathlib import Path

from voicebake.errors import InputError
from voicebake.language.text import canonical, garbling
from voicebake.pages.review_page import PAGE_ENDINGS
from voicebake.review.exchange.decisions_file import exact, is_decisions_file, read_decisions
from voicebake.review.exchange.sheet import read_sheet
from voicebake.review.exchange.submissions import Batch, Checker, Forms, KeyIndex, Submission
from voicebake.review.ledger.folder import Ledger
from voicebake.review.ledger.records import Record
from voicebake.review.line_state import LineState
from voicebake.review.signoff.decisions import Reviewer
from voicebake.system import cpu, git
from voicebake.system.tables import forms_read_back
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey


def reviewer_for(project: Project, name: str | None, threads: int | None = None) -> Reviewer:
    if name is None:
        name = git.user_name(project.root)
    if not (name := canonical(name or "")):
        raise InputError("a sign-off names a person; pass --by NAME, or set git's user.name")
    return Reviewer(name, project.guards(threads or cpu.available_threads(), quietly=True))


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
    for line_state, record in zip(line_states, records, strict=True):
        if override and not record.why:
            project.notify(f"The override of {line_state.entry.label} is not recorded, since none is needed.")
    return _append_new(project.ledger, line_states, records)


def reject(
    project: Project, reviewer: Reviewer, keys: Sequence[str], note: str | None, *, retake: bool
) -> list[Record]:
    line_states = _line_states(project, keys)
    return _append_new(project.ledger, line_states, [reviewer.reject(s, note=note, retake=retake) for s in line_states])


def _line_states(project: Project, keys: Sequence[str]) -> list[LineState]:
    return survey(project, list({entry.key: entry for entry in map(project.catalogue.entry, keys)}.values()))


def _append_new(ledger: Ledger, line_states: Sequence[LineState], records: Sequence[Record]) -> list[Record]:
    """Running a command twice records its decision once."""

    def says(record: Record | None) -> object:
        text = record and record.decision == "approve" and record.voiced
        return record and (record.decision, text, record.by, record.note, record.why, record.waived, record.judge)

    new = [
        record
        for line_state, record in zip(line_states, records, strict=True)
        if says(record) != says(line_state.verdict)
    ]
    ledger.append(new)
    return new


def import_file(
    project: Project, by: str | None, path: Path, *, dry_run: bool = False, skip_refused: bool = False
) -> Batch:
    """`by` signs, or else the reviewer whom a decisions file names."""
    if path.suffix.lower() in PAGE_ENDINGS:
        raise InputError(
            f"{path} is a page, and holds no decisions; press Save on it, and import the file it downloads"
        )
    if not is_decisions_file(path):
        reviewer = reviewer_for(project, by)
        rows, warnings = read_sheet(path)
        project.warn(warnings)
        return submit(project, reviewer, rows, forms_read_back, dry_run=dry_run, skip_refused=skip_refused)
    named, rows = read_decisions(path)
    named = canonical(named)
    reviewer = reviewer_for(project, (named or None) if by is None else by)
    if named and named != reviewer.name:
        project.notify(f"{path} was saved by {named}, but {reviewer.name} signs it. Without --by, {named} would.")
    elif fault := garbling(named):
        raise InputError(f"{path}: the reviewer's name {fault}, or give it with --by")
    return submit(project, reviewer, rows, exact, dry_run=dry_run, skip_refused=skip_refused)


def submit(
    project: Project,
    reviewer: Reviewer,
    rows: Sequence[Submission],
    forms: Forms,
    *,
    dry_run: bool = False,
    skip_refused: bool = False,
) -> Batch:
    """Records all of the rows' decisions, or none. With `skip_refused`, the refused rows do not count."""
    entries = {entry.key: entry for entry in project.catalogue.all_entries}
    keys = KeyIndex(entries)
    named = [entries[key] for key in dict.fromkeys(map(keys.find, rows)) if key]
    # A decision can be taken back after its line was renamed, and the carried one then falls with it.
    histories = project.histories() if any(row.at and row.key not in entries for row in rows) else {}
    batch = Checker(survey(project, named), keys, reviewer, forms, histories).check(rows)
    if not dry_run and (skip_refused or not batch.refusals):
        project.ledger.append(batch.records)
    return batch
