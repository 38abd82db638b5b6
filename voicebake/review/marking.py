"""What a reviewer's eye should go to: the words that changed, and the words that carry facts and certainty."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from voicebake.comparison.side import stances_in
from voicebake.domain import Subject
from voicebake.guards.rulebook import Rulebook
from voicebake.language import english
from voicebake.language.numbers import numbers_in
from voicebake.language.text import printable

_CHUNK = re.compile(r"[\w'’]+|[^\w\s]")


class Run(NamedTuple):
    text: str
    changed: bool
    role: str  # "hedge", "negation", "term" or ""


class Marked(NamedTuple):
    base: list[Run]
    voiced: list[Run]
    changes: list[tuple[str, str]]


def mark(rulebook: Rulebook, subject: Subject, voiced: str) -> Marked:
    texts = (subject.base, voiced)
    chunks = [list(_CHUNK.finditer(text)) for text in texts]
    changed = [[False] * len(text) for text in texts]
    changes = []
    before, after = ([chunk[0].lower() for chunk in side] for side in chunks)
    for operation, *bounds in SequenceMatcher(None, before, after, autojunk=len(before) > 200).get_opcodes():
        if operation != "equal" and voiced:
            quoted = ["", ""]
            for side, (first, last) in enumerate((bounds[:2], bounds[2:])):
                if last > first:
                    start, end = chunks[side][first].start(), chunks[side][last - 1].end()
                    changed[side][start:end], quoted[side] = [True] * (end - start), printable(texts[side][start:end])
            changes.append((quoted[0], quoted[1]))
    base, candidate = (_runs(rulebook, subject, text, flags) for text, flags in zip(texts, changed, strict=True))
    return Marked(base, candidate, changes)


def _runs(rulebook: Rulebook, subject: Subject, text: str, changed: list[bool]) -> list[Run]:
    roles = [""] * len(text)
    for role, start, end in _highlights(rulebook, subject, text):
        roles[start:end] = [role] * (end - start)
    grouped = groupby(zip(text, changed, roles, strict=True), key=lambda item: item[1:])
    return [Run(printable("".join(item[0] for item in items)), *style) for style, items in grouped]


def _highlights(rulebook: Rulebook, subject: Subject, text: str) -> Iterator[tuple[str, int, int]]:
    words = rulebook.vocabulary(subject.culture).split(text)
    for term in rulebook.protected_terms(subject):
        for found in re.finditer(rf"(?<!\w){re.escape(term)}(?!\w)", text, re.IGNORECASE):
            yield "term", *found.span()
    yield from (("term", number.words[0].start, number.words[-1].end) for number in numbers_in(words))
    yield from (("hedge", match.words[0].start, match.words[-1].end) for match in stances_in(words))
    yield from (("negation", word.start, word.end) for word in words if word.text in english.NEGATIONS)
