"""Proves the culture and tiers of a record that does not store them, by computing its key again."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import NamedTuple

import xxhash

from voicebake.domain import Access, Entry, Trust
from voicebake.keys import key_bytes
from voicebake.review.ledger.records import Record

# Each search that fails halves the next, so a ledger that nothing can prove still costs little.
_FIRST_SEARCH, _SHORTEST_SEARCH = 1 << 20, 128
# No UTF-8 holds these bytes, so they show where a key's seed stands.
_SEED_MARKER = b"\xff" * 8


class Audience(NamedTuple):
    """The parts of a key that a rename leaves alone, beside the text, the kind and the tell."""

    culture: str
    access: str
    trust: str

    @classmethod
    def of(cls, entry: Entry) -> "Audience":
        return cls(entry.npc.culture, entry.line.access, entry.line.trust)


class OldKeys:
    """A key has 128 bits, so any seed and audience that give it are the ones that it was made from."""

    def __init__(self, seeds: Iterable[int], cultures: Iterable[str]) -> None:
        self._seeds = list(dict.fromkeys(seeds))
        self._every_audience = [Audience(*parts) for parts in product(cultures, Access, Trust)]
        self._reach = _FIRST_SEARCH

    def audience_of(self, record: Record, likely: Collection[Audience]) -> Audience | None:
        if record.culture and record.access and record.trust:
            return Audience(record.culture, record.access, record.trust)
        for audiences in (likely, self._every_audience):
            if found := next((a for a in audiences if _seed_among(self._seeds, record, a) is not None), None):
                return found
        return None

    def search(self, record: Record, likely: Collection[Audience]) -> None:
        """Tries the small numbers that people pick as seeds, and keeps one that fits."""
        for audience in likely:
            if (seed := _seed_among(range(self._reach), record, audience)) is not None:
                self._seeds.append(seed)
                return
            self._reach = max(self._reach // 2, _SHORTEST_SEARCH)


def _seed_among(seeds: Iterable[int], record: Record, audience: Audience) -> int | None:
    head, _, tail = key_bytes(
        int.from_bytes(_SEED_MARKER),
        zone=record.zone,
        npc=record.npc,
        kind=record.kind,
        base=record.base,
        tell=record.tell,
        **audience._asdict(),
    ).partition(_SEED_MARKER)
    key_of, key = xxhash.xxh3_128_hexdigest, record.key
    return next((seed for seed in seeds if key_of(head + seed.to_bytes(8, "little") + tail) == key), None)
