"""Where one line stands: its source, its cache row and its ledger records, put together."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from voicebake.cache.freshness import Assessment
from voicebake.cache.records import Stored
from voicebake.domain import Candidate, Entry, Finding, Signals, State
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import wording
from voicebake.review.ledger.records import NO_HISTORY, Decision, History, Record
from voicebake.review.rekeying.stranded import Stranded

NEW_TAKE, EARLIER_TAKE = "the model", "an earlier take"  # as the origin of an offer

_RISK_OF_A_CONFLICT = 50


@dataclass(frozen=True, slots=True)
class Offer:
    """A wording that a reviewer can pick."""

    text: str
    origin: str
    findings: tuple[Finding, ...] | None = None  # None until it is judged
    signals: Signals = Signals()  # noqa: RUF009 - it is frozen
    model: str | None = None
    fingerprint: str | None = None
    drift: float | None = None
    drift_reason: str = ""
    clearance: str | None = None
    is_edit: bool = False  # a person wrote it for this base


@dataclass(slots=True)
class LineState:
    entry: Entry
    stored: Stored | None = None
    history: History = NO_HISTORY
    is_current: bool = True
    earlier: Record | None = None  # a decision on this line under a key that it no longer has
    has_unsaved_verdict: bool = False  # `stored` was judged again, and the cache still holds the old verdict

    @property
    def verdict(self) -> Record | None:
        record = None if self.entry.passthrough else self.history.verdict
        return record if record and record.base == self.entry.line.text else None

    @property
    def state(self) -> State:
        if self.entry.passthrough:
            return State.PASSTHROUGH
        if verdict := self.verdict:
            return State.APPROVED if verdict.decision is Decision.APPROVE else State.REJECTED
        if not self.stored:
            return State.MISSING
        if not self.is_current or self._was_turned_down(self.stored):
            return State.STALE
        return State.PENDING if self.stored.voiced else State.FAILED

    def _was_turned_down(self, stored: Stored) -> bool:
        if not self.history.records or self.history.in_conflict:
            return False
        return stored.retakes < self.history.retakes or wording(stored.voiced or "") in self.history.refused

    @property
    def voiced(self) -> str | None:
        state = self.state
        if state is State.APPROVED and self.verdict:
            return self.verdict.voiced
        return self.stored.voiced if self.stored and state is State.PENDING else None

    @property
    def candidate(self) -> Candidate | None:
        """The model's candidate that awaits a decision or was approved. An edit is none."""
        if not self.stored or not self.is_current:
            return None
        if (state := self.state) is State.APPROVED and (voiced := self.voiced) != self.stored.voiced:
            return next((candidate for candidate in self.stored.candidates if candidate.text == voiced), None)
        return self.stored.best if state in (State.PENDING, State.FAILED, State.APPROVED) else None

    @property
    def unchanged(self) -> bool:
        return self.state is State.PENDING and bool(self.stored and self.stored.unchanged)

    @property
    def in_conflict(self) -> bool:
        return not self.entry.passthrough and self.history.in_conflict

    @property
    def is_undecided(self) -> bool:
        return not self.entry.passthrough and not self.verdict

    @property
    def awaits_review(self) -> bool:
        state = self.state
        if state in (State.MISSING, State.STALE):
            return self.in_conflict or (bool(self.is_offered_again or self.earlier_approval) and not self.history.heads)
        return state in (State.PENDING, State.FAILED)

    @property
    def is_offered_again(self) -> bool:
        return self.is_undecided and self.earlier is not None and self.earlier.base == self.entry.line.text

    @property
    def earlier_approval(self) -> Record | None:
        """Of this text under another key, or of the text that this line had before."""
        return (
            self.earlier if self.is_undecided and self.earlier and self.earlier.decision is Decision.APPROVE else None
        )

    @property
    def risk(self) -> float:
        return (
            (self.stored.risk if self.stored else 0)
            + _RISK_OF_A_CONFLICT * self.in_conflict
            + bool(self.earlier and self.is_undecided)
        )

    def is_unjudged(self, rulebook: Rulebook) -> bool:
        """Approved without a reading by today's judge. It ships all the same."""
        record = self.verdict if self.state is State.APPROVED and rulebook.options.entailment else None
        return bool(record and not record.override and not rulebook.trusts(record.signals))

    @property
    def described(self) -> str:
        remarks = [self.entry.passthrough, self.unchanged and "unchanged", self.in_conflict and "competing decisions"]
        remark = ", ".join(remark for remark in remarks if remark)
        return f"{self.state} ({remark})" if remark else self.state

    def as_json(self) -> dict[str, object]:
        entry, line, made = self.entry, self.entry.line, self.verdict or self.stored
        candidate = self.candidate
        return {
            "key": entry.key,
            "zone": entry.zone.id,
            "npc": entry.npc.id,
            "kind": line.kind,
            "base": line.text,
            "tell": entry.tell,
            "state": self.state,
            "voiced": self.voiced,
            "unchanged": self.unchanged,
            "conflict": self.in_conflict,
            "stranded": self.is_offered_again,
            "passthrough": entry.passthrough,
            "risk": self.risk,
            "drift": candidate and candidate.drift,
            "drift_reason": (candidate and candidate.drift_reason) or None,
            "model": made and made.model,
            "judge": self.verdict and self.verdict.judge,
            "signed_by": self.verdict and self.verdict.signer,
            "edit_warnings": [warning.message for warning in self.verdict.warned] if self.verdict else [],
            "id": line.id,
            "culture": entry.npc.culture,
            "access": line.access,
            "trust": line.trust,
            **line.position._asdict(),
        }

    @property
    def takes(self) -> list[Offer]:
        """All that the model wrote for the line, best first."""
        if not (stored := self.stored):
            return []
        return [
            Offer(
                c.text,
                EARLIER_TAKE if c.earlier else NEW_TAKE,
                c.findings,
                c.signals,
                *(c.earlier or (stored.model, stored.fingerprint)),
                c.drift,
                c.drift_reason,
                c.clearance,
            )
            for c in stored.candidates
            if c.text
        ]

    @property
    def takes_before_a_retake(self) -> list[Offer]:
        """The takes that a retake took out of `offers`. A reviewer may yet prefer one."""
        if not self.history.retakes or not self.is_current:
            return []
        gone = {*map(wording, self.history.turned_down(Decision.REJECT))}
        offered = {offer.text for offer in self.offers}
        return [take for take in self.takes if take.text not in offered and wording(take.text) not in gone]

    @property
    def other_keys_records(self) -> list[Record]:
        """The decisions under the line's other keys that a reviewer should know of."""
        competing = [head for head in self.history.heads if head.key != self.entry.key]
        return list(dict.fromkeys(filter(None, [self.earlier, *competing])))

    @property
    def offers(self) -> list[Offer]:
        """The first is what plain approval takes. A wording that was turned down is not among them."""
        offers = [_offer(r, f"approved by {r.signer}") for r in self.history.heads if r.decision is Decision.APPROVE]
        fresh = [] if self.state is State.STALE else self.takes
        if earlier := self.earlier_approval:
            offer = _offer(earlier, f"approved earlier by {earlier.signer}")
            # The judge's scores were for the base of that time.
            offer = offer if self.is_offered_again else replace(offer, signals=Signals(), is_edit=False)
            fresh.insert(1 if self.state is State.PENDING else 0, offer)
        refused = self.history.refused
        offers += [offer for offer in fresh if wording(offer.text) not in refused]
        unique: dict[str, Offer] = {}
        for offer in offers:
            unique.setdefault(offer.text, offer)
        return list(unique.values())


def line_states_of(
    entries: Iterable[Entry],
    rows: Mapping[str, Stored],
    histories: Mapping[str, History],
    stranded: Stranded,
    assess: Callable[[Entry, Stored, frozenset[str]], Assessment],
) -> Iterator[LineState]:
    for entry in entries:
        line_state = LineState(entry, history=histories.get(entry.key, NO_HISTORY))
        if stranded.records and line_state.is_undecided:
            line_state.earlier = stranded.earlier_decision(entry)
        if not entry.passthrough and (stored := rows.get(entry.key)):
            assessment = assess(entry, stored, line_state.history.refused)
            line_state.stored, line_state.is_current, line_state.has_unsaved_verdict = assessment
        yield line_state


def _offer(record: Record, origin: str) -> Offer:
    return Offer(
        record.voiced or "",
        origin,
        findings=None,
        signals=record.signals,
        model=record.model,
        fingerprint=record.fingerprint,
        is_edit=record.edited,
    )
