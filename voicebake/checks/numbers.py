"""Checks that numbers survive, in digits or in words, with their signs, units and order."""

from collections import defaultdict
from collections.abc import Iterator

from voicebake.checks.check import Check, finds
from voicebake.checks.entity import INVENTED
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Span
from voicebake.language import dictionary, english, word_roles
from voicebake.language.numbers import Number, SignedNumber, signed_numbers

NUMBER = Check("entity.number", "A number is lost, or has another value, sign, unit or place in a code.")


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
    for number in (number for number in gained if not _is_a_figure_of_speech(pair, number)):
        yield INVENTED.at(candidate, f"invents the number {candidate.quote(number.words)}", number.words)
    counted = {(number.value, _unit(base, number)) for number in base.numbers}
    units, values = {unit for _, unit in counted} - {None}, {value for value, unit in counted if unit}
    for number in candidate.numbers:
        unit = _unit(candidate, number)
        if unit in units and number.value in values and (number.value, unit) not in counted:
            message = f"the number {candidate.quote(number.words)} now counts something else"
            yield NUMBER.at(candidate, message, number.words)


def _is_a_figure_of_speech(pair: Comparison, number: Number) -> bool:
    """Whether a new number counts nothing of the base's, as in "one condition" or a behavior's "with two fingers"."""
    take, first = pair.candidate, number.words[0]
    if _is_firm(take, number) or (_unit(take, number) in pair.base.roots and number.value != "1"):
        return False
    is_small = number.value in ("2", "3") and not number.is_ordinal and _unit(take, number) is not None
    is_manner = pair.contract.may_add_manner and is_small
    return is_manner or (len(number.words) == 1 and first.text in word_roles.LOOSE_NUMBERS)


@finds(NUMBER)
def check_ordinals(pair: Comparison) -> Iterator[Finding]:
    """Finds an ordinal that became a count, or the reverse: "the third door" is not "three doors"."""
    base, take = pair.sides
    authored = {(number.value, _unit(base, number), number.is_ordinal) for number in base.numbers}
    for number in take.numbers:
        about = number.value, _unit(take, number)
        is_flipped = (*about, not number.is_ordinal) in authored and (*about, number.is_ordinal) not in authored
        if is_flipped and about[1] not in (None, "time"):
            change = (
                "a place in an order, and was a count" if number.is_ordinal else "a count, and was a place in an order"
            )
            yield NUMBER.at(take, f"{take.quote(number.words)} is now {change}", number.words)


@finds(NUMBER)
def check_codes(pair: Comparison) -> Iterator[Finding]:
    """Finds a row of numbers, such as "1-2-3" or "4, then 7", whose order has changed."""
    authored = {tuple(number.value for number in row) for row in _rows(pair.base)}
    unordered = {tuple(sorted(values)) for values in authored}
    for row in _rows(pair.candidate):
        values = tuple(number.value for number in row)
        if values not in authored and tuple(sorted(values)) in unordered:
            words = [row[0].words[0], row[-1].words[-1]]
            yield NUMBER.at(pair.candidate, f"{pair.candidate.quote(words)} is in another order", words)


def _rows(side: Side) -> list[list[Number]]:
    rows: list[list[Number]] = []
    for number in side.numbers:
        between = side.words[rows[-1][-1].words[-1].index + 1 : number.words[0].index] if rows else ()
        if not rows or [word.text for word in between if word.kind != "mark"] not in ([], ["then"], ["and", "then"]):
            rows.append([])
        rows[-1].append(number)
    return rows


@finds(NUMBER)
def check_signs(pair: Comparison) -> Iterator[Finding]:
    """Finds a number whose sign or unit has changed. Spelling one out is no change."""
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
    """Whether a "one" is a label, a time or the end of a range, which no other word can imply."""
    first = number.words[0]
    is_label = first.is_capitalised and not first.opens_sentence and not first.raw.isupper()
    starts = {other.words[0].index for other in side.numbers}
    opens_a_range = side.near(first, 1) in ("and", "or", "to") and first.index + 2 in starts
    return number.value == "1" and (
        is_label
        or opens_a_range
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
