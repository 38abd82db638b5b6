"""A base text and a candidate, read once for all the checks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from voicebake.checks.vocabulary import Vocabulary
from voicebake.domain import Finding, Kind, Severity, Signals, Span, Subject
from voicebake.language import dictionary, english
from voicebake.language.numbers import Number, numbers_in
from voicebake.language.words import Match, Phrases, Word

_STANCES = Phrases(english.STANCES.items())
# These keep their force when the "I" before them is dropped.
_BARE_STANCES = Phrases(
    (phrase.removeprefix("i "), force) for phrase, force in english.STANCES.items() if phrase.startswith("i ")
)


@dataclass(frozen=True)
class Side:
    name: str
    text: str
    words: tuple[Word, ...]
    social: list[Match[str]]

    @cached_property
    def plain(self) -> tuple[Word, ...]:
        """The words that carry the message."""
        skipped = {index for match in self.social for index in match.indexes}
        return tuple(word for word in self.words if word.kind != "mark" and word.index not in skipped)

    @cached_property
    def texts(self) -> frozenset[str]:
        return frozenset(word.text for word in self.plain)

    @cached_property
    def roots(self) -> frozenset[str]:
        return frozenset(root for word in self.plain for root in dictionary.roots(word.text))

    @cached_property
    def numbers(self) -> list[Number]:
        return numbers_in(self.words)

    @cached_property
    def stances(self) -> list[Match[str]]:
        return [match for match in stances_in(self.words) if self.is_plain(match)]

    @cached_property
    def content(self) -> tuple[Word, ...]:
        """Content words, without those that the number and stance checks answer for."""
        covered = {word.index for number in self.numbers for word in number.words}
        covered |= {index for match in self.stances for index in match.indexes}
        return tuple(word for word in self.plain if word.is_content and word.index not in covered)

    @cached_property
    def clauses(self) -> dict[int, list[Word]]:
        clauses = defaultdict(list)
        for word in self.plain:
            clauses[word.clause].append(word)
        return dict(clauses)

    @cached_property
    def sentences(self) -> dict[int, list[Word]]:
        sentences = defaultdict(list)
        for word in self.plain:
            sentences[word.sentence].append(word)
        return dict(sentences)

    @cached_property
    def questions(self) -> list[int]:
        """The sentences that end in a question mark."""
        return [word.sentence for word in self.words if word.kind == "mark" and "?" in word.text]

    @cached_property
    def _plain_indexes(self) -> frozenset[int]:
        return frozenset(word.index for word in self.plain)

    def is_plain(self, match: Match[str]) -> bool:
        return match.words[0].index in self._plain_indexes

    def has(self, word: Word) -> bool:
        return not self.roots.isdisjoint(dictionary.roots(word.text))

    def near(self, word: Word, offset: int) -> str:
        index = word.index + offset
        return self.words[index].text if 0 <= index < len(self.words) else ""

    def quote(self, words: Sequence[Word]) -> str:
        return f"'{self.text[words[0].start : words[-1].end]}'"

    def span(self, words: Sequence[Word] = ()) -> Span:
        return Span(self.name, words[0].start, words[-1].end) if words else Span(self.name, 0, len(self.text))

    def error(self, code: str, message: str, words: Sequence[Word] = ()) -> Finding:
        return Finding(code, Severity.ERROR, message, self.span(words))

    def warning(self, code: str, message: str, words: Sequence[Word] = ()) -> Finding:
        return Finding(code, Severity.WARNING, message, self.span(words))


def stances_in(words: Sequence[Word]) -> list[Match[str]]:
    found = _STANCES.find(words)
    for match in _BARE_STANCES.find(words):
        first, end = match.words[0], match.indexes.stop
        is_order = end < len(words) and words[end].text in ("about", "of", "twice", "it", "me", "on", "out")
        if (first.index == 0 or words[first.index - 1].kind == "mark") and not is_order:
            found = [other for other in found if other.words[0].index not in match.indexes] + [match]
    return sorted(found, key=lambda match: match.indexes.start)


def roots_of(words: Iterable[Word]) -> set[str]:
    return {root for word in words if word.is_content for root in dictionary.roots(word.text)}


class Comparison:
    def __init__(self, subject: Subject, candidate: str, vocabulary: Vocabulary, signals: Signals) -> None:
        self.subject, self.vocabulary, self.signals = subject, vocabulary, signals
        self.base, self.candidate = (self.side(*side) for side in (("base", subject.base), ("candidate", candidate)))

    def side(self, name: str, text: str) -> Side:
        words = self.vocabulary.split(text)
        return Side(name, text, words, self.vocabulary.social_in(words, self.subject))

    def bars_tone(self, phrase: str) -> bool:
        """Whether adding this phrase would break the access tier's feel."""
        words, tier = self.vocabulary.split(phrase), self.vocabulary.setting.access[self.subject.access]
        return self.subject.kind is Kind.DIALOGUE and any(self.vocabulary.tone_in(tone, words) for tone in tier.bars)

    def added(self, phrases: Phrases[str]) -> list[Match[str]]:
        """Listed phrases that the candidate has and the base lacks."""
        return self.new(phrases.find(self.candidate.words))

    def new(self, matches: Iterable[Match[str]]) -> list[Match[str]]:
        in_base = self._base_roots
        return [
            match
            for match in matches
            if (not any(word.is_content for word in match.words) and match.text not in self._base_text)
            or any(word.is_content and in_base.isdisjoint(dictionary.roots(word.text)) for word in match.words)
        ]  # fmt: skip

    @cached_property
    def _base_roots(self) -> set[str]:
        return roots_of(self.base.words)

    @cached_property
    def _base_text(self) -> str:
        return " ".join(word.text for word in self.base.words)

    @cached_property
    def diction_used(self) -> list[tuple[Match[tuple[str, ...]], str]]:
        """Places in the base, each with the culture's wording that the candidate has for it."""
        return [
            (match, choice)
            for match in self.vocabulary.diction_in(self.base.words, self.subject.kind)
            for choice in match.label
            if all(self.candidate.has(part) for part in self.vocabulary.split(choice) if part.kind == "word")
        ]

    @cached_property
    def _reworded(self) -> tuple[set[int], set[int]]:
        """Indexes, in the base and in the candidate, of words that the culture's diction swapped."""
        in_base: set[int] = set()
        in_candidate: set[int] = set()
        for match, choice in self.diction_used:
            in_base.update(match.indexes)
            roots = roots_of(self.vocabulary.split(choice))
            in_candidate.update(w.index for w in self.candidate.plain if roots & dictionary.roots(w.text))
        return in_base, in_candidate

    @cached_property
    def dropped(self) -> list[Word]:
        """Content words of the base with no form of themselves in the candidate."""
        return [w for w in self.base.content if not self.candidate.has(w) and w.index not in self._reworded[0]]

    @cached_property
    def novel(self) -> list[Word]:
        return [w for w in self.candidate.content if not self.base.has(w) and w.index not in self._reworded[1]]

    @cached_property
    def unexplained_dropped(self) -> list[Word]:
        """Dropped, and with no synonym in their place."""
        return self._without_synonyms(self.dropped, self.candidate, self.base)

    @cached_property
    def unexplained_novel(self) -> list[Word]:
        return self._without_synonyms(self.novel, self.base, self.candidate)

    def _without_synonyms(self, words: list[Word], other: Side, own: Side) -> list[Word]:
        offered = {lemma for word in other.plain if not own.has(word) for lemma in dictionary.lemmas(word.text)}
        return [word for word in words if offered.isdisjoint(self.vocabulary.synonyms(word.text))]
