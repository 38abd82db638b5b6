"""What a take of each kind of text may be. Each check also declares the kinds that it applies to."""

from dataclasses import dataclass

from voicebake.domain import Kind


@dataclass(frozen=True)
class Contract:
    frame: str  # makes a sentence of the text, by which the judge also knows its kind
    is_spoken: bool  # it has a speaker's manner and a listener, and may hold fillers, oaths and tags
    is_a_predicate: bool  # it opens with a verb in lower case, and has no full stop
    may_add_manner: bool  # as in "with two fingers" and "without a wasted move"
    words_always_allowed: int = 0


_ACTION = Contract("The worker {}.", is_spoken=False, is_a_predicate=True, may_add_manner=True, words_always_allowed=20)
CONTRACTS = {
    Kind.DIALOGUE: Contract("{}", is_spoken=True, is_a_predicate=False, may_add_manner=False),
    Kind.BEHAVIOR: _ACTION,
    Kind.TELL: _ACTION,
}
