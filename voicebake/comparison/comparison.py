"""A base text and a take, read once for all the checks."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from voicebake.comparison.account import Account, Balance
from voicebake.comparison.contract import CONTRACTS
from voicebake.comparison.side import Side, roots_of
from voicebake.comparison.tells import DELIVERIES
from voicebake.comparison.vocabulary import Vocabulary
from voicebake.domain import Subject
from voicebake.language import dictionary
from voicebake.language.text import straighten, wording
from voicebake.language.words import Match, Phrases, Word

# A base is compared with every take of its line, and a bake has about this many lines in flight.
_BASES_KEPT = 128


@lru_cache(maxsize=_BASES_KEPT)
def _base_side(vocabulary: Vocabulary, subject: Subject) -> Side:
    return vocabulary.side("base", subject.base, subject)


@lru_cache(maxsize=_BASES_KEPT)
def _account(vocabulary: Vocabulary, subject: Subject) -> Account:
    return Account(_base_side(vocabulary, subject), vocabulary.lexicons(subject.kind))


class Comparison:
    def __init__(self, subject: Subject, candidate: str, vocabulary: Vocabulary) -> None:
        self.subject, self.vocabulary, self.delivery = subject, vocabulary, DELIVERIES[subject.tell]
        self.contract = CONTRACTS[subject.kind]
        self.text = candidate

    @cached_property
    def base(self) -> Side:
        return _base_side(self.vocabulary, self.subject)

    @cached_property
    def candidate(self) -> Side:
        return self.vocabulary.side("candidate", self.text, self.subject)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.base, self.candidate

    @cached_property
    def account(self) -> Account:
        return _account(self.vocabulary, self.subject)

    @cached_property
    def balance(self) -> Balance:
        return self.account.balance(self.candidate)

    @property
    def is_accounted(self) -> bool:
        return not (self.balance.lost or self.balance.added)

    @cached_property
    def is_a_copy(self) -> bool:
        return straighten(self.base.text).split() == straighten(self.text).split()

    @cached_property
    def has_the_same_words(self) -> bool:
        """Whether it differs from the base in nothing but punctuation and capitals."""
        return wording(self.base.text) == wording(self.text)

    @cached_property
    def new_words(self) -> list[Word]:
        """The take's content words that the base has in no form."""
        return [word for word in self.candidate.content if not self.base.has(word)]

    @cached_property
    def new_sentences(self) -> list[list[Word]]:
        """The content words of each sentence that the take has beyond the base's, and that shares none with it."""
        base, take = self.sides
        content = {word.index for word in take.content}
        sentences = ([word for word in words if word.index in content] for words in take.sentences.values())
        is_longer = len(take.sentences) > len(base.sentences)
        return [words for words in sentences if is_longer and words and not any(map(base.has, words))]

    @cached_property
    def reinflected(self) -> list[Word]:
        """The take's words that the base has only in another form, as "form" for "forms"."""
        return [word for word in self.candidate.content if word.text not in self.base.texts and self.base.has(word)]

    def bars_tone(self, phrase: str) -> bool:
        """Whether adding this phrase would break the access tier's feel."""
        words, tier = self.vocabulary.split(phrase), self.vocabulary.setting.access[self.subject.access]
        return self.contract.is_spoken and any(self.vocabulary.tone_in(tone, words) for tone in tier.bars)

    def added(self, phrases: Phrases[str]) -> list[Match[str]]:
        """Listed phrases that the take has and the base lacks."""
        return self.new(phrases.find(self.candidate.words))

    def new(self, matches: Iterable[Match[str]]) -> list[Match[str]]:
        return [
            match
            for match in matches
            if (not any(word.is_content for word in match.words) and match.text not in self._base_text)
            or any(word.is_content and self._base_roots.isdisjoint(dictionary.roots(word.text)) for word in match.words)
        ]  # fmt: skip

    @cached_property
    def _base_roots(self) -> set[str]:
        return roots_of(self.base.words)

    @cached_property
    def _base_text(self) -> str:
        return " ".join(word.text for word in self.base.words)
