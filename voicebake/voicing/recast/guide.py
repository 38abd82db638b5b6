"""Holds the sampler to the words that the account would accept, in any order."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.tells import may_follow_up
from voicebake.domain import Affect
from voicebake.engine.interface import FORBIDDEN, PART_OF_A_CHARACTER
from voicebake.language.manner import Manner
from voicebake.language.text import straighten
from voicebake.voicing import weights
from voicebake.voicing.recast.wordlist import WORD, favourites, spellings

_ORDINARY_MARKS = " .,?'"
_MARKS_OF_A_HABIT = ":;"
_MOST_PROPOSALS = 8
_CAPITAL_INSIDE = re.compile("[a-z][A-Z]")


class AccountGuide:
    """Lets a take spell only allowed words. It bars a piece that begins no such word, or that leaves one unfinished."""

    def __init__(
        self, pair: Comparison, fillers: Iterable[str] = (), manner: Manner = Manner.PLAIN, worn: Container[str] = ()
    ) -> None:
        self._base = straighten(pair.subject.base)
        self._whole = spellings(pair, fillers, worn)
        self._sorted = sorted(self._whole)
        self._favourites = favourites(pair) & self._whole
        self._marks = _ORDINARY_MARKS + "!" * (pair.subject.affect is Affect.HIGH or "!" in self._base)
        shown = "".join(example.voiced for example in pair.vocabulary.culture.examples)
        self._marks += "".join(mark for mark in _MARKS_OF_A_HABIT if mark in shown)
        may_trail_off = pair.delivery.may_trail_off or ".." in self._base
        self._doubles = ("  ",) if may_trail_off else ("  ", "..")
        self._pair, self._mark_bonus = pair, pair.delivery.favoured_mark
        self._word_prices = weights.WORD_PRICES.get(manner, {})
        self._owed = [word.raw for word in pair.account.owed if word.raw]

    def bias(self, text: str, piece: str) -> float:
        if piece == PART_OF_A_CHARACTER:
            return FORBIDDEN if self._base.isascii() else 0.0
        text, piece = straighten(text), straighten(piece)
        if any(self._is_stray(mark, text + piece) for mark in piece):
            return FORBIDDEN
        if any(double in text[-1:] + piece for double in self._doubles):
            return FORBIDDEN
        if not piece and self._still_owes_its_tell(text):
            return FORBIDDEN
        tail, bias = _open_word(text) + piece, self._bonus_for_a_mark(text, piece)
        if any(joint not in self._base for joint in _CAPITAL_INSIDE.findall(tail)):
            return FORBIDDEN
        tail = tail.lower()
        for word in WORD.finditer(tail):
            if not piece or word.end() < len(tail):
                if word[0] not in self._whole:
                    return FORBIDDEN
            elif not any(self._completions(word[0])):
                return FORBIDDEN
            elif len(word[0]) <= len(piece) and self._begins_a_favourite(word[0], text):
                bias = weights.OWN_WORD_BONUS
        return bias - self._word_prices.get(piece.strip().lower(), 0.0)

    def proposals(self, text: str) -> tuple[str, ...]:
        text = straighten(text)
        if (begun := _open_word(text).lower()) and begun not in self._whole:
            words = sorted(self._completions(begun), key=lambda word: (word not in self._base.lower(), "'" in word))
            return tuple(word[len(begun) :] for word in words[:_MOST_PROPOSALS])
        unsaid = [word for word in (*self._owed, *sorted(self._favourites)) if word.lower() not in text.lower()]
        return tuple(f" {word}" if text else word for word in unsaid[:_MOST_PROPOSALS])

    def _still_owes_its_tell(self, text: str) -> bool:
        """Whether the take may not end yet, for want of its tell. The model tends to stop at the facts."""
        if may_follow_up(self._pair.subject):
            return not text.endswith("?")
        return self._pair.delivery.may_repeat and not self._pair.with_candidate(text).is_tell_heard

    def _bonus_for_a_mark(self, text: str, piece: str) -> float:
        """The bonus for the mark that makes this tell heard, until the take has one."""
        if not self._mark_bonus:
            return 0.0
        mark, bonus = self._mark_bonus
        return bonus if piece == mark and mark not in text else 0.0

    def _is_stray(self, mark: str, text: str) -> bool:
        return not mark.isalnum() and mark not in self._marks and text.count(mark) > self._base.count(mark)

    def _completions(self, begun: str) -> Iterator[str]:
        index = bisect_left(self._sorted, begun)
        while index < len(self._sorted) and self._sorted[index].startswith(begun):
            yield self._sorted[index]
            index += 1

    def _begins_a_favourite(self, begun: str, text: str) -> bool:
        fitting = set(self._completions(begun))
        return not fitting.isdisjoint(self._favourites) and len(begun) > 1 and begun not in text.lower()


def _open_word(text: str) -> str:
    last = text.rpartition(" ")[2]
    return next((word[0] for word in WORD.finditer(last) if word.end() == len(last)), "")
