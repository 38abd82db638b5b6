"""How sparing a speaker is with words, going by the words that describe them."""

import re
from enum import Enum, auto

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


def manner_in(description: str) -> Manner:
    words = set(re.findall(r"\w+", description.lower()))
    lead = len(words & _FULL) - len(words & _CURT)
    return Manner.FULL if lead >= _CLEAR_LEAD else Manner.CURT if lead <= -_CLEAR_LEAD else Manner.PLAIN
