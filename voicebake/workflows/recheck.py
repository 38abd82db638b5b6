"""Holds approved text to today's checks, running them only where no clearance shows that it passes."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voicebake.domain import Entry, Finding
from voicebake.guards.rulebook import Rulebook
from voicebake.review.ledger.records import Record
from voicebake.review.signoff.approval import Approval
from voicebake.review.signoff.check_pool import errors_of
from voicebake.system.files import write_atomically


def errors_by_key(
    rulebook: Rulebook, cache: Path, approved: Sequence[tuple[Entry, Record]], *, recheck: bool, remember: bool
) -> dict[str, tuple[Finding, ...]]:
    """The errors that stop each approved line. Clearances under later rules are remembered beside the cache."""
    path = cache.with_name("clearances.txt")
    remembered, cleared = _read(path), set[str]()
    unchecked: list[tuple[str, str, Approval]] = []
    for entry, record in approved:
        approval = Approval.of(entry.subject, record)
        clearance = approval.clearance(rulebook)
        if recheck or not (clearance == record.clearance or clearance in remembered):
            unchecked.append((entry.key, clearance, approval))
        elif clearance != record.clearance:
            cleared.add(clearance)
    failed = {}
    for (key, clearance, _), errors in zip(unchecked, errors_of([u[2] for u in unchecked], rulebook), strict=True):
        if errors:
            failed[key] = errors
        else:
            cleared.add(clearance)
    if remember and cleared != remembered:
        # A checkout that cannot be written still packages.
        with suppress(OSError):
            write_atomically(path, "".join(f"{clearance}\n" for clearance in sorted(cleared)))
    return failed


def _read(path: Path) -> set[str]:
    with suppress(OSError):
        return set(path.read_text("ascii", errors="replace").split())
    return set()
