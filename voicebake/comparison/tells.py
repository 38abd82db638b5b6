"""What each tell lets a take do."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicebake.comparison.contract import CONTRACTS
from voicebake.domain import Subject, Tell
from voicebake.language import english, forms, social, word_roles
from voicebake.language.words import Match, Word

FOLLOW_UP = "follow-up"

_LONGEST_FOLLOW_UP = 9  # in words


@dataclass(frozen=True)
class Delivery:
    """How a line may be said under one tell, or under none."""

    beats: tuple[str, ...] = ()  # stock phrases that suit it in any culture
    may_grow: bool = False
    may_repeat: bool = False
    may_trail_off: bool = False
    has_closing_tags: bool = False
    is_warm: bool = False  # it may add a warm phrase, or a question to the listener
    is_chopped: bool = False


DELIVERIES: dict[Tell | None, Delivery] = {
    None: Delivery(has_closing_tags=True),
    Tell.NERVOUS: Delivery(may_grow=True, may_repeat=True, may_trail_off=True),
    Tell.ANGRY: Delivery(is_chopped=True),
    Tell.FRIENDLY: Delivery(social.WARM_BEATS, may_grow=True, has_closing_tags=True, is_warm=True),
    Tell.GUARDED: Delivery(social.CLOSING_BEATS),
    Tell.ROUTINE_DEVIATION: Delivery(social.LEAVING_BEATS, may_grow=True, may_trail_off=True),
}


def may_follow_up(subject: Subject) -> bool:
    """Whether a take may end on a new question to the listener. It may not if the base asks one."""
    return DELIVERIES[subject.tell].is_warm and CONTRACTS[subject.kind].is_spoken and "?" not in subject.base


def follow_up(words: Sequence[Word], base: Sequence[Word]) -> list[Match[str]]:
    """The closing question, such as "Ten suit you?", if it is about the line and tells nothing new."""
    if len(words) < 2 or words[-1].text != "?" or not words[-2].sentence:
        return []
    question = tuple(word for word in words[:-1] if word.sentence == words[-2].sentence)
    texts = {word.text for word in question if word.kind != "mark"}
    borrowed = set().union(*(forms.family(word.text) for word in base)) - english.NEGATIONS
    asks_the_listener = "you" in texts or not texts.isdisjoint(word_roles.ASKING - borrowed)
    is_plain = texts <= word_roles.FREE | word_roles.ASKING | borrowed and len(question) <= _LONGEST_FOLLOW_UP
    return [Match(FOLLOW_UP, question)] if asks_the_listener and is_plain else []
