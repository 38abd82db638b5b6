"""Matches decisions whose key no longer exists to the lines that they were about."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain, islice

from voicebake.domain import Entry
from voicebake.language.text import wording
from voicebake.plan.secrets import Secrets
from voicebake.review.ledger.records import Decision, History, Record

_SIMILAR_WORDS, _SIMILAR_LETTERS = 0.6, 0.8
_MOST_COMPARED = 8
# One typo changes most of a short line's words, so there the letters count too.
_SHORT_WORDS = 4

Key = tuple[str | None, ...]


class Stranded:
    def __init__(self, histories: Mapping[str, History], entries: Sequence[Entry], secrets: Secrets) -> None:
        live_keys = {entry.key for entry in entries}
        verdicts = (history.verdict for key, history in histories.items() if key not in live_keys)
        # A line that was made secret strands its decision, which must not turn up beside another line.
        shown = (r for r in verdicts if r and not (secrets.found_in(r.base) or secrets.found_in(r.voiced or "")))
        self.records = sorted(shown, key=lambda record: record.at, reverse=True)
        self._by_text: dict[Key, Record] = {}
        self._by_id: dict[Key, Record] = {}
        self._reworded: dict[Key, list[Record]] = defaultdict(list)
        self._by_clue: dict[Key, list[Record]] = defaultdict(list)
        still_said = {(e.zone.id, e.npc.id, e.line.text) for e in entries} if self.records else set()
        for record in self.records:
            for place in _places(record.zone, record.npc):
                self._by_text.setdefault((*place, record.kind, record.tell, record.base), record)
            speaker = (record.zone, record.npc, record.kind, record.tell)
            if record.line:
                self._by_id.setdefault((*speaker, record.line), record)
            elif record.decision is Decision.APPROVE and (record.zone, record.npc, record.base) not in still_said:
                self._reworded[speaker].append(record)
                for clue in _clues(record.base):
                    self._by_clue[*speaker, clue].append(record)

    def earlier_decision(self, entry: Entry) -> Record | None:
        """By the same text (a new seed, tier or id), then by line id, then by similar text of the same NPC."""
        line, speaker = entry.line, (entry.zone.id, entry.npc.id, entry.line.kind, entry.tell)
        for place in _places(entry.zone.id, entry.npc.id):
            if same_text := self._by_text.get((*place, line.kind, entry.tell, line.text)):
                return same_text
        return self._by_id.get((*speaker, line.id)) or self._most_similar(speaker, line.text)

    def _most_similar(self, speaker: Key, text: str) -> Record | None:
        """Comparing is slow, so only the records that share the text's rarest clues are compared."""
        if speaker not in self._reworded:
            return None
        sharing = sorted((self._by_clue.get((*speaker, clue), []) for clue in _clues(text)), key=len)
        candidates: dict[Record, None] = {}
        for record in islice(chain(*sharing, self._reworded[speaker]), _MOST_COMPARED**2):
            if len(candidates) < _MOST_COMPARED:
                candidates[record] = None
        score, best = max(((_similarity(r.base, text), r) for r in candidates), key=lambda pair: pair[0])
        return best if score else None


def _places(zone: str, npc: str) -> tuple[Key, ...]:
    """The closest match first."""
    return (zone, npc), (None, npc), (zone, None), (None, None)


def _clues(text: str) -> list[str]:
    words = (plain := wording(text)).split()
    letter_pairs = [plain[start : start + 2] for start in range(len(plain))] if len(words) <= _SHORT_WORDS else []
    return list(dict.fromkeys([*words, *letter_pairs]))


def _similarity(old: str, new: str) -> tuple[float, ...]:
    """Empty for unlike texts."""
    words = SequenceMatcher(None, old.split()[:80], new.split()[:80]).ratio()
    letters = SequenceMatcher(None, old[:400], new[:400])
    is_short = len(new.split()) <= _SHORT_WORDS
    is_alike = words >= _SIMILAR_WORDS or (is_short and letters.ratio() >= _SIMILAR_LETTERS)
    return (words, letters.quick_ratio()) if is_alike else ()
