"""Turns what a person decided into ledger records. The app, the commands and imports all come through here."""

from collections.abc import Iterable
from dataclasses import replace

from voicebake import limits
from voicebake.domain import Finding, Severity, State, errors_in
from voicebake.errors import GateError, InputError
from voicebake.guards.guards import Guards
from voicebake.language.text import canonical
from voicebake.review.ledger.records import Decision, Record, new_id
from voicebake.review.line_state import LineState, Offer
from voicebake.review.signoff.approval import Approval
from voicebake.review.signoff.own_words import findings_on
from voicebake.review.signoff.waivers import unwaivable, waiver_of
from voicebake.system.clock import now


class Reviewer:
    def __init__(self, name: str, guards: Guards) -> None:
        self.name, self.rulebook, self.guards = name, guards.rulebook, guards

    def offer_for(self, line_state: LineState, text: str) -> Offer:
        """One of the line's wordings if it has exactly this text, even one that was turned down, or else an edit."""
        text, offers = canonical(text), [*line_state.offers, *line_state.takes]
        source = offers[0] if offers else Offer("", "")
        edit = Offer(text, "edited", model=source.model, fingerprint=source.fingerprint, is_edit=True)
        return next((offer for offer in offers if offer.text == text), edit)

    def findings(self, line_state: LineState, offer: Offer) -> tuple[Finding, ...]:
        """What is known without the judge's model, which is too slow to ask at every key."""
        if offer.findings is not None:
            return offer.findings
        return findings_on(self.rulebook, line_state.entry.subject, offer.text, offer.signals, is_edit=offer.is_edit)

    def examined(self, line_state: LineState, offer: Offer) -> Offer:
        """The offer as all three guards find it."""
        if offer.is_edit and offer.findings is None:
            # Read afresh and despite any error, since a record holds every warning and only some of the scores.
            ruling = self.guards.examine(line_state.entry.subject, offer.text, thorough=True)
            offer = replace(offer, signals=ruling.signals)
            return replace(offer, findings=self.findings(line_state, offer))
        is_read = self.rulebook.trusts(offer.signals) or not self.guards.has_judge
        if offer.findings is not None and is_read:
            return offer
        _, signals, findings = self.guards.examine(line_state.entry.subject, offer.text, offer.signals)
        return replace(offer, signals=signals, findings=findings)

    def unwaivable(self, line_state: LineState, offer: Offer) -> list[Finding]:
        """The errors that no override lets through."""
        pair = self.rulebook.compare(line_state.entry.subject, offer.text)
        return unwaivable(pair, errors_in(self.findings(line_state, offer)))

    def approve(
        self, line_state: LineState, offer: Offer | None = None, *, note: str | None = None, override: str | None = None
    ) -> Record:
        record = self._record(line_state, Decision.APPROVE, note)
        offer = offer or _default_offer(line_state)
        if not offer.text or len(offer.text) > limits.LINE_CHARACTERS:
            raise InputError(
                f"{line_state.entry.label}: the voiced text is empty or far too long; to keep the base, reject the line"
            )
        offer, subject, reason = self.examined(line_state, offer), line_state.entry.subject, (override or "").strip()
        findings, pair = self.findings(line_state, offer), self.rulebook.compare(subject, offer.text)
        warned = tuple(waiver_of(pair, f) for f in findings if offer.is_edit and f.severity is Severity.WARNING)
        errors, waived = errors_in(findings), None
        approval = Approval(subject, offer.text, offer.signals.recorded, is_edit=offer.is_edit)
        if errors or reason:
            # A cache's findings are graded by a strategy's standard, so a release may find others.
            errors += approval.errors(self.rulebook)
            if unwaivable(pair, errors):
                raise _refusal(line_state, errors, "Mend the markup: no override waives markup that is new or broken")
            if not reason:
                raise _refusal(line_state, errors, "Mend the text, or give a reason to override")
            waived = tuple(dict.fromkeys(waiver_of(pair, error) for error in errors)) or None
            approval = approval._replace(waivers=waived or ())
        # An offer's findings may be a cache's, and say nothing of the text or the rules that they were found for.
        clearance = approval.clearance(self.rulebook)
        is_cleared = clearance == offer.clearance or not approval.errors(self.rulebook)
        return replace(
            record,
            voiced=offer.text,
            override=reason if waived else None,
            waived=waived,
            edited=offer.is_edit,
            warned=warned,
            reason=reason if reason and warned and not waived else None,
            passed_over=_passed_over(line_state, offer),
            model=offer.model,
            fingerprint=offer.fingerprint,
            entailment=offer.signals.entailment,
            judge=offer.signals.judge,
            clearance=clearance if is_cleared else None,
        )

    def reject(
        self, line_state: LineState, offer: Offer | None = None, *, note: str | None = None, retake: bool = False
    ) -> Record:
        record = self._record(line_state, Decision.RETAKE if retake else Decision.REJECT, note)
        if offer := offer or next(iter(line_state.offers), None):
            record = replace(record, passed_over=_other_takes(line_state, offer) if retake else ())
            return replace(record, voiced=offer.text, model=offer.model, fingerprint=offer.fingerprint)
        return record

    def annotate(self, line_state: LineState, standing: Record, note: str) -> Record:
        """The decision that stands, made again with this note."""
        return replace(
            self._record(line_state, standing.decision, note),
            voiced=standing.voiced,
            override=standing.override,
            waived=standing.waived,
            edited=standing.edited,
            warned=standing.warned,
            reason=standing.reason,
            passed_over=standing.passed_over,
            model=standing.model,
            fingerprint=standing.fingerprint,
            entailment=standing.entailment,
            judge=standing.judge,
            clearance=standing.clearance,
        )

    def carry(self, line_state: LineState, stranded: Record) -> Record:
        """A decision that was made under another key, under this line's."""
        record = self.annotate(line_state, stranded, stranded.note or "")
        return replace(record, carried_from=stranded.id, first_by=stranded.first_by or stranded.by)

    def undo(self, record: Record) -> Record:
        return replace(
            record,
            decision=Decision.UNDO,
            by=self.name,
            at=now(),
            note=None,
            override=None,
            waived=None,
            warned=(),
            reason=None,
            passed_over=(),
            id=new_id(),
            supersedes=(record.id,),
            carried_from=None,
        )

    def _record(self, line_state: LineState, decision: Decision, note: str | None) -> Record:
        entry, history = line_state.entry, line_state.history
        if entry.passthrough:
            raise InputError(f"{entry.label} is served as written ({entry.passthrough}), so it takes no decision")
        return Record(
            decision=decision,
            npc=entry.npc.id,
            line=entry.line.id,
            tell=entry.tell,
            base=entry.line.text,
            by=self.name,
            at=now(),
            note=canonical(note or "") or None,
            zone=entry.zone.id,
            kind=entry.line.kind,
            culture=entry.npc.culture,
            access=entry.line.access,
            trust=entry.line.trust,
            key=entry.key,
            id=new_id(),
            # Only what this reviewer saw, so that a decision made meanwhile competes and is not buried.
            # All of that, so that an older record stays replaced when git takes away the one in between.
            supersedes=tuple(r.id for r in (*history.records, *history.elsewhere) if r.decision is not Decision.UNDO),
        )


def _passed_over(line_state: LineState, chosen: Offer) -> tuple[str, ...]:
    """The takes that lost to an approved text. Approving the first that was ever offered is no choice among them."""
    if (verdict := line_state.verdict) and verdict.outcome == (Decision.APPROVE, chosen.text):
        return verdict.passed_over
    is_the_first = [offer.text for offer in line_state.offers[:1]] == [chosen.text]
    return () if is_the_first and not line_state.history.retakes else _other_takes(line_state, chosen)


def _other_takes(line_state: LineState, chosen: Offer) -> tuple[str, ...]:
    """Those that passed the checks, and those that were sent back for a retake."""
    takes = line_state.takes if line_state.is_current else []
    texts = [take.text for take in takes if not errors_in(take.findings or ())]
    texts += line_state.history.turned_down(Decision.RETAKE)
    return tuple(text for text in dict.fromkeys(texts) if text != chosen.text)


def _refusal(line_state: LineState, errors: Iterable[Finding], advice: str) -> GateError:
    listed = "; ".join(dict.fromkeys(f"{error.rule}: {error.message}" for error in errors))
    return GateError(f"{line_state.entry.label}: {listed}. {advice}")


def _default_offer(line_state: LineState) -> Offer:
    label, offers = line_state.entry.label, line_state.offers
    if len({head.voiced for head in line_state.history.heads if head.decision is Decision.APPROVE}) > 1:
        raise InputError(f"{label} has competing approvals; see them with `voicebake show`, and choose with --text")
    if line_state.state is State.REJECTED:
        raise InputError(f"{label} was rejected; give the text to approve with --text, or use `reject --retake`")
    if not offers:
        raise InputError(f"{label} is {line_state.state} and has no text to approve; bake it, or write one with --text")
    return offers[0]
