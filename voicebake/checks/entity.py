"""Names, terms and numbers survive verbatim, and none is invented."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from voicebake.checks.check import Check, finds
from voicebake.comparison import terms
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Span
from voicebake.language import dictionary, english, word_roles
from voicebake.language.numbers import Number, SignedNumber, numbers_in, signed_numbers
from voicebake.language.words import Word

NAME = Check("entity.name", "A name is lost or changed.")
TERM = Check("entity.term", "A glossary term is lost.")
NUMBER = Check("entity.number", "A number, or its sign or unit, is lost or changed.")
INVENTED = Check("entity.invented", "A name, a glossary term or a number is new.")


@finds(NAME, INVENTED)
def check_names(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    in_base, in_candidate = _roots(base), _roots(candidate)
    runs = list(terms.names(base.words, pair.subject.names))
    in_runs, shouted = {word.index for run in runs for word in run}, terms.shouted(base.words)
    runs += [
        (word,)
        for word in base.plain
        if word.index not in in_runs
        and (word.opens_sentence or word.index in shouted)
        and _can_only_be_a_name(word)
        and in_candidate.isdisjoint(dictionary.roots(word.text))
    ]
    spoken = f" {' '.join(_name_parts(candidate, candidate.words))} "
    capitals = {word.text for word in candidate.words if word.is_capitalised}
    for run in runs:
        # The first word of a sentence may be a plain word before a name, as in "Foreman Dorsey".
        core = (
            run[1:]
            if run[0].opens_sentence
            and run[1:]
            and run[1].is_capitalised
            and dictionary.is_known(run[0].text)
            and not _is_number(run[1])
            else run
        )
        has_capitals = all(word.text in capitals for word in core if not _is_number(word) and not word.opens_sentence)
        lost_its_title = core != run and _can_be_a_title(run[0]) and not in_candidate & dictionary.roots(run[0].text)
        if f" {' '.join(_name_parts(base, core))} " not in spoken or not has_capitals or lost_its_title:
            yield NAME.at(base, f"lost the name '{terms.spelling(base.text, run)}'", run)
    shouted = terms.shouted(candidate.words)
    for word in candidate.plain:
        is_new = word.is_capitalised and word.is_content and in_base.isdisjoint(dictionary.roots(word.text))
        needs_its_capital = word.opens_sentence or word.index in shouted or candidate.near(word, -1) in (":", "—", ";")
        is_strange = is_new and _is_unknown(word.text) and not _is_swapped_in(pair, word)
        if is_new and not _is_number(word) and (is_strange or not needs_its_capital):
            yield INVENTED.at(candidate, f"invents the name '{terms.spelling(candidate.text, [word])}'", [word])


def _is_swapped_in(pair: Comparison, word: Word) -> bool:
    """A culture's own word need be in no dictionary."""
    return any(word.text in spellings for way in pair.balance.swapped for spellings in way.words)


def _roots(side: Side) -> set[str]:
    """Of every word, since a name can also be a greeting or a form of address."""
    return {root for word in side.words for root in dictionary.roots(word.text)}


def _can_be_a_title(word: Word) -> bool:
    """ "Foreman Dorsey" and "Old Tom", but not "Perhaps Dessa" or "Inform Dessa"."""
    describes = dictionary.can_be(word.text, "NOUN") or dictionary.can_be(word.text, "ADJ")
    return describes and not _is_closed_class(word.text)


def _is_number(word: Word) -> bool:
    return bool(numbers_in([word]))


def _is_closed_class(word: str) -> bool:
    return any(
        word in words for words in (english.INTERJECTIONS, english.STANCES, english.QUANTITIES, english.RELATIONS)
    )


def _is_unknown(word: str) -> bool:
    return word.isalpha() and not _is_closed_class(word) and not dictionary.is_known(word)


def _can_only_be_a_name(word: Word) -> bool:
    """Where any word would have a capital, the dictionary decides."""
    return word.is_capitalised and word.is_content and _is_unknown(word.text) and not _is_number(word)


def _name_parts(side: Side, words: Sequence[Word]) -> list[str]:
    values = {word.index: number.value for number in side.numbers if len(number.words) == 1 for word in number.words}
    values |= {word.index: "" for number in side.numbers for word in number.words[1:]}
    values |= {number.words[0].index: number.value for number in side.numbers}
    return [part for word in words if (part := values.get(word.index, word.text))]


@finds(TERM, INVENTED)
def check_glossary(pair: Comparison) -> Iterator[Finding]:
    base, candidate, glossary = pair.base, pair.candidate, pair.vocabulary.glossary(pair.subject)
    kept = {match.label for match in terms.glossary_terms(candidate.words, glossary)}
    for match in terms.glossary_terms(base.words, glossary, nouns_only=True):
        if match.label not in kept and match.label.islower():
            yield TERM.at(base, f"lost the term '{match.label}'", match.words)
    for match in pair.new(terms.glossary_terms(candidate.words, glossary, nouns_only=True)):
        if match.label.islower():
            yield INVENTED.at(candidate, f"adds the term '{match.label}'", match.words)


@finds(NUMBER, INVENTED)
def check_numbers(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    lost, gained = _unmatched(base, candidate), _unmatched(candidate, base)
    for number in lost:
        if gained:
            other = gained.pop(0)
            message = f"the number {base.quote(number.words)} became {candidate.quote(other.words)}"
            yield NUMBER.at(candidate, message, other.words)
        else:
            yield NUMBER.at(base, f"lost the number {base.quote(number.words)}", number.words)
    for number in gained:
        yield INVENTED.at(candidate, f"invents the number {candidate.quote(number.words)}", number.words)
    counted = {(number.value, _unit(base, number)) for number in base.numbers}
    units, values = {unit for _, unit in counted} - {None}, {value for value, unit in counted if unit}
    for number in candidate.numbers:
        unit = _unit(candidate, number)
        if unit in units and number.value in values and (number.value, unit) not in counted:
            message = f"the number {candidate.quote(number.words)} now counts something else"
            yield NUMBER.at(candidate, message, number.words)


@finds(NUMBER)
def check_signs(pair: Comparison) -> Iterator[Finding]:
    """A sign or a unit is part of its number. It may be spelt out, as the number may."""
    before, after = _signed_by_value(pair.base), _signed_by_value(pair.candidate)
    for value, olds in before.items():
        news = after.get(value, [])
        changed = [(old, new) for old in olds for new in news[:1] if not any(map(old.agrees_with, news))]
        changed += [(olds[0], new) for new in news if not any(map(new.agrees_with, olds))]
        for old, new in changed[:1]:
            was, now = pair.base.text[slice(*old.span)], pair.candidate.text[slice(*new.span)]
            message = f"the number '{was}' became '{now}'"
            yield NUMBER.over(Span(pair.candidate.name, *new.span), message)


def _signed_by_value(side: Side) -> dict[str, list[SignedNumber]]:
    distinct = {(each.number.value, each.binding, each.signs): each for each in signed_numbers(side.text, side.words)}
    by_value = defaultdict(list)
    for signed in distinct.values():
        by_value[signed.number.value].append(signed)
    return by_value


def _unmatched(side: Side, other: Side) -> list[Number]:
    stated = {number.value for number in other.numbers}
    implied = {str(value) for word, value in english.IMPLIED_NUMBERS.items() if word in other.texts}
    return [
        number
        for number in side.numbers
        if number.value not in stated
        and (_is_firm(side, number) or (number.value not in implied and not _is_loose(side, number)))
    ]


def _is_firm(side: Side, number: Number) -> bool:
    """A label or a time, which no other word can imply."""
    first = number.words[0]
    is_label = first.is_capitalised and not first.opens_sentence and not first.raw.isupper()
    return number.value == "1" and (
        is_label
        or (
            side.near(first, -1) in word_roles.BEFORE_A_TIME
            and not _unit(side, number)
            and side.near(first, -2) != "one"
            and side.near(first, 1) != "of"
        )
    )


def _is_loose(side: Side, number: Number) -> bool:
    word = number.words[0]
    if word.text == "zero" and side.near(word, -1) == "below":
        return True
    if len(number.words) > 1 or word.text not in word_roles.LOOSE_NUMBERS:
        return False
    before = side.near(word, -1)
    return not _unit(side, number) or before in ("a", "no") or (word.text == "one" and before in english.DETERMINERS)


def _unit(side: Side, number: Number) -> str | None:
    index = number.words[-1].index + 1
    following = side.words[index] if index < len(side.words) else None
    return min(dictionary.roots(following.text)) if following and following.is_content else None
