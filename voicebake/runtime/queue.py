"""Lines that wait for the model: bounded, most urgent first, and in order of arrival among equals."""

from bisect import bisect_left, insort
from itertools import count

from voicebake.domain import Entry

_Rank = tuple[int, int, str]


class WorkQueue:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.dropped = capacity, 0
        self._entries: dict[str, tuple[_Rank, Entry]] = {}
        self._ranks: list[_Rank] = []  # least urgent first
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def put(self, entry: Entry, priority: int) -> None:
        """A line that already waits keeps the higher of its priorities. A full queue drops its least urgent line."""
        if entry.key in self._entries:
            if self._entries[entry.key][0][0] >= priority:
                return
            self._remove(entry.key)
        rank = (priority, -next(self._arrivals), entry.key)
        self._entries[entry.key] = rank, entry
        insort(self._ranks, rank)
        if len(self._ranks) > self.capacity:
            self._remove(self._ranks[0][2])
            self.dropped += 1

    def take(self) -> tuple[Entry, int]:
        priority, _, key = self._ranks[-1]
        return self._remove(key), priority

    def remove_zone(self, zone: str) -> list[Entry]:
        """Most urgent first."""
        keys = [key for _, _, key in reversed(self._ranks) if self._entries[key][1].zone.id == zone]
        return [self._remove(key) for key in keys]

    def by_zone(self) -> dict[str, dict[str, int]]:
        zones: dict[str, dict[str, int]] = {}
        for priority, _, key in reversed(self._ranks):
            zones.setdefault(self._entries[key][1].zone.id, {"queued": 0, "priority": priority})["queued"] += 1
        return zones

    def _remove(self, key: str) -> Entry:
        rank, entry = self._entries.pop(key)
        del self._ranks[bisect_left(self._ranks, rank)]
        return entry
