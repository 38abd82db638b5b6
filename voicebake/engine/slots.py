"""Counts sequence ids and KV cells. llama.cpp owns the cache; this only knows what is in it."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Protocol


class Memory(Protocol):
    def share(self, source: int, target: int, length: int) -> None: ...

    def trim(self, slot: int, length: int) -> None: ...


class Slots:
    """A cell that several slots share is counted once. A parked slot waits for a prompt that starts like it."""

    def __init__(self, memory: Memory, slots: int, cells: int) -> None:
        self._memory, self.capacity = memory, cells
        self._free = list(reversed(range(slots)))
        self._tokens: dict[int, list[int]] = {}
        self._cells: dict[int, list[int]] = {}
        self._holders: Counter[int] = Counter()
        self._cell_ids = count()
        self.parked: list[int] = []  # oldest first

    @property
    def free_slots(self) -> int:
        return len(self._free)

    @property
    def free_cells(self) -> int:
        return self.capacity - len(self._holders)

    def length(self, slot: int) -> int:
        return len(self._tokens[slot])

    def tokens(self, slot: int) -> Sequence[int]:
        return self._tokens[slot]

    def longest_match(self, tokens: list[int]) -> tuple[int | None, int]:
        matches = ((slot, common_length(held, tokens)) for slot, held in self._tokens.items())
        return max(matches, key=lambda match: match[1], default=(None, 0))

    def open(self, source: int | None = None, length: int = 0) -> int:
        """A new slot that shares the first `length` cells of `source`."""
        slot = self._free.pop()
        self._tokens[slot], self._cells[slot] = [], []
        if source is not None and length:
            self._memory.share(source, slot, length)
            self._tokens[slot], self._cells[slot] = self._tokens[source][:length], self._cells[source][:length]
            self._holders.update(self._cells[slot])
        return slot

    def extend(self, slot: int, tokens: Sequence[int]) -> None:
        cells = [next(self._cell_ids) for _ in tokens]
        self._tokens[slot] += tokens
        self._cells[slot] += cells
        self._holders.update(cells)

    def park(self, slot: int, length: int) -> None:
        self.trim(slot, length)
        self.parked.append(slot)

    def release(self, slot: int) -> None:
        self.trim(slot, 0)
        del self._tokens[slot], self._cells[slot]
        if slot in self.parked:
            self.parked.remove(slot)
        self._free.append(slot)

    def release_all(self) -> None:
        for slot in list(self._tokens):
            self.release(slot)

    def trim(self, slot: int, length: int) -> None:
        self._memory.trim(slot, length)
        for cell in self._cells[slot][length:]:
            self._holders[cell] -= 1
            if not self._holders[cell]:
                del self._holders[cell]
        del self._tokens[slot][length:], self._cells[slot][length:]


def common_length(first: Sequence[int], second: Sequence[int]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
