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


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """Fields are in the order that reads best in a diff."""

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
    edited: bool = False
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
    version: int = LEDGER_VERSION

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

    __slots__ = ("_live", "heads", "records")

    def __init__(self, records: Sequence[Record] = ()) -> None:
        self.records = sorted(records, key=lambda record: (record.at, record.id))
        undone = {undone for record in records if record.decision is Decision.UNDO for undone in record.supersedes}
        self._live = [r for r in self.records if r.decision is not Decision.UNDO and r.id not in undone]
        superseded = {earlier for record in self._live for earlier in record.supersedes}
        self.heads = [record for record in self._live if record.id not in superseded]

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


NO_HISTORY = History()
