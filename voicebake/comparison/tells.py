"""What each tell lets a take do, and how to know that the tell is heard."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicebake.comparison.contract import CONTRACTS
from voicebake.comparison.side import Side
from voicebake.domain import Subject, Tell
from voicebake.language import english, forms, social, word_roles
from voicebake.language.manner import Manner
from voicebake.language.words import Match, Word

FOLLOW_UP = "follow-up"

_LONGEST_FOLLOW_UP = 9  # in words
_SHORTEST_WHOLE_SENTENCE = 3
# Splitting a sentence doubles these without a stumble.
_GLUE = english.BE | english.AUXILIARIES


@dataclass(frozen=True)
class Delivery:
    """How a line may be said under one tell, or under none."""

    is_heard: Callable[[Side, Side], bool]  # given the base and the take
    manner: Manner | None = None  # in place of the speaker's own
    beats: tuple[str, ...] = ()  # stock phrases that suit it in any culture
    favoured_mark: tuple[str, float] | None = None  # with the guide's bonus for it, in nats
    may_grow: bool = False
    may_repeat: bool = False
    may_trail_off: bool = False
    has_asides: bool = False
    has_fillers: bool = True
    has_closing_tags: bool = False
    is_warm: bool = False  # it may add a warm phrase, or a question to the listener
    is_chopped: bool = False
    is_spelt_out: bool = False  # no contractions, and no raised voice


def _is_always_heard(base: Side, take: Side) -> bool:
    return True


def _stumbles(base: Side, take: Side) -> bool:
    said, again = (Counter(word.text for word in side.plain) for side in (base, take))
    return any(count > max(said[text], 1) for text, count in again.items() if text not in _GLUE)


def _is_chopped(base: Side, take: Side) -> bool:
    has_more_stops = len(take.sentences) > len(base.sentences) or len(base.content) <= 2
    return has_more_stops and len(take.text.split()) < len(base.text.split())


def _adds_a_beat(base: Side, take: Side) -> bool:
    return len(take.social) > len(base.social)


def _is_sealed(base: Side, take: Side) -> bool:
    is_spelt_out = all(word.raw or word.text == "'s" for word in take.plain)
    return is_spelt_out and _fragments(take) <= _fragments(base) and _heads(take) >= _heads(base)


def _trails_off(base: Side, take: Side) -> bool:
    return take.text.count("...") > base.text.count("...")


def _fragments(side: Side) -> int:
    return sum(len(words) < _SHORTEST_WHOLE_SENTENCE for words in side.sentences.values())


def _heads(side: Side) -> int:
    """The number of articles and subjects, which clipped speech loses first."""
    return sum(word.text in english.ARTICLES or word.text in english.SUBJECTS for word in side.plain)


DELIVERIES: dict[Tell | None, Delivery] = {
    None: Delivery(_is_always_heard, has_closing_tags=True),
    Tell.NERVOUS: Delivery(
        _stumbles, Manner.PLAIN, may_grow=True, may_repeat=True, may_trail_off=True, has_asides=True
    ),
    Tell.ANGRY: Delivery(_is_chopped, Manner.CURT, favoured_mark=(".", 1.5), has_fillers=False, is_chopped=True),
    Tell.FRIENDLY: Delivery(
        _adds_a_beat,
        Manner.PLAIN,
        social.WARM_BEATS,
        may_grow=True,
        has_asides=True,
        has_closing_tags=True,
        is_warm=True,
    ),
    Tell.GUARDED: Delivery(_is_sealed, Manner.FULL, social.CLOSING_BEATS, has_fillers=False, is_spelt_out=True),
    Tell.ROUTINE_DEVIATION: Delivery(
        _trails_off, Manner.PLAIN, social.LEAVING_BEATS, ("...", 2.0), may_grow=True, may_trail_off=True
    ),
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
