"""Voiced lines as the conversations that an adapter is trained on."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from voicebake.domain import Entry, Kind, Turn
from voicebake.prompts.renderer import Renderer

# The lead is paid for once in each conversation.
_LINES_EACH = 14


class Lesson(NamedTuple):
    entry: Entry
    voiced: str
    worse: tuple[str, ...] = ()  # takes of the same line that a reader liked less


class Exchange(NamedTuple):
    request: Turn
    voiced: str
    worse: tuple[str, ...]


class Conversation(NamedTuple):
    lead: tuple[Turn, ...]
    exchanges: tuple[Exchange, ...]


def conversations(lessons: Sequence[Lesson], renderer: Renderer, seed: int) -> list[Conversation]:
    """Earlier lines stand where a culture's examples do in a bake, which teaches the model to follow examples."""
    shuffler = random.Random(seed)
    groups: dict[tuple[tuple[Turn, ...], Kind], list[Exchange]] = defaultdict(list)
    for entry, voiced, worse in shuffler.sample(lessons, len(lessons)):
        turns = renderer.render(entry).turns
        lead = tuple(turn for turn in turns if turn.role == "system")
        groups[lead, entry.line.kind].append(Exchange(turns[-1], voiced, worse))
    found = []
    for (lead, _), exchanges in groups.items():
        count = max(round(len(exchanges) / _LINES_EACH), 1)
        found += [Conversation(lead, tuple(exchanges[first::count])) for first in range(count)]
    return shuffler.sample(found, len(found))
