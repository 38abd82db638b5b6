"""Plans each decode step. It never calls the model and never sees a tensor.

Work is a tree. A prompt starts from the longest prefix already in the cache, and the takes of one request stay on one
branch until they choose different tokens, so no token is evaluated twice.

A job is admitted on what it is likely to write. Enough cells are always kept for any one job to run to its cap, and
only the oldest may use those, so a wrong estimate makes the others wait and decoding cannot run out.
"""

import math
from collections import Counter, deque
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, Protocol

from voicebake.engine.slots import Slots
from voicebake.engine.steps import guess, spare_rows

# Enough to find a retry's prompt again.
_MOST_PARKED = 12
# A take runs to about a third of its cap, and those in flight are on average half written.
_LIKELY_SHARE_OF_THE_CAP = 1 / 6
_TURN_MARKERS = 8  # tokens, between the last turn and its reply


class Evaluation(NamedTuple):
    slot: int
    position: int
    token: int
    wants_logits: bool
    sharers: tuple[int, ...] = ()  # other slots whose prompts start the same way


class Prefixes(Protocol):
    """Evaluated prefixes kept between runs."""

    def has(self, tokens: list[int]) -> bool: ...

    def load(self, slot: int, tokens: list[int]) -> bool: ...

    def save(self, slot: int, tokens: list[int]) -> None: ...


@dataclass(eq=False, slots=True)
class Job:
    id: int
    prompt: list[int]
    takes: int
    max_tokens: int
    shared_length: int = 0
    reused: int = 0
    branches: int = 0
    turn: int = 0  # in the order of admission


@dataclass(eq=False, slots=True)
class Branch:
    job: Job
    slot: int
    takes: list[int]
    unevaluated: list[int] = field(default_factory=list)
    guesses: list[int] = field(default_factory=list)  # evaluated ahead of the takes' choice
    has_advanced: bool = False  # so that logits after a wrong guess are passed over


class Scheduler:
    def __init__(self, slots: Slots, step_tokens: int, prefixes: Prefixes | None = None) -> None:
        self._slots, self._step_tokens, self._prefixes = slots, step_tokens, prefixes
        self.waiting: deque[Job] = deque()
        self._reading: Branch | None = None  # one prompt at a time, so that the next can share it
        self._writing: deque[Branch] = deque()
        self._turns = count()

    def fits(self, job: Job) -> bool:
        return len(job.prompt) + job.takes * job.max_tokens <= self._slots.capacity

    def plan(self) -> tuple[list[Evaluation], list[Branch]]:
        """The rows to decode, and the branches that get logits from them, in order."""
        self._save_shared_prefix()
        writers = min(self._make_room_to_write(), self._step_tokens)
        rows, ready = self._read_prompts(self._step_tokens - writers)
        writing = [self._writing.popleft() for _ in range(writers)]
        for branch in writing:
            rows += self._rows(branch, 1)
        ready += writing
        if not (spare := min(spare_rows(len(rows)), self._step_tokens - len(rows))):
            return rows, ready
        spare = min(spare, self._slots.free_cells - self._kept_cells([*self._writing, *ready]) - len(self._writing))
        for index, branch in enumerate(writing if spare > 0 else ()):
            guessed = self._guessed_rows(branch, math.ceil(spare / (writers - index)))
            rows += guessed
            ready += [branch] * len(guessed)
            spare -= len(guessed)
        return rows, ready

    def _guessed_rows(self, branch: Branch, most: int) -> list[Evaluation]:
        job, held = branch.job, self._slots.tokens(branch.slot)
        most, start = min(most, len(job.prompt) + job.max_tokens - len(held)), len(held)
        # The base ends the prompt, and is shorter than the cap.
        branch.guesses = guess(job.prompt[-job.max_tokens - _TURN_MARKERS :], held[len(job.prompt) :], most)
        self._slots.extend(branch.slot, branch.guesses)
        return [Evaluation(branch.slot, start + index, token, True) for index, token in enumerate(branch.guesses)]

    def _read_prompts(self, room: int) -> tuple[list[Evaluation], list[Branch]]:
        """Fills the step with one prompt after another. Each shares what it can, even rows of this same step."""
        rows: list[Evaluation] = []
        ready: list[Branch] = []
        while len(rows) < room:
            if not self._reading and self.waiting:
                self._reading = self._admit(self.waiting[0], rows, ready)
            if not (branch := self._reading):
                break
            rows += self._rows(branch, min(self._readable(branch), room - len(rows)))
            if branch.unevaluated:
                break
            ready.append(branch)
            self._reading = None
        return rows, ready

    def advance(self, branch: Branch, takes_by_token: dict[int, list[int]]) -> bool:
        """Forks the branch for each token chosen. True when that was the last of its job."""
        job = branch.job
        if branch.guesses:
            if list(takes_by_token) == branch.guesses[:1]:
                branch.takes = takes_by_token[branch.guesses.pop(0)]
                return False
            self._slots.trim(branch.slot, self._slots.length(branch.slot) - len(branch.guesses))
        branch.has_advanced = True
        job.branches += len(takes_by_token) - 1
        for index, (token, takes) in enumerate(takes_by_token.items()):
            slot = self._slots.open(branch.slot, self._slots.length(branch.slot)) if index else branch.slot
            self._writing.append(Branch(job, slot, takes, [token]))
        if not job.branches:
            self._slots.park(branch.slot, len(job.prompt))
            if len(self._slots.parked) > _MOST_PARKED:
                self._slots.release(self._slots.parked[0])
        elif not takes_by_token:
            self._slots.release(branch.slot)
        return not job.branches

    def clear(self) -> None:
        self.waiting.clear()
        self._writing.clear()
        self._reading = None
        self._slots.release_all()

    def _rows(self, branch: Branch, most: int) -> list[Evaluation]:
        tokens, branch.unevaluated = branch.unevaluated[:most], branch.unevaluated[most:]
        start = self._slots.length(branch.slot)
        self._slots.extend(branch.slot, tokens)
        last = -1 if branch.unevaluated else len(tokens) - 1
        return [Evaluation(branch.slot, start + index, token, index == last) for index, token in enumerate(tokens)]

    def _readable(self, branch: Branch) -> int:
        """Stops at the end of a shared prefix, so that it can be saved by itself."""
        to_boundary = branch.job.shared_length - self._slots.length(branch.slot)
        return to_boundary if self._prefixes and to_boundary > 0 else len(branch.unevaluated)

    def _save_shared_prefix(self) -> None:
        if self._prefixes and (branch := self._reading):
            length = branch.job.shared_length
            if length and self._slots.length(branch.slot) == length:
                self._prefixes.save(branch.slot, branch.job.prompt[:length])

    def _admit(self, job: Job, planned: list[Evaluation], read: list[Branch]) -> Branch | None:
        # The last token is always evaluated: its logits are not kept.
        source, reused = self._slots.longest_match(job.prompt[:-1])
        shared = job.prompt[: job.shared_length]
        on_disk = self._prefixes is not None and reused < len(shared) and self._prefixes.has(shared)
        if on_disk:
            source, reused = None, 0
        if not self._make_room(job, source, reused, [*self._writing, *read]):
            return None
        slot = self._slots.open(source, reused)
        for index, row in enumerate(planned):
            if row.position < reused and source in (row.slot, *row.sharers):
                planned[index] = row._replace(sharers=(*row.sharers, slot))
        if on_disk and self._prefixes and self._prefixes.load(slot, shared):
            self._slots.extend(slot, shared)
            reused = len(shared)
        self.waiting.popleft()
        job.reused, job.branches, job.turn = reused, 1, next(self._turns)
        return Branch(job, slot, list(range(job.takes)), job.prompt[reused:])

    def _worst_cases(self, branches: list[Branch]) -> list[int]:
        """For each job, the cells that it would still write if every take forked and ran to its cap."""
        cells = Counter[Job]()
        for branch in branches:
            written = max(self._slots.length(branch.slot) - len(branch.job.prompt), 0)
            cells[branch.job] += len(branch.takes) * (branch.job.max_tokens - written)
        return list(cells.values())

    def _kept_cells(self, writing: list[Branch]) -> int:
        """For the prompt that is being read, and for any one job to run to its cap."""
        reading = [self._reading] if self._reading else []
        return max(self._worst_cases([*writing, *reading]), default=0) + sum(len(b.unevaluated) for b in reading)

    def _make_room_to_write(self) -> int:
        """How many branches, from the front of the queue, may write in this step."""
        kept = self._kept_cells([*self._writing])
        while self._slots.free_cells < kept + len(self._writing) and self._slots.parked:
            self._slots.release(self._slots.parked[0])
        if (spare := self._slots.free_cells - kept) >= len(self._writing):
            return len(self._writing)
        self._writing = deque(sorted(self._writing, key=lambda branch: branch.job.turn))
        return max(spare, sum(branch.job is self._writing[0].job for branch in self._writing))

    def _make_room(self, job: Job, source: int | None, reused: int, active: list[Branch]) -> bool:
        slots = job.takes + sum(len(branch.takes) - 1 for branch in active)
        *others, largest = sorted([*self._worst_cases(active), job.takes * job.max_tokens])
        cells = len(job.prompt) - reused + largest + max(round(sum(others) * _LIKELY_SHARE_OF_THE_CAP), len(active))
        # The source gives way last, and only down to the part that is reused.
        while self._slots.free_slots < slots or self._slots.free_cells < cells:
            if spare := [slot for slot in self._slots.parked if slot != source]:
                self._slots.release(spare[0])
            elif not active and source is not None and self._slots.length(source) > reused:
                self._slots.parked.remove(source)
                self._slots.park(source, reused)
            else:
                return False
        return True
