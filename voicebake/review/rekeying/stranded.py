"""Matches decisions whose key no longer exists to the lines that they may be about.

Review offers the closest match again. `carry` takes the same matches, and keeps those that it can prove.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, islice

from voicebake.domain import Entry
from voicebake.review.ledger.records import Decision, History, Record
from voicebake.review.rekeying.likeness import FormerSecrets, clues, similarity
from voicebake.review.rekeying.speakers import Speaker

Said = tuple[str, str, str | None]  # kind, base and tell
Place = Callable[[Speaker], object]

# What a match still shares, closest first: after a new seed, a new zone id, a new NPC id, then both.
PLACES: tuple[Place, ...] = (lambda s: s, lambda s: s.npc, lambda s: s.zone, lambda _: None)
_MOST_COMPARED = 8


def said_in(record: Record) -> Said:
    return record.kind, record.base, record.tell


def said_by(entry: Entry) -> Said:
    return entry.line.kind, entry.line.text, entry.tell


class Stranded:
    def __init__(self, histories: Mapping[str, History], entries: Sequence[Entry], secrets: FormerSecrets) -> None:
        self._histories, self._secrets = histories, secrets
        live_keys = {entry.key for entry in entries}
        latest = (history.latest for key, history in histories.items() if key not in live_keys)
        self.records = sorted(filter(None, latest), key=lambda record: record.at, reverse=True)
        self._by_text: dict[tuple[object, ...], list[Record]] = defaultdict(list)
        self._by_id: dict[tuple[object, ...], Record] = {}
        self._reworded: dict[tuple[object, ...], list[Record]] = defaultdict(list)
        self._by_clue: dict[tuple[object, ...], list[Record]] = defaultdict(list)
        still_said = {(Speaker.of(entry), entry.line.text) for entry in entries} if self.records else set()
        for record in self.records:
            speaker = Speaker.in_record(record)
            for place in PLACES:
                self._by_text[said_in(record), place, place(speaker)].append(record)
            role = (speaker, record.kind, record.tell)
            if not histories[record.key].verdict:
                continue
            if record.line:
                self._by_id.setdefault((role, record.line), record)
            elif record.decision is Decision.APPROVE and (speaker, record.base) not in still_said:
                self._reworded[role].append(record)
                for clue in clues(record.base):
                    self._by_clue[role, clue].append(record)

    def of_same_text(self, entry: Entry, place: Place) -> Sequence[Record]:
        """The decisions on this line's text and tell by a speaker who shares this place, newest first."""
        return self._by_text.get((said_by(entry), place, place(Speaker.of(entry))), ())

    def earlier_decision(self, entry: Entry) -> Record | None:
        """By the same text (a new seed, tier or id), then by line id, then by similar text of the same NPC."""
        for record in chain.from_iterable(self.of_same_text(entry, place) for place in PLACES):
            if self._histories[record.key].verdict and not self._secrets.held_in(record):
                return record
        role = (Speaker.of(entry), entry.line.kind, entry.tell)
        reworded = self._by_id.get((role, entry.line.id)) or self._most_similar(role, entry.line.text)
        if reworded and not (self._secrets.held_in(reworded) or self._secrets.may_have_been(reworded.base)):
            return reworded
        return None

    def _most_similar(self, role: tuple[object, ...], text: str) -> Record | None:
        """Comparing is slow, so only the records that share the text's rarest clues are compared."""
        if role not in self._reworded:
            return None
        sharing = sorted((self._by_clue.get((role, clue), []) for clue in clues(text)), key=len)
        candidates: dict[Record, None] = {}
        for record in islice(chain(*sharing, self._reworded[role]), _MOST_COMPARED**2):
            if len(candidates) < _MOST_COMPARED:
                candidates[record] = None
        score, best = max(((similarity(r.base, text), r) for r in candidates), key=lambda pair: pair[0])
        return best if score else None
