"""Every spelling that a recast of one line may use."""

import re
from collections.abc import Container, Iterable, Iterator

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.tells import may_follow_up
from voicebake.domain import Affect
from voicebake.language import english, social, word_roles
from voicebake.language.text import straighten, wording
from voicebake.language.words import split

WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)?")

_DENIALS = "not no nor".split()
_TAKE_ANY_ENDING = english.SUBJECTS | english.QUESTION_WORDS | english.MODALS | {"that"}


def spellings(pair: Comparison, fillers: Iterable[str], worn: Container[str]) -> set[str]:
    account, culture = pair.account, pair.vocabulary.culture
    swaps = [way for way in account.swaps if not pair.bars_tone(way.written)]
    words = {*word_roles.FREE, *account.grammar}
    words.update(spelling for way in (*account.kept, *swaps) for choices in way.words for spelling in choices)
    if not english.NEGATIONS.isdisjoint(words):
        words.update(_DENIALS)
    shown = set(_in(example.voiced for example in culture.examples)) | set(_in(way.written for way in swaps))
    words.update(
        spoken
        for spoken, opened in english.SPOKEN_FORMS.items()
        if (spoken in word_roles.STANDARD_FORMS or spoken in shown) and words.issuperset(opened.split())
        and not pair.bars_tone(spoken)
    )  # fmt: skip
    fresh = (phrase for phrase in _social(pair, fillers) if wording(phrase) not in worn)
    words.update(_in(phrase for phrase in fresh if not pair.bars_tone(phrase)))
    words.discard("'s")
    authored = set(_in([pair.subject.base]))
    if not culture.articles:
        protected = {word.text for run in pair.vocabulary.protected(pair.subject) for word in run}
        return _with_endings(words | authored, pair) - (english.ARTICLES - protected)
    return _with_endings(words | authored, pair)


def favourites(pair: Comparison) -> set[str]:
    """The first words of the culture's own swaps for this line, which the guide favours."""
    own = pair.vocabulary.own_lexicons[pair.subject.kind]
    firsts = {spelling for way in own.rewordings(pair.base.words) for first in way.words[:1] for spelling in first}
    return firsts - english.FUNCTION_WORDS - pair.base.texts


def _in(phrases: Iterable[str]) -> Iterator[str]:
    return (word for phrase in phrases for word in WORD.findall(straighten(phrase).lower()))


def _social(pair: Comparison, fillers: Iterable[str]) -> Iterator[str]:
    subject, culture = pair.subject, pair.vocabulary.culture
    if not pair.contract.is_spoken:
        return
    if subject.affect is Affect.HIGH:
        yield from culture.oaths
    if subject.tell:
        yield from pair.delivery.beats
        yield from (beat for beat in culture.beats.get(subject.tell, ()) if "{" not in beat)
    if may_follow_up(subject):
        yield from word_roles.ASKING
    if pair.delivery.has_fillers:
        yield from (*fillers, *culture.address, *culture.closing_tags)
    if pair.delivery.has_asides:
        # Offered on every line, "you know" ends up on a third of them.
        yield from (aside for aside in social.ASIDES if aside not in culture.fillers)


def _with_endings(words: set[str], pair: Comparison) -> set[str]:
    if not pair.may_clip:
        return {word for word in words if not _is_contracted(word)}
    bare = {word for word in words if "'" not in word}
    words = words | {
        word + ending for word in bare & _TAKE_ANY_ENDING for ending in english.SUFFIXES if "n" not in ending
    }
    words -= {"there're", "that're"}
    words |= {word + ending for word in bare if not word.endswith(english.HISSING) for ending in ("'s", "'ll")}
    return words | {
        denial for denial in english.CONTRACTED_DENIALS if bare.issuperset(word.text for word in split(denial))
    }


def _is_contracted(word: str) -> bool:
    """After a noun, "'s" may be a possessive."""
    stem, _, ending = word.partition("'")
    return ending in ("t", "ll", "ve", "re", "m", "d") or (ending == "s" and stem in english.FUNCTION_WORDS)
