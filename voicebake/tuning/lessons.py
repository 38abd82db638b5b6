"""Voiced lines as the conversations that an adapter is trained on."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from voicebake.domain import Entry, Turn
from voicebake.prompts.renderer import Renderer

# The lead is paid for once in each conversation.
_LINES_EACH = 13

Conversation = tuple[Turn, ...]


class Lesson(NamedTuple):
    entry: Entry
    voiced: str


def conversations(lessons: Sequence[Lesson], renderer: Renderer, seed: int) -> list[Conversation]:
    """Earlier lines stand where a culture's examples do in a bake, which teaches the model to follow examples."""
    shuffler = random.Random(seed)
    by_lead: dict[Conversation, list[Conversation]] = defaultdict(list)
    for entry, voiced in shuffler.sample(lessons, len(lessons)):
        turns = renderer.render(entry).turns
        lead = tuple(turn for turn in turns if turn.role == "system")
        by_lead[lead].append((turns[-1], Turn("assistant", voiced)))
    found = []
    for lead, exchanges in by_lead.items():
        count = -(-len(exchanges) // _LINES_EACH)
        found += [(*lead, *(turn for exchange in exchanges[i::count] for turn in exchange)) for i in range(count)]
    return shuffler.sample(found, len(found))
