"""Splits a line into words that can be compared: contractions opened, placeholders whole, clauses numbered."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from voicebake.language import english
from voicebake.language.text import straighten

Label = TypeVar("Label")

# Every repeat is bounded, which keeps matching linear on hostile text.
_ENGINE_PLACEHOLDERS = (
    r"\$?\{\{[^{}\n]{0,100}\}\}",
    r"\$?\{(?:[^{}\n]|\{[^{}\n]{0,100}\}){0,100}\}",
    r"<[/|]?[A-Za-z_#][^<>\n]{0,100}>",
    r"\[/?[A-Za-z_#][^\[\]\n]{0,100}\]",
    r"%(?:\d{1,2}\$|\(\w{1,40}\))?[-+0]?\d{0,2}(?:\.\d{1,2})?[sdif](?![A-Za-z])",
    r"%[A-Za-z_]\w{1,40}%",
    r"\$[A-Za-z_]\w{0,40}\$?",
)
_TOKEN = re.compile(
    r"(?P<word>\d+(?:[.,:]\d+)*\w*|'(?:em|cause|til|s|ll|d|ve|re)\b|\w+(?:'\w+)*(?:(?<=in)')?)"
    r"|(?P<mark>[.!?…]+|[,;:—–]|--|(?<=\s)-(?=\s))"
)
_ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "st")


def placeholder_pattern(extra: Iterable[str] = ()) -> tuple[re.Pattern[str], ...]:
    return (*map(re.compile, extra), re.compile("|".join(_ENGINE_PLACEHOLDERS)))


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # lower case, with contractions opened
    raw: str
    start: int
    end: int
    kind: Literal["word", "mark", "placeholder"]
    index: int
    sentence: int
    clause: int
    opens_sentence: bool

    @property
    def is_content(self) -> bool:
        return self.kind == "word" and self.text not in english.FUNCTION_WORDS

    @property
    def is_capitalised(self) -> bool:
        return self.kind == "word" and self.raw[:1].isupper() and self.text != "i"


@lru_cache(maxsize=4096)
def split(text: str, placeholders: tuple[re.Pattern[str], ...] = ()) -> tuple[Word, ...]:
    text = straighten(text)
    words: list[Word] = []
    sentence, clause, opens = 0, 0, True
    for kind, start, end in _tokens(text, placeholders):
        raw = text[start:end]
        for index, part in enumerate(_open_contraction(raw.lower()) if kind == "word" else [raw]):
            clause += part in english.CLAUSE_OPENERS
            spelling = "" if index else raw
            words.append(
                Word(
                    part,
                    raw=spelling,
                    start=start,
                    end=end,
                    kind=kind,
                    index=len(words),
                    sentence=sentence,
                    clause=clause,
                    opens_sentence=opens and kind != "mark",
                )
            )
            # Markup such as [b] can stand before the first word of a sentence.
            opens = opens and kind != "word" and not raw.startswith(("{", "$", "%"))
        if kind == "mark":
            clause += 1
            if raw[0] in ".!?…" and not (len(words) > 1 and words[-2].text in _ABBREVIATIONS):
                sentence, opens = sentence + 1, True
    return tuple(words)


def _tokens(
    text: str, placeholders: Sequence[re.Pattern[str]]
) -> Iterator[tuple[Literal["word", "mark", "placeholder"], int, int]]:
    spans = sorted((match.start(), -match.end()) for pattern in placeholders for match in pattern.finditer(text))
    offset = 0
    for start, negated_end in [*spans, (len(text), -len(text))]:
        if start < offset:
            continue
        for match in _TOKEN.finditer(text, offset, start):
            yield ("word" if match["word"] else "mark"), match.start(), match.end()
        offset = -negated_end
        if offset > start:
            yield "placeholder", start, offset


@lru_cache(maxsize=8192)
def _open_contraction(word: str) -> tuple[str, ...]:
    if word in english.SPOKEN_FORMS:
        return tuple(english.SPOKEN_FORMS[word].split())
    if word.endswith("in'"):
        return (word[:-1] + "g",)
    for suffix, opened in english.SUFFIXES.items():
        if word.endswith(suffix):
            stem = word.removesuffix(suffix)
            return (*english.SPOKEN_FORMS.get(stem, stem).split(), opened)
    return (word,)


class Match(NamedTuple, Generic[Label]):
    label: Label
    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def indexes(self) -> range:
        return range(self.words[0].index, self.words[-1].index + 1)


class Phrases(Generic[Label]):
    """Finds listed phrases, longest first. In a phrase, `*` is any word and a leading comma means a form of address."""

    def __init__(self, labelled: Iterable[tuple[str, Label]], *, plurals: bool = False, cased: bool = False) -> None:
        self._plurals = plurals
        self._by_first: dict[str, list[tuple[tuple[str, ...], bool, bool, Label]]] = {}
        for phrase, label in labelled:
            parts = tuple(
                part
                for chunk in phrase.split()
                for part in (["*"] if chunk.startswith("*") else [w.text for w in split(chunk) if w.kind == "word"])
            )
            if parts:
                needs_capital = cased and phrase[0].isupper() and parts[0] != "i"
                self._by_first.setdefault(parts[0], []).append((parts, needs_capital, phrase.startswith(","), label))
        for patterns in self._by_first.values():
            patterns.sort(key=lambda pattern: -len(pattern[0]))

    @staticmethod
    def of(phrases: Iterable[str], *, plurals: bool = False, cased: bool = False) -> "Phrases[str]":
        return Phrases(((phrase, phrase) for phrase in phrases), plurals=plurals, cased=cased)

    def find(self, words: Sequence[Word]) -> list[Match[Label]]:
        found, index = [], 0
        while index < len(words):
            match = self._match_at(words, index)
            found += [match] if match else []
            index += len(match.words) if match else 1
        return found

    def _match_at(self, words: Sequence[Word], index: int) -> Match[Label] | None:
        first = words[index]
        for spelling in self._spellings(first.text):
            for parts, needs_capital, is_address, label in self._by_first.get(spelling, ()):
                span = tuple(words[index : index + len(parts)])
                if len(span) < len(parts) or (needs_capital and not first.is_capitalised):
                    continue
                if is_address and not stands_alone(words, index, index + len(parts)):
                    continue
                if all(
                    word.kind == "word" and (part == "*" or part in self._spellings(word.text))
                    for part, word in zip(parts, span, strict=True)
                ):
                    return Match(label, span)
        return None

    def _spellings(self, word: str) -> tuple[str, ...]:
        if not self._plurals or not word.endswith("s") or len(word) < 4:
            return (word,)
        return (word, word[:-1], word[:-2]) if word.endswith(("ses", "xes", "ches", "shes")) else (word, word[:-1])


def stands_alone(words: Sequence[Word], start: int, end: int) -> bool:
    """Set off by punctuation, as an exclamation, a filler or a form of address is."""
    return (start == 0 or words[start - 1].kind == "mark") and (end == len(words) or words[end].kind == "mark")
