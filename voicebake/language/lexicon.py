"""Swaps that say the same thing: "go up" for "increase". They run one way, from a base text to its voicing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import xxhash

from voicebake.language import english, forms
from voicebake.language.words import Word, split

SHARED_SWAPS = Path(__file__).with_name("swaps.tsv")
_DROPPED = "-"
_NOUN_MARKERS = english.ARTICLES | english.POSSESSIVES - {"her"}

Spellings = frozenset[str]


class Swap(NamedTuple):
    part: str  # verb, noun, adj or adv, which are in dictionary form, or other, which is taken as spelt
    head: str
    wording: str  # empty where the head can go without loss


class Rewording(NamedTuple):
    """One way to say some words of a text."""

    indexes: range
    words: tuple[Spellings, ...]  # each in any of its spellings


class Lexicon:
    def __init__(self, swaps: Iterable[Swap]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], Swap]]] = defaultdict(list)
        for swap in swaps:
            if head := _opened(swap.head):
                self._by_first[head[0]].append((head, swap))

    def rewordings(self, words: Sequence[Word]) -> Iterator[Rewording]:
        readings = [_readings(word.text) for word in words]
        present = frozenset().union(*readings)
        for word, starts in zip(words, readings, strict=True):
            for start in starts:
                for head, swap in self._by_first.get(start, ()):
                    if not present.issuperset(head):
                        continue
                    span = words[word.index : word.index + len(head)]
                    follows_an_article = word.index and words[word.index - 1].text in _NOUN_MARKERS
                    is_a_noun = swap.part == "verb" and follows_an_article and not word.text.endswith(("ed", "ing"))
                    if len(span) == len(head) and not is_a_noun and _fits(span, head, swap.part):
                        indexes = range(word.index, word.index + len(head))
                        yield Rewording(indexes, _spellings(span, head, swap))


@cache
def lexicon_identity() -> str:
    return xxhash.xxh3_64_hexdigest(SHARED_SWAPS.read_text(encoding="utf-8").encode())


@cache
def shared_lexicon() -> Lexicon:
    rows = (line.split("\t") for line in SHARED_SWAPS.read_text(encoding="utf-8").splitlines())
    return Lexicon(
        Swap(part, head, "" if wording == _DROPPED else wording)
        for part, head, wordings in rows
        for wording in wordings.split("|")
    )


def swap_of(head: str, wording: str) -> Swap:
    """The swap of one phrase for another. Where both are verbs or nouns, their other forms swap too."""
    phrases = [list(_opened(head)), list(_opened(wording))]
    for part in ("verb", "noun") if all(phrases) else ():
        places = [_inflecting(phrase, part) or 0 for phrase in phrases]
        headwords = [forms.headwords(phrase[place], part) for phrase, place in zip(phrases, places, strict=True)]
        if all(headwords):
            for phrase, place, choices in zip(phrases, places, headwords, strict=True):
                phrase[place] = phrase[place] if phrase[place] in choices else min(choices)
            return Swap(part, " ".join(phrases[0]), " ".join(phrases[1]))
    return Swap("other", head, wording)


@lru_cache(maxsize=16384)
def _readings(word: str) -> tuple[str, ...]:
    """The word, and each dictionary form that it may be of."""
    return tuple(sorted({word}.union(*(forms.headwords(word, part) for part in ("verb", "noun", "adj")))))


@lru_cache(maxsize=16384)
def _opened(phrase: str) -> tuple[str, ...]:
    return tuple(word.text for word in split(phrase) if word.kind == "word")


def _inflecting(phrase: Sequence[str], part: str) -> int | None:
    """Which word of a phrase takes its endings."""
    return {"verb": 0, "noun": len(phrase) - 1, "adj": 0}.get(part)


def _fits(span: Sequence[Word], head: Sequence[str], part: str) -> bool:
    return all(
        word.text == wanted or (place == _inflecting(head, part) and wanted in forms.headwords(word.text, part))
        for place, (word, wanted) in enumerate(zip(span, head, strict=True))
    )


def _spellings(span: Sequence[Word], head: Sequence[str], swap: Swap) -> tuple[Spellings, ...]:
    wording = _opened(swap.wording)
    spellings = [frozenset([word]) for word in wording]
    if wording and (place := _inflecting(wording, swap.part)) is not None:
        if swap.part == "adj":
            if span[0].text != head[0]:
                spellings[place] = forms.in_the_degree_of(span[0].text, wording[place])
        elif wording[place] not in english.MODALS | english.PREPOSITIONS:
            spellings[place] = forms.inflections(wording[place], swap.part)
    return tuple(spellings)
