"""What an edit must keep, as data from which the page warns at once. The checks themselves stay in Python."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voicebake.checks import entity, markup, numbers
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Subject
from voicebake.guards.rulebook import Rulebook
from voicebake.language import english

_KINDS = {"entity.placeholder": "placeholder", "entity.name": "name", "entity.term": "term", "entity.number": "number"}
_NEGATION = "negation"


class Fact(NamedTuple):
    kind: str
    text: str
    # Other wordings that would do, or the name of a class of them in `word_tables`.
    forms: tuple[str, ...] | str = ()


def word_tables() -> dict[str, object]:
    """How the page reads a word, so that "don't" is "do not" and "four" is "4"."""
    classes: dict[str, list[str]] = {_NEGATION: sorted(english.NEGATIONS | {"unless"})}
    for phrase, force in english.STANCES.items():
        classes.setdefault(force, []).extend(dict.fromkeys([phrase, phrase.removeprefix("i ")]))
    values = {word: str(value) for word, value in (english.CARDINALS | english.ORDINALS).items()}
    return {"readings": english.SPOKEN_FORMS | values, "suffixes": english.SUFFIXES, "classes": classes}


def facts_in(rulebook: Rulebook, subject: Subject) -> list[Fact]:
    """In the order of the base text."""
    pair, facts, end = rulebook.compare(subject, ""), [], 0
    for _, stop, fact in sorted([*_verbatim(pair), *_stances(pair)], key=lambda found: (found[0], -found[1])):
        # The 4 of "Bay 4" goes with the name. A name may be said once where the base says it twice.
        if stop > end and not (fact.kind in ("name", "term", "number") and fact in facts):
            facts.append(fact)
        end = max(end, stop)
    return facts


def _verbatim(pair: Comparison) -> Iterator[tuple[int, int, Fact]]:
    """Whatever the exact rules miss in an empty text is what they ask of any other."""
    base, values = pair.base.text, {number.words[0].start: number.value for number in pair.base.numbers}
    for check in (markup.check_markup, entity.check_names, entity.check_glossary, numbers.check_numbers):
        for finding in check(pair):
            _, start, end = finding.span
            kind, text = _KINDS.get(finding.code), base[start:end]
            if kind == "placeholder":
                yield from ((*found.span(), Fact(kind, text)) for found in re.finditer(re.escape(text), base))
            elif kind == "number":
                yield start, end, Fact(kind, text, _number_forms(values[start]))
            elif kind == "term":
                yield start, end, Fact(kind, text, (text.removesuffix("s"), f"{text}s"))
            elif kind:
                yield start, end, Fact(kind, text.removesuffix("'s").removesuffix("’s"))


def _number_forms(value: str) -> tuple[str, ...]:
    """As the page reads them: "twenty-five" is "20 5" there."""
    forms = [value, *(word for word, implied in english.IMPLIED_NUMBERS.items() if str(implied) == value)]
    if value.isdecimal() and len(value) < 10:
        number = int(value)
        forms += [f"{number - number % 10} {number % 10}"] * (20 < number < 100 and number % 10 > 0)
        for word, scale in english.SCALES.items():
            if number and number % scale == 0:
                forms += [f"{number // scale} {word}", *[f"a {word}"] * (number == scale)]
    return tuple(forms)


def _stances(pair: Comparison) -> Iterator[tuple[int, int, Fact]]:
    base = pair.base
    for match in base.stances:
        start, end = match.words[0].start, match.words[-1].end
        yield start, end, Fact("hedge", base.text[start:end], match.label)
    for word in base.plain:
        if word.text in english.NEGATIONS:
            yield word.start, word.end, Fact(_NEGATION, base.text[word.start : word.end], _NEGATION)
