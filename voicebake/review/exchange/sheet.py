"""Review by spreadsheet: the rows that go out, and the decisions in the rows that come back."""

from collections.abc import Iterator
from pathlib import Path

from voicebake.domain import Position, Severity, faults_in
from voicebake.errors import Problem, SourceError
from voicebake.plan.secrets import WITHHELD, Secrets
from voicebake.review.exchange.stamps import key_start, shown_offer, stamp
from voicebake.review.exchange.submissions import Submission
from voicebake.review.ledger.records import Decision
from voicebake.review.line_state import LineState
from voicebake.review.priority import priority
from voicebake.system.tables import Book, Column, Table, read_tables

COLUMNS = (
    Column("key", 11),
    Column("npc", 12),
    Column("kind", 10),
    Column("access", 10),
    Column("tell", 12),
    Column("base", 52),
    Column("voiced", 52),
    Column("decision", 11, ("approve", "reject")),
    Column("note", 24),
    Column("warnings", 36),
    Column("state", 10),
    Column("override", 18),
    Column("stamp", 8),
    # Last, so that the released columns keep their letters.
    Column("id", 16),
    Column("drift", 7),
    Column("why_here", 36),
    Column("check_notes", 36),
)
REQUIRED = ("key", "decision")
OPTIONAL = ("base", "voiced", "note", "override", "stamp", "npc", "id")


def sheet_row(line_state: LineState, secrets: Secrets) -> dict[str, str]:
    entry, offer, best = line_state.entry, shown_offer(line_state), next(iter(line_state.offers), None)
    notes = ["competing decisions"] * line_state.in_conflict + ["only copies the base"] * line_state.unchanged
    if (earlier := line_state.earlier_approval) and not line_state.is_offered_again:
        notes.append(f"the base has changed: {earlier.signer} approved '{earlier.voiced}' for '{earlier.base}'")
    findings = (best.findings or ()) if best else ()
    notes += [f"{finding.rule}: {finding.message}" for finding in faults_in(findings)]
    _, drift, reason = priority(line_state)
    return {
        "key": entry.key,
        "npc": entry.npc.name,
        "kind": entry.line.kind,
        "access": entry.line.access,
        "tell": entry.tell or "",
        "base": entry.line.text,
        "voiced": offer.text if offer else "",
        "warnings": "; ".join(map(secrets.shown, notes)),
        "state": line_state.state,
        "stamp": stamp(line_state),
        "id": WITHHELD if secrets.found_in_phrase(line_id := entry.line.id or "") else line_id,
        "drift": "" if drift is None else f"{drift:.3f}",
        "why_here": secrets.shown(reason),
        "check_notes": "; ".join(secrets.shown(f.message) for f in findings if f.severity is Severity.NOTE),
    }


def read_sheet(path: Path) -> tuple[list[Submission], list[Problem]]:
    """The rows, and warnings about what the file holds besides."""
    book = read_book(path)
    problems = [*(problem for table in book.tables for problem in _renamed_columns(table)), *_unread(book, path)]
    if errors := [problem for problem in problems if problem.severity is Severity.ERROR]:
        raise SourceError(errors)
    return submissions(book), problems


def read_book(path: Path) -> Book:
    return read_tables(path, REQUIRED, OPTIONAL, unread=[column.name for column in COLUMNS])


def submissions(book: Book) -> list[Submission]:
    return [
        Submission(
            position,
            key=cells["key"],
            decision=cells["decision"],
            voiced=cells.get("voiced"),
            base=cells.get("base", ""),
            note=cells.get("note", ""),
            override=cells.get("override", ""),
            stamp=cells.get("stamp", "").lower(),
            npc=cells.get("npc", ""),
            id=cells.get("id", ""),
        )
        for position, cells in book.rows
    ]


def _renamed_columns(table: Table) -> Iterator[Problem]:
    """A column may be deleted, but one that is missing beside an unknown one may have been renamed with work in it."""
    if not table.other_columns:
        return
    others = ", ".join(table.other_columns)
    stamps = [name for name, value in table.other_columns.items() if key_start(value.lower())]
    approves = any(row.cells["decision"].lower().startswith(Decision.APPROVE) for row in table.rows)
    if "stamp" not in table.names and stamps:
        yield Problem(table.header, "sheet", f"the column 'stamp' is now called {stamps[0]}; restore its header")
    elif "voiced" not in table.names and approves:
        message = (
            f"no column is called 'voiced', so edits under {others} would be lost and the old text approved; "
            "restore the header 'voiced', or delete the other columns to approve the text as it was exported"
        )
        yield Problem(table.header, "sheet", message)
    elif missing := [f"'{name}'" for name in ("voiced", "note", "override") if name not in table.names]:
        message = f"no column is called {' or '.join(missing)}, and what is under {others} is not recorded"
        yield Problem(table.header, "sheet", message, Severity.WARNING)


def _unread(book: Book, path: Path) -> Iterator[Problem]:
    for title, rows in book.other_tabs.items():
        if any(key_start(cell.lower()) for _, cells in rows for cell in cells):
            message = f"the tab '{title}' has exported rows but no columns 'key' and 'decision', so it is not read"
            yield Problem(Position(str(path)), "sheet", message, Severity.WARNING)
    if book.has_comments:
        message = "comments on cells are not recorded; put a remark under 'note'"
        yield Problem(Position(str(path)), "sheet", message, Severity.WARNING)
