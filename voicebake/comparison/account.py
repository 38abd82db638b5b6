"""The word account: which words of the base a take has lost, and which of its own nothing explains.

It ignores word order, so a line may be recast freely. Who did what is the judge's to decide.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from voicebake.comparison.side import Side
from voicebake.language import dictionary, english, forms, word_roles
from voicebake.language.lexicon import Lexicon, Rewording
from voicebake.language.words import Word


class Balance(NamedTuple):
    lost: list[Word]  # of the base
    added: list[Word]  # of the take
    swapped: list[Rewording]


class Account:
    """The words of one base text that a take must keep, and the forms and swaps that count as keeping them."""

    def __init__(self, base: Side, lexicons: Iterable[Lexicon]) -> None:
        self._base = base
        self.kept = [Rewording(range(w.index, w.index + 1), (_same(w),)) for w in base.words if w.kind == "word"]
        self.swaps = [rewording for lexicon in lexicons for rewording in lexicon.rewordings(base.words)]
        answers = [word for word in base.words if word.text in english.AGREEMENTS]
        self.owed = [word for word in (*_carriers(base), *answers) if not self._may_go(word)]

    def balance(self, candidate: Side) -> Balance:
        spoken = {word.text for word in candidate.words}
        kept, swapped = (
            [way for way in ways if all(not spellings.isdisjoint(spoken) for spellings in _essential(way))]
            for ways in (self.kept, self.swaps)
        )
        covered = {index for way in kept for index in way.indexes}
        paid = covered | {index for way in swapped for index in way.indexes}
        explained = {spelling for way in (*kept, *swapped) for spellings in way.words for spelling in spellings}
        lost = [w for w in self.owed if w.index not in paid and not self._shape_carries(w, candidate)]
        added = [w for w in _carriers(candidate) if w.text not in explained and w.text not in self.grammar]
        return Balance(lost, added, [way for way in swapped if not covered.issuperset(way.indexes)])

    def _may_go(self, word: Word) -> bool:
        base = self._base
        before, after = base.near(word, -1), base.near(word, 1)
        opens_clause = not before[:1].isalnum() or before in english.CLAUSE_OPENERS | {"that"}
        if word.text == "will":
            # "Will not" refuses, where "does not" only reports.
            return after != "not"
        if word.text == "my":
            return opens_clause
        if word.text == "we":
            return after in ("have", "are", "do") and opens_clause
        if word.text in ("he", "she"):
            return before in ("and", "but")
        if word.text == "while":
            return after.endswith("ing")
        if word.text == "for":
            return any(forms.family(base.near(word, step)) & word_roles.SPANS_OF_TIME for step in (1, 2, 3))
        if word.text == "by":
            return before not in forms.headwords(before, "verb") and bool(forms.headwords(before, "verb"))
        return word.text in word_roles.DROPPABLE | english.CONTRASTS

    def _shape_carries(self, word: Word, candidate: Side) -> bool:
        """Whether the take implies a lost "if" or "because" by its shape, as "Pay and you're in" does."""
        if word.text in english.CONDITIONS:
            is_asked = len(candidate.questions) > len(self._base.questions)
            is_joined = bool({"and", "or"} & candidate.texts - self._base.texts)
            return is_asked or is_joined or (word.text == "if" and _supposes(candidate))
        return word.text in english.CAUSES and len(candidate.clauses) > 1

    @cached_property
    def grammar(self) -> frozenset[str]:
        """Small words that this base, though it lacks them, lets a recast use."""
        texts = self._base.texts
        return frozenset().union(
            english.CONTRASTS if texts & english.CONTRASTS else (),
            ["will"] if texts & (english.CONDITIONS | {"unless", "must"}) else (),
        )


def _supposes(side: Side) -> bool:
    """Whether a sentence implies an "if", as "You want work, ask" does and "You have a pass, go in" does not."""
    return any(
        first.text == "you"
        and first.opens_sentence
        and side.near(first, 1) not in english.AUXILIARIES
        and dictionary.is_bare_verb(side.near(first, 1))
        and any(word.text == "," and word.sentence == first.sentence for word in side.words)
        for first in side.plain
    )


def _carriers(side: Side) -> Iterator[Word]:
    """The words that carry a fact, apart from numbers, hedges and negations, which have their own checks."""
    exact = {word.index for number in side.numbers for word in number.words}
    exact |= {index for match in side.stances for index in match.indexes}
    for word in side.plain:
        # "'d" opens into "would" and may stand for "had".
        is_grammar = word.text in word_roles.FREE or (word.text == "would" and not word.raw)
        is_denial = word.text in english.NEGATIONS - {"without"} or word.text == "nor"
        if word.kind == "word" and word.index not in exact and not is_grammar and not is_denial:
            yield word


def _same(word: Word) -> frozenset[str]:
    if person := english.PERSONS.get(word.text):
        return frozenset(text for text, other in english.PERSONS.items() if other == person)
    if word.text in english.AGREEMENTS:
        return english.AGREEMENTS
    is_fixed = word.text in english.MODALS or (not word.is_content and word.text not in word_roles.FREE)
    return frozenset([word.text]) if is_fixed else forms.family(word.text)


def _essential(way: Rewording) -> list[frozenset[str]]:
    """The words of a rewording that a take must have: "good" and "deal" of "a good deal of"."""
    return [spellings for spellings in way.words if not spellings <= word_roles.FREE] or list(way.words[:1])
