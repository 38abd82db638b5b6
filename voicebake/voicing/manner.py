"""How sparing a speaker is with words. The adapter hears register, traits and mood too faintly to tell people apart."""

import re
from enum import Enum, auto

from voicebake.domain import Entry, Kind, Tell

_CURT = frozenset(
    """impatient weary bold blunt brief clipped curt terse gruff short sharp brisk fast quick flat breathless laconic
    irritable tired sullen hurried grumpy exhausted drowsy""".split()
)
_FULL = frozenset(
    """meticulous cautious generous exact precise careful formal measured slow smooth polite courteous gentle soft warm
    chatty patient composed calm pleasant""".split()
)
_CLEAR_LEAD = 2


class Manner(Enum):
    CURT = auto()
    PLAIN = auto()
    FULL = auto()


def manner_of(entry: Entry) -> Manner:
    if entry.line.kind is not Kind.DIALOGUE:
        return Manner.PLAIN
    if entry.tell:
        return {Tell.GUARDED: Manner.FULL, Tell.ANGRY: Manner.CURT}.get(entry.tell, Manner.PLAIN)
    npc = entry.npc
    words = set(re.findall(r"\w+", " ".join((npc.markers.speech_register, *npc.traits, npc.mood or "")).lower()))
    lead = len(words & _FULL) - len(words & _CURT)
    return Manner.FULL if lead >= _CLEAR_LEAD else Manner.CURT if lead <= -_CLEAR_LEAD else Manner.PLAIN
