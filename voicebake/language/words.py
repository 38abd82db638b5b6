"""Splits a line into words that can be compared: contractions opened, placeholders whole, clauses numbered."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from voicebake.language import english, markup
from voicebake.language.text import straighten

Label = TypeVar("Label")

_TOKEN = re.compile(
    r"(?P<word>(?:(?<![\w.])\.)?\d+(?:[.,:/]\d+)*\w*|'(?:em|cause|til|s|ll|d|ve|re)\b"
    # A stutter is one word with what it leads to: "ha-happened", "I-I". "Re-read" and "so-so" are not stutters.
    r"|(?P<stutter>(?!(?:re|co|de|un|pre)-)(?P<sound>[^\W\d_]{1,3})-(?:(?P=sound)-){0,5}"
    r"(?=(?P=sound)[\w']|(?<=\bi-)i\b))?\w+(?:'\w+)*(?:(?<=in)')?)"
    r"|(?P<mark>[.!?…]+|[,;:—–]|--|(?<=\s)-(?=\s))",
    re.IGNORECASE,
)
_ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "st")
# Between two words, these can come before a sentence: a new line, the end of a stage direction, a quotation.
_FRESH_START = re.compile(r'\n|[*)] |(?:^| )"$')


# Never changed, but not frozen either: a frozen class is slow to build, and this one is built for every word.
@dataclass(slots=True, unsafe_hash=True)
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
def split(text: str, placeholders: markup.Patterns = (), dialect: tuple[tuple[str, str], ...] = ()) -> tuple[Word, ...]:
    """A text's words, marks and placeholders. `dialect` pairs a culture's words with their standard ones."""
    text, standard = straighten(text), dict(dialect)
    words: list[Word] = []
    sentence, clause, opens, may_open = 0, 0, True, False
    speech_start = len(markup.speaker_prefix(text))
    for kind, start, end, spoken in _tokens(text, placeholders):
        raw, previous_end = text[start:end], words[-1].end if words else 0
        may_open = may_open or previous_end <= speech_start <= start or _starts_afresh(text, previous_end, start)
        opens = opens or (may_open and raw[0].isupper())
        lower = spoken.lower()
        opened = [part for word in standard.get(lower, lower).split() for part in _open_contraction(word)]
        for index, part in enumerate(opened if kind == "word" else [raw]):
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
            if kind != "mark":
                # After markup, only a capital tells "{b}The lift" from "{player} is".
                may_open = kind == "placeholder" and (opens or may_open or markup.role_of(raw) is markup.Role.BREAK)
                opens = False
        if kind == "mark":
            clause += 1
            if raw[0] in ".!?…" and not (len(words) > 1 and words[-2].text in _ABBREVIATIONS):
                sentence, opens = sentence + 1, True
    return tuple(words)


def _starts_afresh(text: str, previous_end: int, start: int) -> bool:
    match = _FRESH_START.search(text[previous_end:start])
    # Only a quotation that is introduced is a sentence; any other may be a name.
    return match is not None and ('"' not in match[0] or text[previous_end - 1 : previous_end] in (",", ":"))


def _tokens(
    text: str, placeholders: markup.Patterns
) -> Iterator[tuple[Literal["word", "mark", "placeholder"], int, int, str]]:
    """The kind, start, end and spoken text (without a stutter) of each token."""
    offset = 0
    for raw, start, end in [*markup.placeholders_in(text, placeholders), ("", len(text), len(text))]:
        for match in _TOKEN.finditer(text, offset, start):
            spoken = match[0].removeprefix(match["stutter"] or "")
            yield ("word" if match["word"] else "mark"), match.start(), match.end(), spoken
        if raw:
            yield "placeholder", start, end, raw
        offset = end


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
        # Most words start no phrase, and one look in here says so.
        self._starts = {
            first + ending for first in self._by_first for ending in (("", "s", "es") if plurals else ("",))
        }

    @staticmethod
    def of(phrases: Iterable[str], *, plurals: bool = False, cased: bool = False) -> "Phrases[str]":
        return Phrases(((phrase, phrase) for phrase in phrases), plurals=plurals, cased=cased)

    def find(self, words: Sequence[Word]) -> list[Match[Label]]:
        found, end, starts = [], 0, self._starts
        for index, word in enumerate(words):
            if word.text in starts and index >= end and (match := self._match_at(words, index)):
                found.append(match)
                end = index + len(match.words)
        return found

    def _match_at(self, words: Sequence[Word], index: int) -> Match[Label] | None:
        first = words[index]
        second = ("*", *self._spellings(words[index + 1].text)) if index + 1 < len(words) else ()
        for spelling in self._spellings(first.text):
            for parts, needs_capital, is_address, label in self._by_first.get(spelling, ()):
                if len(parts) > 1 and parts[1] not in second:
                    continue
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
    """Whether `words[start:end]` is set off by punctuation, as a filler or a form of address is."""
    return (start == 0 or words[start - 1].kind == "mark") and (end == len(words) or words[end].kind == "mark")
