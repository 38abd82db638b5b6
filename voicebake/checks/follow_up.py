"""A friendly speaker's closing question, such as "Ten suit you?". It is about the line, and tells nothing new."""

from collections.abc import Sequence

from voicebake.checks.account import FREE
from voicebake.domain import Kind, Subject, Tell
from voicebake.language import english, forms
from voicebake.language.words import Match, Word

LABEL = "follow-up"
ASKING_WORDS = frozenset(
    """know want need like suit suits help helps manage find try tried sound sounds follow mind fancy ready all right
    alright okay good fine enough much work works way hand for with about how where can will would yourself""".split()
)
_LONGEST = 9


def may_follow_up(subject: Subject) -> bool:
    """After a question of the base's own, it could not be told from that."""
    return subject.tell is Tell.FRIENDLY and subject.kind is Kind.DIALOGUE and "?" not in subject.base


def follow_up(words: Sequence[Word], base: Sequence[Word]) -> list[Match[str]]:
    if len(words) < 2 or words[-1].text != "?" or not words[-2].sentence:
        return []
    question = tuple(word for word in words[:-1] if word.sentence == words[-2].sentence)
    texts = {word.text for word in question if word.kind != "mark"}
    borrowed = set().union(*(forms.family(word.text) for word in base)) - english.NEGATIONS
    asks_the_listener = "you" in texts or not texts.isdisjoint(ASKING_WORDS - borrowed)
    is_plain = texts <= FREE | ASKING_WORDS | borrowed and len(question) <= _LONGEST
    return [Match(LABEL, question)] if asks_the_listener and is_plain else []
