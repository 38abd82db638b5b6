"""Which lines a reviewer sees, and in what order."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voicebake.domain import Kind, State
from voicebake.review.standing import Standing
from voicebake.text import straighten

# Any finding adds at least 1 to a line's risk. The rest is the entailment model's doubt.
LOW_RISK = 0.5

FILTERS: dict[str, Callable[[Standing], bool]] = {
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

    def arrange(self, standings: Iterable[Standing]) -> list[Standing]:
        """A line's tell variants stay together, at the place of the riskiest."""
        chosen = [s for s in standings if FILTERS[self.filter](s) and (not self.search or self._matches(s))]
        if self.by_npc:
            return chosen
        families = by_family(chosen).values()
        return [s for family in sorted(families, key=lambda family: -max(s.risk for s in family)) for s in family]

    def _matches(self, standing: Standing) -> bool:
        entry = standing.entry
        fields = (
            entry.npc.name,
            entry.npc.id,
            entry.line.text,
            standing.voiced,
            entry.line.id,
            entry.line.access,
            entry.tell,
        )
        text = straighten(" ".join(filter(None, fields))).casefold()
        return all(word in text or entry.key.startswith(word) for word in straighten(self.search).casefold().split())


def family_of(standing: Standing) -> Family:
    entry, line = standing.entry, standing.entry.line
    return entry.zone.id, entry.npc.id, line.kind, line.text, line.access, line.trust


def by_family(standings: Iterable[Standing]) -> dict[Family, list[Standing]]:
    families = defaultdict(list)
    for standing in standings:
        families[family_of(standing)].append(standing)
    return families


def is_low_risk(standing: Standing) -> bool:
    return standing.state is State.PENDING and standing.risk < LOW_RISK
