"""Stops known faults at the sampler: a small model left alone drops details and invents others."""

import re
from collections.abc import Iterator
from functools import lru_cache

from voicebake.checks import english, logic
from voicebake.checks.comparison import Comparison, Side
from voicebake.checks.words import Word, split
from voicebake.domain import Affect, Kind, Tell
from voicebake.engine.interface import FORBIDDEN, MOST_BIAS
from voicebake.text import straighten
from voicebake.voicing.lattice import NEVER, Costs, Lattice, Prices

_ORDINARY_MARKS = " .,?'-"
_CONTRACTION_BONUS = 2.0
_KEEPING_THE_VERB = 6.0
_NEGATIVE_CONTRACTIONS = [
    *(f"{verb}n't" for verb in ["do", "does", "did", "is", "are", "was", "were", "have", "has", "had", "would", "could", "should", "must"]),
    *english.SPOKEN_FORMS,
]
_CLOSED_CLASSES = frozenset(
    [
        *english.NEGATIONS, *english.MODALS, *english.CARDINALS, *english.SCALES, *english.ORDINALS, *english.STANCES,
        *english.RELATIONS, *english.QUANTITIES, *english.INTERJECTIONS, *english.PERSONS, *english.QUESTION_WORDS,
        "think", "reckon", "guess", "sure", "or", "but", "just", "still", "again", "already", "yet",
    ]
)  # fmt: skip


class Steering:
    """A Guide whose bias is the rise in the lattice's price."""

    def __init__(self, pair: Comparison, prices: Prices, opening: str = "", *, must_change: bool = False) -> None:
        self._pair, self._opening = pair, opening
        subject, words = pair.subject, pair.base.words
        self._base = straighten(subject.base)
        self._characters = set(self._base + subject.base + _ORDINARY_MARKS + "!" * (subject.affect is Affect.HIGH))
        self._placeholders = sorted({word.raw for word in words if word.kind == "placeholder"}, key=len, reverse=True)
        self._is_barred = lru_cache(maxsize=None)(self._bars)
        self._vital = set(_vital_indexes(pair))
        self._lattice = Lattice(words, prices, self._vital, set(_optional_indexes(pair)), self._is_barred)
        self._lattice.open_ended = prices.add_content < NEVER and subject.tell in (Tell.FRIENDLY, Tell.NERVOUS)
        self._spellings = {word.raw.lower() for word in words if word.kind == "word"} | {word.text for word in words}
        self._add_diction(prices)
        if must_change and subject.kind is Kind.BEHAVIOR and words:
            self._lattice.keep_prices[0] = _KEEPING_THE_VERB
        for word in words if subject.tell is Tell.ANGRY else ():
            if word.text == "please":
                self._lattice.keep_prices[word.index] = NEVER
        self._spellings.update(_NEGATIVE_CONTRACTIONS)
        self._rows: dict[tuple[str, ...], Costs] = {(): self._lattice.start()}
        self._prices: dict[str, float] = {}

    def _add_diction(self, prices: Prices) -> None:
        pair, vocabulary = self._pair, self._pair.vocabulary
        protected = {word.index for run in vocabulary.protected(pair.subject) for word in run}
        protected |= {index for match in pair.base.stances for index in match.indexes}
        protected |= {
            i
            for tone in vocabulary.setting.access[pair.subject.access].keeps
            for m in vocabulary.tone_in(tone, pair.base.words)
            for i in m.indexes
        }
        for match in vocabulary.diction.find(pair.base.words):
            for choice in match.label if protected.isdisjoint(match.indexes) else ():
                if not pair.bars_tone(choice):
                    parts = [word.text for word in split(choice)]
                    self._spellings.update(choice.lower().split())
                    # "Till" and "somebody" open into the base's own words, so there is no path to reward.
                    if " ".join(parts) != match.text:
                        self._lattice.add_path(match.indexes.start, match.indexes.stop, parts, prices.diction)

    def bias(self, text: str, piece: str) -> float:
        text = text.removeprefix(self._opening)
        if not piece:
            return self._difference(text, self._row(self._words(text))[self._lattice.end])
        if any(
            character not in self._characters and not (character.isascii() and character.isalpha())
            for character in piece
        ):
            return FORBIDDEN
        if "  " in text[-1:] + piece or (self._opening and not text and piece[0] != " "):
            return FORBIDDEN
        bias = self._difference(text, self._price(text + piece))
        if piece[0] == "'" and self._pair.subject.kind is Kind.DIALOGUE and text[-1:].isalpha():
            bias += self._contraction_bias(text, piece)
        return min(bias, MOST_BIAS)

    def _contraction_bias(self, text: str, piece: str) -> float:
        spelt = text.split()[-1] + piece
        if self._pair.vocabulary.culture.contractions:
            return FORBIDDEN if spelt.endswith("s's") and spelt not in self._base else _CONTRACTION_BONUS
        is_possessive = (
            piece == "'s" and spelt.lower() in self._base.lower() and spelt[:-2].lower() not in english.FUNCTION_WORDS
        )
        return 0.0 if is_possessive or piece[1:] not in ("s", "t", "ll", "ve", "re", "m", "d") else FORBIDDEN

    def _difference(self, text: str, price: float) -> float:
        return FORBIDDEN if price == NEVER else self._price(text) - price

    def proposals(self, text: str) -> tuple[str, ...]:
        """The words that could come next at the lowest price, so that the model is never left without a way on."""
        text = text.removeprefix(self._opening)
        if rest := self._rest_of_placeholder(text):
            return (rest,)
        costs, lattice = self._row(self._words(text)), self._lattice
        cheapest = min(costs) + 0.5
        onward = [word.raw or word.text for word in lattice.words if costs[word.index] <= cheapest < NEVER]
        onward += [edge.word for edge in lattice.side_edges if costs[edge.source] <= cheapest < NEVER]
        starts_sentence = self._pair.subject.kind is Kind.DIALOGUE and (
            text[-1:] in (".", "?", "!") or not text + self._opening
        )
        space = " " if text + self._opening else ""
        found = [
            word if word[0] in ".,?!;:'" else space + (word[0].upper() + word[1:] if starts_sentence else word)
            for word in onward
        ]
        if partial := _last_word(text):
            found += [spelling[len(partial) :] for spelling in self._completions(partial)]
            found += [self._base[match.end() :][:12] for match in re.finditer(rf"\b{re.escape(partial)}", self._base)][
                :3
            ]
        return tuple(filter(None, found))

    def _price(self, text: str) -> float:
        """The last word may be unfinished, so it is priced as the cheapest word that it could become."""
        if text not in self._prices:
            endings = [self._rest_of_placeholder(text)]
            if partial := _last_word(text):
                endings += [spelling[len(partial) :] for spelling in self._completions(partial)]
            elif text.endswith("'"):
                endings += ["s", "t", "ll", "ve", "re", "m", "d"]
            self._prices[text] = min(min(self._row(self._words(text + ending))) for ending in endings)
        return self._prices[text]

    def _completions(self, partial: str) -> list[str]:
        return [spelling for spelling in sorted(self._spellings) if spelling.startswith(partial.lower())]

    def _rest_of_placeholder(self, text: str) -> str:
        for placeholder in self._placeholders:
            for length in range(len(placeholder) - 1, 0, -1):
                if text.endswith(placeholder[:length]) and not text.endswith(placeholder):
                    return placeholder[length:]
        return ""

    def _words(self, text: str) -> tuple[str, ...]:
        if self._placeholders:
            return tuple(word.text for word in self._pair.vocabulary.split(text))
        return tuple(word.text for chunk in text.split() for word in split(chunk))

    def _row(self, words: tuple[str, ...]) -> Costs:
        known = next(length for length in range(len(words), -1, -1) if words[:length] in self._rows)
        for length in range(known + 1, len(words) + 1):
            self._rows[words[:length]] = self._lattice.after(self._rows[words[: length - 1]], words[length - 1])
        return self._rows[words]

    def _bars(self, text: str) -> bool:
        """Whether a word that the base lacks at this place could only be a fault."""
        vocabulary, words = self._pair.vocabulary, split(text)
        lists = (vocabulary.blocked, vocabulary.swearing, vocabulary.feelings, vocabulary.forbidden_address)
        is_closed = (
            text in _CLOSED_CLASSES or not text.replace("'", "").isalpha() or text in vocabulary.culture.oath_words
        )
        return is_closed or any(phrases.find(words) for phrases in lists) or self._pair.bars_tone(text)


def _last_word(text: str) -> str:
    match = re.search(r"\w[\w']*$", text[-40:])
    return match[0] if match else ""


def _vital_indexes(pair: Comparison) -> Iterator[int]:
    base = pair.base
    yield from (word.index for run in pair.vocabulary.protected(pair.subject) for word in run)
    yield from (word.index for number in base.numbers for word in number.words)
    yield from (word.index for match in base.stances for word in match.words if word.text not in ("i", "am"))
    yield from (index for match in logic.pivots(base) for index in match.indexes)
    yield from (
        word.index for word in base.plain if word.text in english.NEGATIONS | english.MODALS | {"or", "but", "again"}
    )
    yield from (word.index for word in base.words if word.text == "?")


def _optional_indexes(pair: Comparison) -> Iterator[int]:
    """Words that speech can drop without loss."""
    base, subject = pair.base, pair.subject
    if subject.kind is not Kind.DIALOGUE or not (pair.vocabulary.culture.contractions or subject.tell is Tell.ANGRY):
        return
    for word in base.words:
        is_link = (
            word.text == "that"
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
            and not word.opens_sentence
        )
        is_pause = (
            word.text == "and"
            and base.near(word, -1) == ","
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
        )
        is_courtesy = word.text == "please" or (word.text == "," and base.near(word, 1) == "please")
        if is_link or is_courtesy or (is_pause and subject.tell is Tell.ANGRY):
            yield word.index
        elif word.opens_sentence:
            yield from _droppable_opening(base, word)


def _droppable_opening(base: Side, first: Word) -> Iterator[int]:
    second, third = base.near(first, 1), base.near(first, 2)
    if first.text == "the" or (first.text in ("do", "did", "are", "have") and second == "you") or (first.text == "i" and ((third == "not" and second in ("have", "did", "can", "would")) or second.endswith("ed"))):
        yield first.index
    elif first.text == "i" and second == "have" and third == "been":
        yield from (first.index, first.index + 1)
