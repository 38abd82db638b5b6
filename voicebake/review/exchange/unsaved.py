"""Whether a review sheet holds work that the ledger does not."""

from collections.abc import Mapping
from pathlib import Path

from voicebake.language.text import canonical, counted
from voicebake.review.exchange import sheet, stamps
from voicebake.review.exchange.submissions import KeyIndex, Submission, is_new_text, is_same_base, is_same_text
from voicebake.review.ledger.records import NO_HISTORY, Decision, History
from voicebake.system.tables import forms_read_back


def unsaved_work(path: Path, histories: Mapping[str, History], fresh: Mapping[str, Mapping[str, str]]) -> str | None:
    """`fresh` has the rows that would take its place, by key. Raises InputError if this is no review sheet."""
    book = sheet.read_book(path)
    keys = KeyIndex({*histories, *fresh})
    unsaved = [
        row
        for row in sheet.submissions(book)
        if _is_unsaved(row, histories.get(key := keys.find(row) or "", NO_HISTORY), fresh.get(key, {}))
    ]
    if unsaved:
        return (
            f"holds decisions, edits or notes that are not in the ledger ({counted(len(unsaved), 'row')}, "
            f"from row {unsaved[0].position.line}); import it first"
        )
    return f"holds {book.additions[0]} that someone added" if book.additions else None


def _is_unsaved(row: Submission, history: History, fresh: Mapping[str, str]) -> bool:
    records = history.records
    return bool(
        (row.decision and not _is_recorded(row, history))
        or (row.note and all(record.note != canonical(row.note) for record in records))
        or (row.override and all(record.why != row.override for record in records))
        or is_new_text(row, history, [fresh.get("voiced", "")], forms_read_back)
        or (row.base and fresh and not is_same_base(row.base, fresh["base"], forms_read_back))
    )


def _is_recorded(row: Submission, history: History) -> bool:
    """It stands, or was made since the export. One like it that had been replaced by then does not count."""
    stood = stamps.heads_when_offered(row.stamp, row.voiced or "", history)
    for record in history.records:
        has_its_text = is_same_text(row.voiced or "", record.voiced or "", forms_read_back)
        if record.decision is row.verdict and (has_its_text or row.voiced is None or row.verdict != Decision.APPROVE):
            is_since = has_its_text and bool(row.stamp) if stood is None else set(stood) <= set(record.supersedes)
            if is_since or record in history.heads:
                return True
    return False
