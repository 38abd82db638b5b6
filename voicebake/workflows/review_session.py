"""One sitting of review: the queue, the place in it, and decisions that are saved as they are made."""

import time
from collections.abc import Sequence
from dataclasses import replace

from voicebake.language.text import canonical
from voicebake.review.ledger.records import Record
from voicebake.review.line_state import LineState
from voicebake.review.priority import is_low_risk
from voicebake.review.queue import FILTERS, View, by_family, family_of
from voicebake.review.signoff.decisions import Reviewer
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey

_PACE_WINDOW = 30


class ReviewSession:
    def __init__(self, project: Project, zones: Sequence[str], reviewer: Reviewer, *, by_npc: bool = False) -> None:
        self.reviewer, self.title = reviewer, ", ".join(zones) or "every hub"
        self._project = project
        self._entries = [entry for entry in project.catalogue.entries(zones) if not entry.passthrough]
        self._cache_seen = self._cache_state()
        self._line_states = {line_state.entry.key: line_state for line_state in survey(project, self._entries)}
        self._families = by_family(self._line_states.values())
        self._steps: list[list[Record]] = []
        self._times = [time.monotonic()]
        self.notes: dict[str, str] = {}  # by key, each waiting for its line's decision
        self.drafts: dict[str, str] = {}  # by key: edits that were left without a decision
        self.held_back: set[str] = set()  # keys that were unticked on a page of low-risk lines
        self.total = len(self._line_states)
        self.undecided = sum(line_state.is_undecided for line_state in self._line_states.values())
        self.set_view(View(by_npc))

    @property
    def current(self) -> LineState | None:
        return self.queue[self.place] if self.place < len(self.queue) else None

    @property
    def made(self) -> list[Record]:
        return [record for step in self._steps for record in step]

    @property
    def unfinished(self) -> int:
        """How many lines have a note or an edit that no decision holds."""
        return len({*self.drafts, *(key for key, note in self.notes.items() if note)})

    @property
    def pace(self) -> float | None:
        """Lines a minute, over the latest decisions."""
        steps = self._steps[-_PACE_WINDOW:]
        seconds = self._times[-1] - self._times[-len(steps) - 1]
        return 60 * sum(map(len, steps)) / max(seconds, 1) if len(steps) > 1 else None

    def set_view(self, view: View) -> None:
        self.view, self.queue, self.place = view, view.arrange(self._line_states.values()), 0

    def next_filter(self) -> None:
        names = list(FILTERS)
        self.set_view(replace(self.view, filter=names[(names.index(self.view.filter) + 1) % len(names)]))

    def move(self, step: int) -> None:
        if self.current is None and step > 0:
            self.set_view(self.view)
        else:
            self.place = max(0, self.place + step)

    def relatives(self, line_state: LineState) -> list[LineState]:
        return [other for other in self._families[family_of(line_state)] if other is not line_state]

    def low_risk(self) -> list[LineState]:
        in_turn, set_aside = self.queue[self.place :] + self.queue[: self.place], {*self.held_back, *self.drafts}
        return [s for s in in_turn if is_low_risk(s) and s.entry.key not in set_aside]

    def add_note(self, line_state: LineState, note: str) -> None:
        """It joins the decision that stands, or else the next one."""
        if not (verdict := line_state.verdict):
            self.notes[line_state.entry.key] = canonical(note)
        elif note:
            self.decide([self.reviewer.annotate(line_state, verdict, note)])

    def decide(self, records: Sequence[Record]) -> None:
        if not records:
            return
        records = [replace(record, note=record.note or self.notes.get(record.key) or None) for record in records]
        self._save(records)
        for record in records:
            self.notes.pop(record.key, None)
            self.drafts.pop(record.key, None)
        self._steps.append(list(records))
        self._times.append(time.monotonic())
        decided = {record.key for record in records}
        while self.current and (self.current.entry.key in decided or not FILTERS[self.view.filter](self.current)):
            self.place += 1

    def undo(self) -> int:
        """Takes back the last decision or page, and returns how many lines that was."""
        if not self._steps:
            return 0
        records = self._steps[-1]
        self._save([self.reviewer.undo(record) for record in records])
        del self._steps[-1], self._times[-1]
        keys = [line_state.entry.key for line_state in self.queue]
        if records[0].key in keys:
            self.place = keys.index(records[0].key)
        else:
            self.queue.insert(self.place, self._line_states[records[0].key])
        return len(records)

    def take_in_new_lines(self) -> int:
        """Adds what a running bake has finished. Text that is already on offer never changes under the reviewer."""
        if (state := self._cache_state()) == self._cache_seen:
            return 0
        self._cache_seen = state
        unbaked = [s.entry for s in self._line_states.values() if s.is_undecided and not s.awaits_review]
        arrived = []
        for fresh in survey(self._project, unbaked) if unbaked else ():
            if fresh.awaits_review:
                known = self._line_states[fresh.entry.key]
                known.stored, known.is_current, known.history = fresh.stored, fresh.is_current, fresh.history
                arrived.append(known)
        self.queue += self.view.arrange(arrived)
        return len(arrived)

    def _cache_state(self) -> int:
        path = self._project.cache_path
        return path.stat().st_mtime_ns if path.exists() else 0

    def _save(self, records: Sequence[Record]) -> None:
        self._project.ledger.append(records)
        for record in records:
            line_state = self._line_states[record.key]
            self.undecided -= line_state.is_undecided
            line_state.history = line_state.history.adding(record)
            self.undecided += line_state.is_undecided
