"""Reads the swaps out of a culture's example, so that a culture needs no table of them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from voicebake.comparison.account import Account
from voicebake.comparison.side import Side
from voicebake.language.lexicon import Swap, swap_of
from voicebake.language.words import Word

_LONGEST_PHRASE = 3


def swaps_in(base: Side, voiced: Side) -> Iterator[Swap]:
    """The swaps that an example shows: wherever one phrase alone is lost and one alone is new."""
    balance = Account(base, ()).balance(voiced)
    before, after = ([word.text for word in side.words] for side in (base, voiced))
    places = [(0, len(before), 0, len(after))]
    places += [opcode[1:] for opcode in SequenceMatcher(None, before, after).get_opcodes() if opcode[0] == "replace"]
    for start, end, other_start, other_end in places:
        lost = _phrases([word for word in balance.lost if start <= word.index < end])
        added = _phrases([word for word in balance.added if other_start <= word.index < other_end])
        if len(lost) == len(added) == 1 and max(len(lost[0]), len(added[0])) <= _LONGEST_PHRASE:
            yield swap_of(" ".join(lost[0]), " ".join(added[0]))


def _phrases(words: Sequence[Word]) -> list[list[str]]:
    phrases: list[list[str]] = []
    for place, word in enumerate(words):
        if not place or words[place - 1].index != word.index - 1:
            phrases.append([])
        phrases[-1].append(word.text)
    return phrases
