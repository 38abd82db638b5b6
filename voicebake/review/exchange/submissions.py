"""Decisions made away from the project, checked against it as it is now. They may come from any file or page."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicebake.domain import Position, Severity
from voicebake.errors import GateError, Problem, VoicebakeError
from voicebake.language.text import canonical, garbling, straighten
from voicebake.review.exchange import stamps
from voicebake.review.ledger.records import NO_HISTORY, Decision, History, Record
from voicebake.review.line_state import LineState
from voicebake.review.signoff.decisions import Reviewer

_DECISIONS = {"approve": Decision.APPROVE, "reject": Decision.REJECT, "retake": Decision.RETAKE}
_DECISIONS |= {"approved": Decision.APPROVE, "rejected": Decision.REJECT}
_SHORTEST_KEY = 6

# Every way in which a text that nobody touched may come back.
Forms = Callable[[str], Iterable[str]]


@dataclass(frozen=True)
class Submission:
    """One row, as typed."""

    position: Position
    key: str
    decision: str
    voiced: str | None = None  # None stands for the text on offer
    base: str = ""
    note: str = ""
    override: str = ""
    stamp: str = ""
    at: str = ""  # when an exported page last changed it. With no decision, such a row takes an imported one back
    npc: str = ""
    id: str = ""

    @property
    def verdict(self) -> Decision | None:
        return _DECISIONS.get(self.decision.lower())


@dataclass
class Batch:
    """The records that the sound rows ask for, and what is wrong with the others."""

    signer: str
    records: list[Record] = field(default_factory=list)
    already_recorded: int = 0
    undecided: int = 0
    refusals: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


class KeyIndex:
    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(keys)

    def find(self, row: Submission) -> str | None:
        """By the whole key, else by the stamp, since a spreadsheet may round a key, else by a unique start."""
        start = row.key.lower().lstrip("'")
        if not re.fullmatch("[0-9a-f]{32}", start):
            start = stamps.key_start(row.stamp) or start
        first = bisect_left(self._keys, start)
        found = [key for key in self._keys[first : first + 2] if key.startswith(start)]
        return found[0] if len(found) == 1 and len(start) >= _SHORTEST_KEY else None


def is_same_text(given: str, text: str, forms: Forms) -> bool:
    """Quotes, spaces and line breaks all count: a sign-off binds the exact text."""
    return given == text or canonical(given) in map(canonical, forms(text))


def is_same_base(given: str, base: str, forms: Forms) -> bool:
    """The base only identifies a row, so typography does not count."""
    return given == base or straighten(canonical(given)).split() in (straighten(form).split() for form in forms(base))


class Checker:
    def __init__(
        self,
        line_states: Iterable[LineState],
        keys: KeyIndex,
        reviewer: Reviewer,
        forms: Forms,
        histories: Mapping[str, History],
    ) -> None:
        """`histories` need hold only the keys that rows name and that no line has now."""
        self._line_states = {line_state.entry.key: line_state for line_state in line_states}
        self._keys, self._reviewer, self._forms, self._histories = keys, reviewer, forms, histories

    def check(self, rows: Iterable[Submission]) -> Batch:
        batch, decided, refused = Batch(self._reviewer.name), dict[str, tuple[Submission, Record]](), set[str]()
        for row in rows:
            key = self._keys.find(row) or row.key
            try:
                remarks = self._add(row, self._line_states.get(key), batch, decided)
                batch.warnings += [Problem(row.position, "sheet", remark, Severity.WARNING) for remark in remarks]
            except VoicebakeError as error:
                batch.refusals.append(Problem(row.position, "sheet", str(error)))
                refused.add(key)
        # Of two rows about one line, nobody can tell which was meant.
        batch.records = [record for record in batch.records if record.key not in refused]
        return batch

    def _add(
        self, row: Submission, line_state: LineState | None, batch: Batch, decided: dict[str, tuple[Submission, Record]]
    ) -> list[str]:
        """Returns what the row says that will not be recorded."""
        history = line_state.history if line_state else self._histories.get(row.key, NO_HISTORY)
        own = self._from_the_same_page(row, history)
        if row.decision and any(record.decided_at and record.decided_at >= row.at for record in own):
            batch.already_recorded += 1
            stands = not line_state or (
                row.verdict is Decision.RETAKE or self._standing(row, line_state, row.voiced or "")
            )
            return [] if stands else [f"{_named(row)} has a later decision than this row's, which stands"]
        if not row.decision:
            taken_back = _made_before(row, own)
            batch.records += [_dated(self._reviewer.undo(record), row) for record in taken_back]
            batch.undecided += not taken_back
            others = [head for head in history.heads if row.at and head.stamp == row.stamp and head not in own]
            kept = [f"{_named(row)} is cleared, but {head.by} signed its decision, which stands" for head in others]
            return [*kept, *self._lost_without_a_decision(row, line_state)]
        if not line_state:
            raise GateError(
                f"{_named(row)}: no line has this key, since its source has changed after the export; "
                "clear its decision or export again"
            )
        record = self._record(row, line_state, own)
        first_row, first = decided.setdefault(record.key, (row, record))
        if first_row is not row and first.outcome != record.outcome:
            raise GateError(f"{record.key[:8]} is decided differently in row {first_row.position.line}; keep one")
        if record in history.heads:
            batch.already_recorded += 1
        elif first_row is row:
            batch.records.append(_dated(record, row))
        return list(self._lost_beside(row, line_state, first))

    def _from_the_same_page(self, row: Submission, history: History) -> list[Record]:
        """What this reviewer's other files recorded for the line as this row shows it."""
        return [r for r in history.records if row.at and r.stamp == row.stamp and r.by == self._reviewer.name]

    def _record(self, row: Submission, line_state: LineState, own: Sequence[Record]) -> Record:
        """A new record, or the standing one if it already says what the row says."""
        entry, shown, heads = line_state.entry, stamps.shown_offer(line_state), line_state.history.heads
        label = entry.label.replace(entry.key[:8], entry.key, 1)
        if not row.verdict:
            raise GateError(f"{label}: '{row.decision[:40]}' is not a decision; write approve, reject or nothing")
        text = row.voiced if row.voiced is not None else shown.text if shown else ""
        for name, remark in (("note", row.note), ("override", row.override)):
            _refuse_garbled(remark, f"{label}: the {name}")
        is_as_shown = shown and is_same_text(text, shown.text, self._forms)
        # A reviewer's later word replaces their own earlier one, and nobody else's.
        if not (heads and all(head in own for head in heads)):
            if standing := self._standing(row, line_state, text):
                return self._amended(standing, row, line_state)
            if row.stamp and not stamps.is_current(row.stamp, line_state):
                raise GateError(
                    f"{label} was baked or decided again since the export; clear its decision or export again"
                )
            is_a_new_take = is_as_shown and all(head.decision is Decision.RETAKE for head in heads)
            if not row.stamp and heads and not is_a_new_take:
                raise GateError(
                    f"{label} was decided by {heads[-1].signer}, and this row has no stamp to show that it is newer; "
                    "clear its decision, or export again and keep the column 'stamp'"
                )
        elif not row.override and (standing := self._standing(row, line_state, text)) and standing.override:
            return self._reviewer.annotate(line_state, standing, row.note)
        if row.base and not is_same_base(row.base, entry.line.text, self._forms):
            raise GateError(f"{label}: the base text is not the source's; change base text in the zone file, not here")
        offer = shown if shown and is_as_shown else self._reviewer.offer_for(line_state, text)
        if row.verdict is not Decision.APPROVE:
            # A page sends the wording that it showed. In a sheet, new text beside a rejection may be a suggestion.
            refused = offer if offer.text and (row.at or offer.origin != "edited") else None
            return self._reviewer.reject(line_state, refused, note=row.note, retake=row.verdict is Decision.RETAKE)
        if offer.origin == "edited":
            _refuse_garbled(offer.text, f"{label}: the voiced text")
        return self._reviewer.approve(line_state, offer, note=row.note, override=row.override)

    def _standing(self, row: Submission, line_state: LineState, text: str) -> Record | None:
        heads = line_state.history.heads
        if line_state.entry.passthrough or not heads or line_state.in_conflict or heads[0].decision != row.verdict:
            return None
        head = line_state.verdict or heads[0]
        if row.verdict is Decision.RETAKE and row.stamp:
            # A row that went out after the last retake asks for one more.
            if stamps.is_current(row.stamp, line_state):
                return None
            # A failed line's row offers no text, although its retake records the best attempt.
            text = text or head.voiced or ""
        return head if row.verdict is Decision.REJECT or is_same_text(text, head.voiced or "", self._forms) else None

    def _amended(self, standing: Record, row: Submission, line_state: LineState) -> Record:
        """The same decision again, if the row adds a note to it or an override that it needs."""
        # An old row may repeat a note or a reason that has been replaced since, which must not come back.
        is_current = stamps.is_current(row.stamp, line_state)
        records = [standing] if is_current else line_state.history.records
        note = row.note if all(record.note != canonical(row.note) for record in records) else ""
        override = row.override if is_current or all(r.why != row.override for r in records) else ""
        if standing.decision is not Decision.APPROVE:
            is_amended = note and standing.decision is Decision.REJECT
            return self._reviewer.annotate(line_state, standing, note) if is_amended else standing
        if override:
            offer = self._reviewer.offer_for(line_state, standing.voiced or "")
            record = self._reviewer.approve(line_state, offer, note=note or standing.note, override=override)
            if record.why and (record.why, record.waived) != (standing.why, standing.waived):
                return record
        return self._reviewer.annotate(line_state, standing, note) if note else standing

    def _lost_without_a_decision(self, row: Submission, line_state: LineState | None) -> Iterator[str]:
        if self._is_edited(row, line_state):
            yield "the voiced text is edited but the row has no decision, so it is left out"
        yield from self._lost_base(row, line_state)
        for name, remark in (("note", row.note), ("override", row.override)):
            if remark:
                yield f"the {name} is not recorded, since the row has no decision; write one beside it"

    def _lost_beside(self, row: Submission, line_state: LineState, record: Record) -> Iterator[str]:
        known = (record, *line_state.history.records)
        if row.note and all(other.note != canonical(row.note) for other in known):
            yield "the note is not recorded, since this decision is already made, here or in an earlier row"
        if row.override and all(other.why != row.override for other in known):
            yield "the override is not recorded, since one is kept only with an approval that a check would refuse"
        if record.decision is not Decision.APPROVE and row.voiced != record.voiced and self._is_edited(row, line_state):
            yield f"the edit to the voiced text is not recorded, since the decision is {record.decision}"
        yield from self._lost_base(row, line_state)

    def _lost_base(self, row: Submission, line_state: LineState | None) -> Iterator[str]:
        if line_state and row.base and not is_same_base(row.base, line_state.entry.line.text, self._forms):
            yield "the edit to the base text is not recorded; change base text in the zone file"

    def _is_edited(self, row: Submission, line_state: LineState | None) -> bool:
        history = line_state.history if line_state else NO_HISTORY
        offers = [offer.text for offer in line_state.offers[:1]] if line_state else []
        return is_new_text(row, history, offers, self._forms)


def is_new_text(row: Submission, history: History, offered: Iterable[str], forms: Forms) -> bool:
    """Whether the voiced text is in the row alone: it is not what went out, is not on offer and was never decided."""
    known = (*offered, *(record.voiced or "" for record in history.records))
    if not row.voiced or any(is_same_text(row.voiced, text, forms) for text in known):
        return False
    return stamps.heads_when_offered(row.stamp, row.voiced, history) is None


def _made_before(row: Submission, records: Sequence[Record]) -> list[Record]:
    """The decisions among these that are older than the row, and not yet undone."""
    undone = {earlier for record in records if record.decision is Decision.UNDO for earlier in record.supersedes}
    decisions = (record for record in records if record.decision is not Decision.UNDO and record.id not in undone)
    return [record for record in decisions if (record.decided_at or "") < row.at]


def _dated(record: Record, row: Submission) -> Record:
    return replace(record, stamp=row.stamp, decided_at=row.at) if row.at else record


def _named(row: Submission) -> str:
    """The row in its own words, for when the project may no longer have its line."""
    parts = [row.npc, row.id and f"id {row.id}", row.base and f"'{row.base}'"]
    details = ", ".join(filter(None, parts))
    return (row.key[:32] or "(no key)") + (f" ({details})" if details else "")


def _refuse_garbled(text: str, subject: str) -> None:
    if fault := garbling(text):
        raise GateError(f"{subject} {fault}, and save the file as UTF-8, or a sheet as .xlsx")
