"""What the ledger and the sources show about who was renamed to whom."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from voicebake.domain import Entry
from voicebake.review.ledger.records import History, Record


class Speaker(NamedTuple):
    zone: str
    npc: str

    @classmethod
    def of(cls, entry: Entry) -> "Speaker":
        return cls(entry.zone.id, entry.npc.id)

    @classmethod
    def in_record(cls, record: Record) -> "Speaker":
        return cls(record.zone, record.npc)


class Speakers:
    def __init__(self, histories: Iterable[History], entries: Iterable[Entry]) -> None:
        self._says: dict[Speaker, set[str]] = {}
        for entry in entries:
            texts = self._says.setdefault(Speaker.of(entry), set())
            if not entry.passthrough:
                texts.add(entry.line.text)
        self._said: dict[Speaker, set[str]] = defaultdict(set)
        self._first_decided: dict[Speaker, str] = {}
        self._last_decided: dict[Speaker, str] = {}
        for record in sorted((r for history in histories for r in history.records), key=lambda record: record.at):
            self._said[speaker := Speaker.in_record(record)].add(record.base)
            self._first_decided.setdefault(speaker, record.at)
            self._last_decided[speaker] = record.at

    def shared(self, old: Speaker, new: Speaker) -> int:
        """How many of the texts that were decided for one the other says now."""
        return len(self._said[old] & self._says[new])

    def may_have_become(self, old: Speaker, new: Speaker) -> bool:
        """Two that were reviewed side by side are two people, unless they are one NPC on two branches."""
        if old in self._says:
            return old == new
        were_side_by_side = new in self._first_decided and self._first_decided[new] < self._last_decided[old]
        return not were_side_by_side or 2 * self.shared(old, new) > max(len(self._said[old]), len(self._says[new]))
