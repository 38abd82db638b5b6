"""`export`: lines as a sheet to fill in, or as a page to read."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from voicebake.domain import Severity
from voicebake.errors import InputError, Problem
from voicebake.pages.render import is_page, render_page
from voicebake.review import sheet
from voicebake.review.line_state import LineState
from voicebake.review.marking import mark
from voicebake.review.unsaved import unsaved_work
from voicebake.system.files import write_atomically
from voicebake.system.tables import write_table
from voicebake.workflows.outputs import guard, unless_text
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey

_TITLE = "Voiced lines: "


def export(
    project: Project, zones: Sequence[str], target: Path, *, undecided_only: bool = False, force: bool = False
) -> int:
    if target.suffix.lower() not in (".csv", ".xlsx", ".html", ".htm"):
        raise InputError(f"{target}: name a file that ends in .csv, .xlsx or .html")
    line_states = survey(project, project.entries(project.zones(zones)))
    line_states = [s for s in line_states if (s.is_undecided if undecided_only else not s.entry.passthrough)]
    rows = list(_rows_without_secrets(project, line_states))
    if target.suffix.lower().startswith(".htm"):
        guard(project.root, target, unless_text("an exported page", lambda text: is_page(text, _TITLE)), force=force)
        lines = [(row, mark(project.rulebook, s.entry.subject, row["voiced"])) for s, row in rows]
        write_atomically(target, render_page("review", title=_TITLE + (", ".join(zones) or "every hub"), lines=lines))
    else:
        fresh = {row["key"]: row for _, row in rows}
        guard(project.root, target, lambda path: unsaved_work(path, project.histories(), fresh), force=force)
        write_table(target, sheet.COLUMNS, fresh.values())
    return len(rows)


def _rows_without_secrets(
    project: Project, line_states: Sequence[LineState]
) -> Iterator[tuple[LineState, dict[str, str]]]:
    """No base here holds one, but an edit may, or text that was voiced before the secret was written."""
    for line_state in line_states:
        row, entry = sheet.sheet_row(line_state), line_state.entry
        if secret := project.secrets.found_in(row["voiced"]) or project.secrets.found_in(row["warnings"]):
            message = f"{entry.label} is left out: its voiced text holds the secret at {secret.position}; review it"
            project.warn([Problem(entry.line.position, "secret-repeated", message, Severity.WARNING)])
        else:
            yield line_state, row
