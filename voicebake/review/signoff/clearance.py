"""A clearance says that one exact text passed one exact set of rules, so that packaging need not check it again."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import xxhash

from voicebake.domain import Finding, Signals, Subject, errors_in
from voicebake.guards.rulebook import Rulebook
from voicebake.review.ledger.records import Record, Waiver
from voicebake.review.signoff.own_words import findings_on
from voicebake.review.signoff.waivers import unwaived

_PACKAGE = Path(__file__).parents[2]
_CODE_OF_THE_CHECKS = (
    *(f"{package}/*.py" for package in ("checks", "comparison", "guards", "language")),
    "sources/culture_schema.py",
    "review/signoff/own_words.py",
    "review/signoff/waivers.py",
    "domain.py",
    "limits.py",
)


class Approval(NamedTuple):
    """All that the checks read of an approved line."""

    subject: Subject
    voiced: str
    signals: Signals
    waivers: tuple[Waiver, ...] | None = ()
    is_edit: bool = False

    @classmethod
    def of(cls, subject: Subject, record: Record) -> "Approval":
        return cls(subject, record.voiced or "", record.signals, record.waivers, record.edited)

    def errors(self, rulebook: Rulebook) -> tuple[Finding, ...]:
        """Those that its override, if it has one, does not waive."""
        errors = errors_in(findings_on(rulebook, self.subject, self.voiced, self.signals, is_edit=self.is_edit))
        return errors and unwaived(rulebook.compare(self.subject, self.voiced), errors, self.waivers)

    def clearance(self, rulebook: Rulebook) -> str:
        """Hashes the repr, which takes in any field that a subject or the signals may gain."""
        return xxhash.xxh3_128_hexdigest(f"{code_identity()}{rulebook.digest}{self!r}".encode())


@cache
def code_identity() -> str:
    """A gate must not rest on someone remembering to raise CHECKS_VERSION. Read as text, so line ends do not count."""
    files = [path for pattern in _CODE_OF_THE_CHECKS for path in sorted(_PACKAGE.glob(pattern), key=str)]
    return xxhash.xxh3_64_hexdigest("".join(path.read_text("utf-8") for path in files).encode())
