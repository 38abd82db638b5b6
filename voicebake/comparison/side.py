"""One of the two texts that the checks compare, read once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from voicebake.domain import Span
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
        """The words that carry the message: all but punctuation and social phrases."""
        skipped = {index for match in self.social for index in match.indexes}
        return tuple(word for word in self.words if word.kind != "mark" and word.index not in skipped)

    @cached_property
    def texts(self) -> frozenset[str]:
        return frozenset(word.text for word in self.plain)

    @cached_property
    def neighbours(self) -> frozenset[tuple[str, str]]:
        return frozenset((first.text, second.text) for first, second in pairwise(self.words))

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
    def phrases(self) -> list[list[Word]]:
        """The runs of words between punctuation marks."""
        return [list(run) for is_a_mark, run in groupby(self.words, lambda word: word.kind == "mark") if not is_a_mark]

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

    def place(self, words: Sequence[Word]) -> tuple[frozenset[str], frozenset[str]]:
        """The roots of the words on either side of these, articles aside. A pause or an end of the text is empty."""

        def first(beside: Iterable[Word]) -> frozenset[str]:
            word = next((word for word in beside if word.text not in english.ARTICLES), None)
            return dictionary.roots(word.text.replace("'s", "is")) if word and word.kind != "mark" else frozenset([""])

        return first(reversed(self.words[: words[0].index][-3:])), first(self.words[words[-1].index + 1 :][:3])

    def quote(self, words: Sequence[Word]) -> str:
        return f"'{self.text[words[0].start : words[-1].end]}'"

    def span(self, words: Sequence[Word] = ()) -> Span:
        return Span(self.name, words[0].start, words[-1].end) if words else Span(self.name, 0, len(self.text))


def stances_in(words: Sequence[Word]) -> list[Match[str]]:
    found = _STANCES.find(words)
    for match in _BARE_STANCES.find(words):
        first, end = match.words[0], match.indexes.stop
        # As in "Think about it" and "figure by figure".
        is_order = end < len(words) and words[end].text in english.PREPOSITIONS | {"twice", "it", "me"}
        if (first.index == 0 or words[first.index - 1].kind == "mark") and not is_order:
            found = [other for other in found if other.words[0].index not in match.indexes] + [match]
    return sorted(found, key=lambda match: match.indexes.start)


def roots_of(words: Iterable[Word]) -> set[str]:
    return {root for word in words if word.is_content for root in dictionary.roots(word.text)}
