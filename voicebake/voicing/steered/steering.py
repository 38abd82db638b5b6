"""Stops known faults at the sampler: a small model left alone drops details and invents others."""

import re
from functools import lru_cache

from voicebake.comparison.comparison import Comparison
from voicebake.domain import Kind, Tell
from voicebake.engine.interface import FORBIDDEN, MOST_BIAS, PART_OF_A_CHARACTER
from voicebake.language import dictionary, english
from voicebake.language.text import straighten
from voicebake.language.words import Word, split
from voicebake.voicing import weights
from voicebake.voicing.steered.lattice import Costs, Lattice
from voicebake.voicing.steered.spelling import Spelling
from voicebake.voicing.steered.word_rules import (
    fits_the_grammar,
    keeps_its_full_form,
    optional_indexes,
    undroppable_indexes,
    vital_indexes,
)
from voicebake.voicing.weights import NEVER, Prices

_UNWRITABLE = "0"
_CONTRACTED_ENDINGS = tuple(suffix.rpartition("'")[2] for suffix in english.SUFFIXES)
_STANDARD_CONTRACTIONS = """don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't wouldn't couldn't
    shouldn't mustn't can't cannot won't let's""".split()
# "Haven" is chosen before its "'t", so that is where a contraction wins or loses.
_CONTRACTED_STEMS = {word.removesuffix("'t") for word in _STANDARD_CONTRACTIONS if word.endswith("'t")} - {"can", "won"}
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
        self._placeholders = {word.raw for word in words if word.kind == "placeholder"}
        self._is_barred = lru_cache(maxsize=None)(self._bars)
        self._vital = set(vital_indexes(pair))
        self._spelling = Spelling(pair, opening, self._vital)
        bonus = weights.ANGRY_DROPPING_BONUS if subject.tell is Tell.ANGRY else weights.DROPPING_BONUS
        optional = dict.fromkeys(optional_indexes(pair), -bonus)
        undroppable = undroppable_indexes(pair.base, self._vital)
        self._lattice = Lattice(
            words, prices, vital=self._vital, undroppable=undroppable, optional=optional, is_barred=self._is_barred
        )
        self._known_words = {word.raw.lower() for word in words if word.kind == "word"} | {word.text for word in words}
        self._add_diction(prices)
        has_other_verbs = prices.swap_content < NEVER or any(not edge.source for edge in self._lattice.side_edges)
        if must_change and subject.kind is Kind.BEHAVIOR and words and has_other_verbs:
            self._lattice.keep_prices[0] = weights.KEEP_A_VERB_THAT_SHOULD_CHANGE
        for word in words if subject.tell is Tell.ANGRY else ():
            if word.text == "please":
                self._lattice.keep_prices[word.index] = NEVER
            elif word.text == "," and word.index + 1 in optional:
                self._lattice.add_path(word.index, word.index + 2, ["."], -2 * bonus)
        self._known_words.update(_STANDARD_CONTRACTIONS)
        self._sorted_words = sorted(self._known_words)
        self._sorted_names = sorted({word.raw.lower() for word in words if word.raw[:1].isupper()})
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
        for match in vocabulary.diction_in(pair.base.words, pair.subject.kind):
            for choice in match.label if protected.isdisjoint(match.indexes) else ():
                parts = [word.text for word in split(choice)]
                if not pair.bars_tone(choice) and fits_the_grammar(pair.base, match.words, parts[0]):
                    self._known_words.update(choice.lower().split())
                    # "Till" and "somebody" open into the base's own words, so there is no path to reward.
                    if " ".join(parts) != match.text:
                        self._lattice.add_path(match.indexes.start, match.indexes.stop, parts, prices.diction)

    def bias(self, text: str, piece: str) -> float:
        text = straighten(text.removeprefix(self._opening))
        if not piece:
            return self._difference(text, self._row(self._words(text))[self._lattice.end])
        if piece == PART_OF_A_CHARACTER:
            return FORBIDDEN if self._pair.subject.base.isascii() else 0.0
        if self._spelling.is_wrong(text, piece):
            return FORBIDDEN
        piece = straighten(piece)
        bias = self._difference(text, self._price(text + piece))
        if self._spelling.keeps_a_needless_capital(text, piece):
            bias -= weights.STRAY_CAPITAL
        if piece[0] == "'" and self._pair.subject.kind is Kind.DIALOGUE and text[-1:].isalpha():
            bias += self._contraction_bias(text, piece)
        elif self._pair.may_clip and piece.strip().lower() in _CONTRACTED_STEMS:
            bias += weights.CONTRACTION_BONUS
        return min(bias, MOST_BIAS)

    def _contraction_bias(self, text: str, piece: str) -> float:
        if piece == "'":
            # Some tokenizers, Gemma's among them, keep the apostrophe apart from what follows it.
            possible = [
                f"'{end}" for end in _CONTRACTED_ENDINGS if self._price(f"{text}'{end}") <= weights.HIGHEST_PRICE
            ]
            is_authored = f"{text.split()[-1]}'" in self._base
            return 0.0 if is_authored else max((self._contraction_bias(text, end) for end in possible), default=0.0)
        spelt = text.split()[-1] + piece
        if self._pair.may_clip:
            is_awkward = spelt.endswith("s's") or self._needs_its_full_form(text, piece)
            return FORBIDDEN if is_awkward and spelt not in self._base else weights.CONTRACTION_BONUS
        is_possessive = (
            piece == "'s" and spelt.lower() in self._base.lower() and spelt[:-2].lower() not in english.FUNCTION_WORDS
        )
        return 0.0 if is_possessive or piece[1:] not in _CONTRACTED_ENDINGS else FORBIDDEN

    def _needs_its_full_form(self, text: str, piece: str) -> bool:
        costs, words = self._row(self._words(text)), self._pair.base.words
        reached = min(words, key=lambda word: costs[word.index], default=None)
        return reached is not None and keeps_its_full_form(self._pair, reached, piece)

    def _difference(self, text: str, price: float) -> float:
        return FORBIDDEN if price > weights.HIGHEST_PRICE else self._price(text) - price

    def proposals(self, text: str) -> tuple[str, ...]:
        """The words that could come next at the lowest price, so that the model is never left without a way on."""
        text = straighten(text.removeprefix(self._opening))
        if rest := self._rest_of_placeholder(text):
            return (rest,)
        costs, lattice = self._row(self._words(text)), self._lattice
        cheapest = min(costs) + weights.PROPOSAL_MARGIN
        onward = [word.raw or word.text for word in lattice.words if costs[word.index] <= cheapest < NEVER]
        # After an opener or a comma, a word that opened its sentence loses its capital.
        onward += [word.text for word in lattice.words if word.opens_sentence and costs[word.index] <= cheapest < NEVER]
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
            found += self._completions(text)
            found += [self._base[match.end() :][:12] for match in re.finditer(rf"\b{re.escape(partial)}", self._base)][
                :3
            ]
        return tuple(filter(None, found))

    def _price(self, text: str) -> float:
        """The last word may be unfinished, so it is priced as the cheapest word that it could become."""
        if text not in self._prices:
            endings = [self._rest_of_placeholder(text), *self._completions(text)]
            if text.endswith("'") and text[-2:-1].isalpha():
                # A bare apostrophe is a dead end unless the base has one there, as in "the workers' hall".
                if not re.search(rf"(?i){re.escape(text.split()[-1])}(?!\w)", self._base):
                    endings = [ending for ending in endings if ending]
                endings += _CONTRACTED_ENDINGS
            self._prices[text] = min(min(self._row(self._words(text + ending))) for ending in endings)
        return self._prices[text]

    def _completions(self, text: str) -> list[str]:
        """What could finish the last word, which may have marks inside it, as "14:00" has."""
        if not (partial := _last_word(text)):
            return []
        # In mid-sentence, "T" is on its way to a name and not to "the".
        is_a_name = partial[0].isupper() and text.removesuffix(partial).rstrip()[-1:].isalnum()
        known = self._sorted_names if is_a_name else self._sorted_words
        return [word[len(partial) :] for word in known if word.startswith(partial.lower())]

    def _rest_of_placeholder(self, text: str) -> str:
        begun = [
            (length, placeholder[length:])
            for placeholder in self._placeholders
            for length in range(1, len(placeholder))
            if text.endswith(placeholder[:length]) and not text.endswith(placeholder)
        ]
        return max(begun, default=(0, ""))[1]

    def _words(self, text: str) -> tuple[str, ...]:
        if self._placeholders:
            return tuple(map(self._as_priced, self._pair.vocabulary.split(text)))
        return tuple(self._as_priced(word) for chunk in text.split() for word in split(chunk))

    def _as_priced(self, word: Word) -> str:
        """ "Ain't" and "goin'" open into the base's own words, but are dialect that only a culture can grant."""
        spelling = word.raw.lower()
        is_dialect = spelling in english.SPOKEN_FORMS or spelling.endswith("in'")
        return _UNWRITABLE if is_dialect and spelling not in self._known_words else word.text

    def _row(self, words: tuple[str, ...]) -> Costs:
        known = next(length for length in range(len(words), -1, -1) if words[:length] in self._rows)
        for length in range(known + 1, len(words) + 1):
            self._rows[words[:length]] = self._lattice.after(self._rows[words[: length - 1]], words[length - 1])
        return self._rows[words]

    def _bars(self, text: str) -> bool:
        """Whether a word that the base lacks at this place could only be a fault."""
        vocabulary, words = self._pair.vocabulary, split(text)
        lists = (vocabulary.blocked, vocabulary.swearing, vocabulary.feelings, vocabulary.forbidden_address)
        is_a_word = text in english.FUNCTION_WORDS or (text.isalpha() and len(text) > 2 and dictionary.is_known(text))
        is_closed = text in _CLOSED_CLASSES or not is_a_word or text in vocabulary.culture.oath_words
        # Another form of one of the base's words would change a tense or a number.
        is_closed |= text not in english.FUNCTION_WORDS and not self._pair.base.roots.isdisjoint(dictionary.roots(text))
        return is_closed or any(phrases.find(words) for phrases in lists) or self._pair.bars_tone(text)


def _last_word(text: str) -> str:
    match = re.search(r"\w(?:[\w']|(?<=\d)[.,:/])*$", text[-40:])
    return match[0] if match else ""
