"""A ledger record, and what a line's records add up to."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from voicebake.domain import Signals
from voicebake.language.text import wording

LEDGER_VERSION = 1


class Decision(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    RETAKE = "retake"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Waiver:
    """One finding that a person approved a text in spite of."""

    code: str
    message: str
    words: str = ""  # those that it is about, unless that is the whole text

    def is_like(self, other: "Waiver") -> bool:
        """Whether both name one finding. The words still tell after an upgrade has reworded the message."""
        return self.code == other.code and (self.message == other.message or "" != self.words == other.words)

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One decision on one line. Fields are in the order that reads best in a diff."""

    decision: Decision
    npc: str
    line: str | None = None
    tell: str | None = None
    base: str
    voiced: str | None = None
    by: str
    at: str
    note: str | None = None
    override: str | None = None
    waived: tuple[Waiver, ...] | None = None
    edited: bool = False
    # Earlier releases read past these three, so they need no new version.
    warned: tuple[Waiver, ...] = ()  # the warnings on an edit
    reason: str | None = None  # given for an edit that had warnings, and needed no override
    passed_over: tuple[str, ...] = ()  # the other takes, where a person chose
    zone: str
    kind: str
    # Release 0.1.0 did not write these three. It reads past them, so they need no new version.
    culture: str | None = None
    access: str | None = None
    trust: str | None = None
    key: str
    model: str | None = None
    fingerprint: str | None = None
    entailment: tuple[float, float] | None = None
    judge: str | None = None
    clearance: str | None = None  # holds only for the text and the rules that it was made from
    id: str
    supersedes: tuple[str, ...] = ()
    carried_from: str | None = None  # the id of the same decision under an earlier key
    first_by: str | None = None  # who made a carried decision
    # For a decision from an exported page: what the page offered, and the time there.
    stamp: str | None = None
    decided_at: str | None = None
    version: int = LEDGER_VERSION

    @property
    def waivers(self) -> tuple[Waiver, ...] | None:
        """What its override waives. None for an old override that names no findings, which waives all that it can."""
        return self.waived if self.override else ()

    @property
    def why(self) -> str | None:
        """The reason that was given for the approval, whether or not it overrode anything."""
        return self.override or self.reason

    @property
    def signals(self) -> Signals:
        return Signals(entailment=self.entailment, judge=self.judge)

    @property
    def outcome(self) -> tuple[Decision, str | None]:
        """Equal for two records that serve the same text."""
        return self.decision, self.voiced if self.decision is Decision.APPROVE else None

    @property
    def signer(self) -> str:
        return f"{self.first_by} (carried by {self.by})" if self.first_by else self.by


def new_id() -> str:
    return secrets.token_hex(8)


class History:
    """One key's records. Only `supersedes` orders them, since merges shuffle lines and clocks differ."""

    __slots__ = ("_live", "_void", "elsewhere", "heads", "records")

    def __init__(
        self, records: Sequence[Record] = (), elsewhere: Sequence[Record] = (), void: frozenset[str] = frozenset()
    ) -> None:
        """`elsewhere` has the records under the line's other keys. `void` names carried ones that lost their source."""
        self.records, self.elsewhere, self._void = sorted(records, key=_by_time), elsewhere, void
        known = [*self.records, *sorted(elsewhere, key=_by_time)] if elsewhere else self.records
        undone = {undone for record in known if record.decision is Decision.UNDO for undone in record.supersedes}
        live = [r for r in known if r.decision is not Decision.UNDO and r.id not in undone and r.id not in void]
        self._live, self.heads = live, _not_superseded(live)
        if elsewhere:
            self._live = [record for record in live if record not in elsewhere]
            # Another key's decision can compete here, but is served here only once it is carried.
            if not self.in_conflict:
                self.heads = [record for record in self.heads if record not in elsewhere]

    def adding(self, record: Record) -> "History":
        return History([*self.records, record], self.elsewhere, self._void)

    @property
    def latest(self) -> Record | None:
        """The verdict, or else this key's newest retake or competing decision."""
        return self.verdict or next((head for head in reversed(self.heads) if head not in self.elsewhere), None)

    @property
    def in_conflict(self) -> bool:
        return len(self.heads) > 1 and len({record.outcome for record in self.heads}) > 1

    @property
    def verdict(self) -> Record | None:
        """The approval or rejection that stands."""
        if not self.heads or self.in_conflict or self.heads[0].decision is Decision.RETAKE:
            return None
        return self.heads[0] if len(self.heads) == 1 else max(self.heads, key=lambda record: bool(record.override))

    @property
    def retakes(self) -> int:
        return sum(record.decision is Decision.RETAKE for record in self._live)

    @property
    def refused(self) -> frozenset[str]:
        return frozenset(wording(r.voiced) for r in self._live if r.voiced and r.decision is not Decision.APPROVE)

    def turned_down(self, decision: Decision) -> list[str]:
        """The texts that were rejected, or those that were sent back for a retake."""
        return [record.voiced for record in self._live if record.voiced and record.decision is decision]


def _by_time(record: Record) -> tuple[str, str]:
    return record.at, record.id


def _not_superseded(live: Sequence[Record]) -> list[Record]:
    """A carried record and its source are one decision: what replaces either replaces both, and the first is listed."""
    if len(live) < 2:
        return list(live)
    sources = {record.id: record.carried_from for record in live if record.carried_from}

    def origin(record_id: str) -> str:
        for _ in sources:
            record_id = sources.get(record_id, record_id)
        return record_id

    superseded = {origin(earlier) for r in live for earlier in r.supersedes if origin(earlier) != origin(r.id)}
    heads: dict[str, Record] = {}
    for record in live:
        if origin(record.id) not in superseded:
            heads.setdefault(origin(record.id), record)
    return list(heads.values())


NO_HISTORY = History()
