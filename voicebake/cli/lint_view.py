"""What `lint` prints."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from voicebake.cli import ci_reports
from voicebake.cli.options import Report
from voicebake.domain import Severity
from voicebake.errors import Problem, VoicebakeError
from voicebake.language.text import counted, json_line, printable
from voicebake.plan.secrets import Secrets
from voicebake.sources.scripts.files import is_script
from voicebake.system.files import read_text

_SHOWN_BEFORE, _SHOWN_AFTER = 60, 140
_ABOUT_A_SCRIPT = (
    "schema",
    "sheet",
    "unknown-speaker",
    "no-speaker",
    "not-voiced",
    "no-lines",
    "not-english",
    "maybe-secret",
)


def lint_report(
    problems: Sequence[Problem], root: Path, secrets: Secrets, report: Report, *, strict: bool
) -> Iterator[str]:
    errors = sum(problem.severity is Severity.ERROR for problem in problems)
    warnings = len(problems) - errors
    if report is Report.JSON:
        for p in problems:
            yield json_line(p.position._asdict() | {"severity": p.severity, "code": p.code, "message": p.message})
    elif report is Report.JUNIT:
        cases = {(p.position.file, f"{p.code} at {p.position} ({n})"): p for n, p in enumerate(problems, 1)}
        yield from ci_reports.junit("voicebake lint", cases or {("sources", "lint"): None}, strict=strict)
    elif report is Report.GITHUB:
        yield from ci_reports.github(problems, root)
    elif report is Report.MARKDOWN:
        yield from ci_reports.markdown("voicebake lint", [("errors", "warnings"), (errors, warnings)], problems)
    else:
        for problem in problems:
            yield f"{problem} [{problem.code}]"
            if _may_be_shown(problem):
                yield from _excerpt(_lines_of(root / problem.position.file), problem, secrets)
        yield f"{counted(errors, 'error')}, {counted(warnings, 'warning')}." if problems else "No problems."


def _may_be_shown(problem: Problem) -> bool:
    """A script's faulty line may be a secret that could not be read as one, and a workbook has no lines of text."""
    path = Path(problem.position.file)
    is_about_a_sound_line = problem.severity is Severity.WARNING and problem.code not in _ABOUT_A_SCRIPT
    return not is_script(path) or (is_about_a_sound_line and path.suffix.lower() != ".xlsx")


@cache
def _lines_of(path: Path) -> list[str]:
    try:
        return read_text(path).split("\n") if path.is_file() else []
    except VoicebakeError:
        return []


def _excerpt(lines: list[str], problem: Problem, secrets: Secrets) -> Iterator[str]:
    """None of a line that holds a secret, since this ends up in CI logs."""
    _, number, column = problem.position
    if problem.code in ("secret-repeated", "field-in-text") or secrets.is_at(problem.position):
        return
    if number <= len(lines) and not secrets.found_in(lines[number - 1]):
        line, start = lines[number - 1].replace("\t", " "), max(column - 1 - _SHOWN_BEFORE, 0)
        yield f"{number:>6} | {line[start : column + _SHOWN_AFTER]}"
        yield f"{'':>6} | {' ' * len(printable(line[start : column - 1]))}^"
