"""`export`: lines as a sheet to fill in, or as a page to review in."""

import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicebake.domain import Severity
from voicebake.errors import InputError, Problem
from voicebake.pages.review_page import PAGE_ENDINGS, is_review_page, review_page
from voicebake.review.exchange import sheet, stamps
from voicebake.review.exchange.page_data import PageData
from voicebake.review.exchange.unsaved import unsaved_work
from voicebake.review.line_state import LineState
from voicebake.review.queue import riskiest_first
from voicebake.system.files import write_atomically
from voicebake.system.tables import write_table
from voicebake.workflows.outputs import guard, unless_text
from voicebake.workflows.project import Project
from voicebake.workflows.survey import histories_of, survey


def export(
    project: Project,
    zones: Sequence[str],
    target: Path,
    *,
    undecided_only: bool = False,
    by_npc: bool = False,
    force: bool = False,
) -> int:
    if target.suffix.lower() not in (".csv", ".xlsx", *PAGE_ENDINGS):
        raise InputError(f"{target}: name a file that ends in .csv, .xlsx or .html")
    voiceable = survey(project, [e for e in project.catalogue.entries(zones) if not e.passthrough])
    wanted = list(_without_secrets(project, [s for s in voiceable if s.is_undecided or not undecided_only]))
    if target.suffix.lower() in PAGE_ENDINGS:
        guard(project.root, target, unless_text("an exported page", is_review_page), force=force)
        left_out = [s for s in voiceable if undecided_only and not s.is_undecided]
        data = PageData(project.rulebook, project.secrets).whole(wanted, left_out)
        # The browser keeps work under this id, so even two exports of the same lines do not share any.
        settings = {"id": secrets.token_hex(8), "byNpc": by_npc}
        write_atomically(target, review_page(", ".join(zones) or "every hub", settings | data))
    else:
        fresh = {
            s.entry.key: sheet.sheet_row(s, project.secrets) for s in (wanted if by_npc else riskiest_first(wanted))
        }
        guard(project.root, target, lambda path: unsaved_work(path, histories_of(project), fresh), force=force)
        write_table(target, sheet.COLUMNS, fresh.values())
    return len(wanted)


def _without_secrets(project: Project, line_states: Sequence[LineState]) -> Iterator[LineState]:
    """No base here holds one, but an edit may, or text that was voiced before the secret was written."""
    for line_state in line_states:
        shown, entry = stamps.shown_offer(line_state), line_state.entry
        if shown and (secret := project.secrets.found_in(shown.text)):
            message = f"{entry.label} is left out: its voiced text holds the secret at {secret.position}; review it"
            project.warn([Problem(entry.line.position, "secret-repeated", message, Severity.WARNING)])
        else:
            yield line_state
