"""Matches decisions whose key no longer exists to the lines that they were about."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from difflib import SequenceMatcher

from voicebake.domain import Entry
from voicebake.review.records import Decision, History, Record

_SIMILAR = 0.6
_MOST_COMPARED = 40


class Stranded:
    def __init__(self, histories: Mapping[str, History], live_keys: Container[str]) -> None:
        verdicts = (history.verdict for key, history in histories.items() if key not in live_keys)
        self.records = sorted(filter(None, verdicts), key=lambda record: record.at, reverse=True)
        self._by_text: dict[tuple[str, str | None, str], list[Record]] = defaultdict(list)
        self._by_speaker: dict[tuple[str, str, str, str | None], list[Record]] = defaultdict(list)
        for record in self.records:
            self._by_text[record.kind, record.tell, record.base].append(record)
            self._by_speaker[record.zone, record.npc, record.kind, record.tell].append(record)

    def earlier_decision(self, entry: Entry) -> Record | None:
        """By the same text (a new seed, tier or id), then by line id, then by similar text of the same NPC."""
        line = entry.line
        if same_text := self._by_text.get((line.kind, entry.tell, line.text)):
            return max(same_text, key=lambda r: (r.npc == entry.npc.id) + (r.zone == entry.zone.id))
        own = self._by_speaker.get((entry.zone.id, entry.npc.id, line.kind, entry.tell), [])
        if line.id and (same_id := next((record for record in own if record.line == line.id), None)):
            return same_id
        return _most_similar(
            line.text, (r for r in own[:_MOST_COMPARED] if not r.line and r.decision is Decision.APPROVE)
        )


def _most_similar(text: str, records: Iterable[Record]) -> Record | None:
    words = text.split()[:80]
    scored = [(SequenceMatcher(None, record.base.split()[:80], words).ratio(), record) for record in records]
    ratio, record = max(scored, key=lambda pair: pair[0], default=(0, None))
    return record if ratio >= _SIMILAR else None
