"""Marks and capitals. The lattice sees only words and pauses, so the rest of a take has to follow its base."""

from collections.abc import Container
from itertools import pairwise

from voicebake.comparison.comparison import Comparison
from voicebake.domain import Affect
from voicebake.language import dictionary
from voicebake.language.text import straighten

_ORDINARY_MARKS = " .,?'"


class Spelling:
    """`text` is the take so far, after its opening and with straight quotes."""

    def __init__(self, pair: Comparison, opening: str, vital: Container[int]) -> None:
        self._opening, self._base = opening, straighten(pair.subject.base)
        self._marks = _ORDINARY_MARKS + "!" * (pair.subject.affect is Affect.HIGH or "!" in self._base)
        self._pairs = {
            straighten(before) + spelt
            for before, character in pairwise(f" {pair.subject.base.lower()} ")
            for spelt in (character, straighten(character))
        }
        openers = [w for w in pair.base.words if w.opens_sentence and w.is_capitalised and w.index not in vital]
        self._mere_capitals = {
            word.raw[:length]
            for word in openers
            if not word.is_content or dictionary.is_known(word.text)
            for length in range(2, len(word.raw) + 1)
        }

    def is_wrong(self, text: str, piece: str) -> bool:
        if "  " in text[-1:] + piece or (self._opening and not text and piece[0] != " "):
            return True
        marks = {character for character in straighten(piece) if not character.isalnum()} - set(self._marks)
        if any(straighten(text + piece).count(mark) > self._base.count(mark) for mark in marks):
            return True
        earlier = (text[-1:] or self._opening[-1:] or " ") + straighten(piece)
        return not all(map(self._may_follow, earlier, piece))

    def keeps_a_needless_capital(self, text: str, piece: str) -> bool:
        """As in "Look, The lift is slow"."""
        return (self._opening + text).endswith(",") and piece.strip() in self._mere_capitals

    def _may_follow(self, before: str, character: str) -> bool:
        if character.isascii() and character.isalpha():
            if before.isalpha() and character.isupper():
                return before + character in self._base
            is_free = before.isalpha() or before in " '"
        else:
            is_free = character in self._marks and (before.isalnum() or (character == " " and before in ".,?!"))
        return is_free or (before + character).lower() in self._pairs
