"""Which lines a reviewer sees, and in what order."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voicebake.domain import Kind, State
from voicebake.language.text import straighten
from voicebake.review.line_state import LineState
from voicebake.review.priority import priority

FILTERS: dict[str, Callable[[LineState], bool]] = {
    "undecided": lambda s: s.awaits_review,
    "warnings": lambda s: s.awaits_review and s.risk >= 1,
    "failed": lambda s: s.state is State.FAILED,
    "unchanged": lambda s: s.unchanged,
    "tells": lambda s: s.awaits_review and bool(s.entry.line.tell_states),
    "dialogue": lambda s: s.awaits_review and s.entry.line.kind is Kind.DIALOGUE,
    "behaviors": lambda s: s.awaits_review and s.entry.line.kind is Kind.BEHAVIOR,
    "decided": lambda s: not s.is_undecided,
}

Family = tuple[str, ...]


@dataclass(frozen=True)
class View:
    by_npc: bool = False
    filter: str = "undecided"
    search: str = ""

    def arrange(self, line_states: Iterable[LineState]) -> list[LineState]:
        chosen = [s for s in line_states if FILTERS[self.filter](s) and (not self.search or self._matches(s))]
        return chosen if self.by_npc else riskiest_first(chosen)

    def _matches(self, line_state: LineState) -> bool:
        entry = line_state.entry
        fields = (
            entry.npc.name,
            entry.npc.id,
            entry.line.text,
            line_state.voiced,
            *entry.line.ids,
            entry.line.access,
            entry.tell,
        )
        text = straighten(" ".join(filter(None, fields))).casefold()
        return all(word in text or entry.key.startswith(word) for word in straighten(self.search).casefold().split())


def family_of(line_state: LineState) -> Family:
    entry, line = line_state.entry, line_state.entry.line
    return entry.zone.id, entry.npc.id, line.kind, line.text, line.access, line.trust


def by_family(line_states: Iterable[LineState]) -> dict[Family, list[LineState]]:
    families = defaultdict(list)
    for line_state in line_states:
        families[family_of(line_state)].append(line_state)
    return families


def riskiest_first(line_states: Iterable[LineState]) -> list[LineState]:
    """A line's tell variants stay together, at the place of the riskiest."""
    families = by_family(line_states).values()
    ranked = sorted(families, key=lambda family: max(priority(s).rank for s in family), reverse=True)
    return [line_state for family in ranked for line_state in family]
