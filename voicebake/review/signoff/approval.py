"""An approved line as the checks of a release see it."""

from typing import NamedTuple

from voicebake.domain import Finding, Signals, Subject, errors_in
from voicebake.guards.clearance import clearance_of
from voicebake.guards.rulebook import Rulebook
from voicebake.review.ledger.records import Record, Waiver
from voicebake.review.signoff.own_words import findings_on
from voicebake.review.signoff.waivers import unwaived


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
        return clearance_of(rulebook, self.subject, self.voiced, self.signals, self.waivers, is_edit=self.is_edit)
