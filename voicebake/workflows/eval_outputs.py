"""The files that `eval` writes, and what each may replace."""

import re
from pathlib import Path

from voicebake.evaluation.blind import key_path, rubric_path
from voicebake.pages.render import is_page
from voicebake.system.tables import read_tables
from voicebake.workflows.outputs import guard, unless_text

_MARKS = ("faithful", "natural", "voice")
_ANSWER_KEY = re.compile(r'\{\s*"r[0-9a-f]{10}": \[')


def guard_eval_outputs(root: Path, report: Path, blind: Path | None, *, force: bool) -> None:
    guard(root, report, unless_text("an eval report", lambda text: is_page(text, "voicebake eval")), force=force)
    if blind:
        guard(root, blind, _judgements, force=force)
        guard(root, key_path(blind), lambda path: _answer_key_in_use(path, blind), force=force)
        guard(root, rubric_path(blind), unless_text("a rubric", lambda text: text.startswith("faithful")), force=force)


def _judgements(path: Path) -> str | None:
    book = read_tables(path, ("id", "voiced", "faithful", "voice"), ("context", "base", "natural"))
    is_marked = any(row.cells.get(name) for row in book.rows for name in _MARKS)
    return "holds someone's judgements" if is_marked or book.additions else None


def _answer_key_in_use(path: Path, blind: Path) -> str | None:
    """A sheet of the same name in the other format has the same key file."""
    twin = blind.with_suffix(".csv" if blind.suffix.lower() == ".xlsx" else ".xlsx")
    if twin.is_file() and _judgements(twin):
        return f"is the answer key of {twin}, which holds someone's judgements"
    return unless_text("an answer key", _ANSWER_KEY.match)(path)
