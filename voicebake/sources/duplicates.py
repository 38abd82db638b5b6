"""What is written twice: an error for an id, and one line for a text."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from voicebake.domain import Affect, Line, Position, Tell
from voicebake.errors import Problem


class Duplicates:
    """Reports the second use of anything, naming both places."""

    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems
        self._first: dict[Hashable, Position] = {}

    def note(self, value: Hashable, position: Position, what: str, advice: str = "rename one") -> None:
        if value in self._first:
            message = f"{what} is used twice, here and at {self._first[value]}; {advice}"
            self._problems.append(Problem(position, "duplicate", message))
        self._first.setdefault(value, position)


def refuse_repeats_without_ids(lines: Iterable[Line], npc: str, problems: list[Problem]) -> None:
    """In a zone file, such a repeat can only be a slip."""
    repeats, advice = Duplicates(problems), "the two would share one key, so remove one or give each an id"
    for group in _by_key(lines):
        if len(group) > 1 and not all(line.id for line in group):
            for line in group:
                repeats.note(group[0], line.position, f"this line of {npc}", advice)


def merged(lines: Iterable[Line]) -> list[Line]:
    """One NPC's lines, with those that share a key made one."""
    return [group[0] if len(group) == 1 else _one_of(group) for group in _by_key(lines)]


def _by_key(lines: Iterable[Line]) -> Iterable[list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.kind, line.text, line.access, line.trust].append(line)
    return groups.values()


def _one_of(group: Sequence[Line]) -> Line:
    """One voicing serves them all, so where they disagree the more careful setting holds."""
    flags = {line.relationship_specific for line in group}
    tells = {tell for line in group for tell in line.tell_states}
    return replace(
        group[0],
        id=next((line.id for line in group if line.id), None),
        affect=Affect.HIGH if all(line.affect is Affect.HIGH for line in group) else Affect.NEUTRAL,
        anchor=any(line.anchor for line in group),
        held_as_secret=any(line.held_as_secret for line in group),
        is_key=any(line.is_key for line in group),
        relationship_specific=next(flag for flag in (True, None, False) if flag in flags),
        tell_states=tuple(tell for tell in Tell if tell in tells),
        direction="; ".join(dict.fromkeys(line.direction for line in group if line.direction)) or None,
        max_length=min((line.max_length for line in group if line.max_length), default=None),
        written_at=tuple(occurrence for line in group for occurrence in line.occurrences),
    )
