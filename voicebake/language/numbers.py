"""Finds numbers, in digits or in words, and gives each a value that compares across the two."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from voicebake.language import english, markup
from voicebake.language.text import straighten
from voicebake.language.words import Word

# Each sign or unit, with the words that may stand for it.
_SAID_BEFORE = {
    "-": "minus|negative", "+": "plus", "±": "plus or minus|give or take", "#": "number",
    "<": "less than|fewer than|under|below", ">": "more than|greater than|over|above",
    "≤": "at most|up to|no more than", "≥": "at least|no less than", "~": "about|around|roughly|approximately",
}  # fmt: skip
_SAID_AFTER = {
    "%": "percent|per cent", "°": "degrees?", "-": r"below(?: zero|(?! \w))", "+": "or more", "×": "times",
    "$": "dollars?|bucks?", "€": "euros?", "£": "pounds?|quid", "¥": "yen", "¢": "cents?",
    "C": "celsius|centigrade", "F": "fahrenheit", "K": "kelvin", "mph": "miles (?:an|per) hour",
    "km": "kilomet(?:er|re)s?", "m": "met(?:er|re)s?", "cm": "centimet(?:er|re)s?", "mm": "millimet(?:er|re)s?",
    "mi": "miles?", "ft": "feet|foot", "yd": "yards?", "kg": "kilo(?:gram)?s?", "g": "grams?", "mg": "milligrams?",
    "lb": "pounds?", "oz": "ounces?", "l": "lit(?:er|re)s?", "ml": "millilit(?:er|re)s?", "h": "hours?",
    "min": "minutes?", "sec": "seconds?", "V": "volts?", "W": "watts?", "kW": "kilowatts?", "MW": "megawatts?",
    "am": "(?:o'clock )?(?:in the|this) morning",
    "pm": "(?:o'clock )?(?:(?:in the|this) (?:afternoon|evening)|at night)",
}  # fmt: skip
_SAME_SIGN = {
    "−": "-", "–": "-", "<=": "≤", ">=": "≥", "≈": "~", "+/-": "±", "a.m": "am", "p.m": "pm", "AM": "am", "PM": "pm",
    "lbs": "lb", "L": "l", "hr": "h", "hrs": "h", "mins": "min", "secs": "sec", "KM": "km", "KG": "kg", "x": "×",
}  # fmt: skip
_UNSPOKEN_UNITS = "t ms Pa kPa MPa psi Hz kHz MHz kV mV mW kWh kph rpm gp sp cp".split()
_UNIT = "|".join(re.escape(unit) for unit in (*_SAID_AFTER, *_SAME_SIGN, *_UNSPOKEN_UNITS) if unit[0].isalpha())
_CURRENCY = "$¢-¥₠-⃀"
# A hyphen after a word or a number joins; only one that stands free is a minus.
_WRITTEN_BEFORE = re.compile(rf"(?:([<>]=?|\+/-|[≤≥≈±−{_CURRENCY}]) ?|([+~#×]|(?<![\w%°.,!?–-])[-–]))\Z")
_WRITTEN_AFTER = re.compile(rf" ?([%‰°]|[{_CURRENCY}](?! ?\d))|([+×′″])|[ /-]?((?:{_UNIT})[²³]?)(?![\w'])")
_SPOKEN_BEFORE = {sign: re.compile(rf"\b(?:{words}) \Z", re.I) for sign, words in _SAID_BEFORE.items()}
_SPOKEN_AFTER = {sign: re.compile(rf"[ -](?:{words})\b", re.I) for sign, words in _SAID_AFTER.items()}
# Spelt out or not, these change the amount itself.
_ALWAYS_BINDING = frozenset("-%")
_DIGIT_NAMES = {"oh": 0} | {name: value for name, value in english.CARDINALS.items() if value < 10}
_NUMBER_WORDS = frozenset([*english.CARDINALS, *english.ORDINALS, *english.SCALES, *_DIGIT_NAMES, "twice", "thrice"])
_MOST_SIGNS = 4
_LONGEST_SIGN = 16
_DIGITS = re.compile(r"[\d.,:/]*")
_GLUED_UNIT = re.compile(rf"(?:{_UNIT})[²³]?")


class Number(NamedTuple):
    value: str
    words: tuple[Word, ...]

    @property
    def is_ordinal(self) -> bool:
        last = self.words[-1].text
        return last in english.ORDINALS or (last[0].isdigit() and last.endswith(("st", "nd", "rd", "th")))


class SignedNumber(NamedTuple):
    number: Number
    binding: frozenset[str]  # signs and units that another text must have, as symbols or in words
    signs: frozenset[str]  # those, and any that are only spelt out
    span: tuple[int, int]

    def agrees_with(self, other: "SignedNumber") -> bool:
        return self.binding <= other.signs and other.binding <= self.signs


def numbers_in(words: Sequence[Word]) -> list[Number]:
    found, index = [], 0
    while index < len(words):
        word = words[index]
        if word.kind == "word" and word.text.lstrip(".x")[:1].isnumeric():
            digits = word.text.removesuffix(_glued_unit(word).lower())
            digits = re.sub(r"(?<=\d),(?=\d{3})|(?<=\d)(st|nd|rd|th)$", "", digits)
            # A zero in front is part of a code, as in "0451", but not of a time or a fraction.
            value, end = digits if digits.isdecimal() else digits.removesuffix(":00").lstrip("0") or "0", index + 1
            if digits.isdecimal() and len(digits) < 10 and end < len(words) and words[end].text in english.SCALES:
                value, end = str(int(digits) * english.SCALES[words[end].text]), end + 1
        else:
            value, end = _spelt_out(words, index) if word.text in _NUMBER_WORDS else ("", index)
        if end > index:
            found.append(Number(value, tuple(words[index:end])))
        index = max(end, index + 1)
    return found


def _glued_unit(word: Word) -> str:
    """The unit that is written onto a number: the "km" of "5km", but not the "B" of the label "4B"."""
    rest = _DIGITS.sub("", word.raw, count=1)
    return rest if rest != word.raw and _GLUED_UNIT.fullmatch(rest) else ""


def signed_numbers(text: str, words: Sequence[Word]) -> list[SignedNumber]:
    """Each number with its signs and units. A placeholder may stand for one, as in "-{cost}%"."""
    placeholders = [word for word in words if word.kind == "placeholder"]
    text = markup.blanked(straighten(text), ((word.start, word.end) for word in placeholders))
    values = [Number(w.raw, (w,)) for w in placeholders if markup.role_of(w.raw) in markup.VALUES]
    return [_with_signs(text, number) for number in (*numbers_in(words), *values)]


def _with_signs(text: str, number: Number) -> SignedNumber:
    written, spoken = set(), set()
    start, end = number.words[0].start, number.words[-1].end - len(_glued_unit(number.words[-1]))
    for _ in range(_MOST_SIGNS):
        reach = max(start - _LONGEST_SIGN, 0)
        if match := _WRITTEN_BEFORE.search(text, reach, start):
            written.add(match[1] or match[2])
            start = match.start()
        elif said := [(m.start(), sign) for sign, p in _SPOKEN_BEFORE.items() if (m := p.search(text, reach, start))]:
            start, sign = min(said)
            spoken.add(sign)
        else:
            break
    for _ in range(_MOST_SIGNS):
        if match := _WRITTEN_AFTER.match(text, end):
            written.add(match[1] or match[2] or match[3])
            end = match.end()
        elif ends := {sign: m.end() for sign, pattern in _SPOKEN_AFTER.items() if (m := pattern.match(text, end))}:
            spoken.update(ends)
            end = max(ends.values())
        else:
            break
    binding = frozenset(_SAME_SIGN.get(sign, sign) for sign in written) | (spoken & _ALWAYS_BINDING)
    return SignedNumber(number, binding, binding | spoken, (start, end))


def _spelt_out(words: Sequence[Word], start: int) -> tuple[str, int]:
    if words[start].text in ("twice", "thrice"):
        return "2" if words[start].text == "twice" else "3", start + 1
    digits = [*takewhile(lambda digit: digit in _DIGIT_NAMES, (word.text for word in words[start : start + 12]))]
    if len(digits) > 1 and not _DIGIT_NAMES[digits[0]] and any(map(_DIGIT_NAMES.get, digits)):
        return "".join(str(_DIGIT_NAMES[digit]) for digit in digits), start + len(digits)
    total, group, room, end = 0, 0, 100, start
    while end < min(len(words), start + 12):
        text = words[end].text
        value = english.CARDINALS.get(text, english.ORDINALS.get(text))
        following = words[end + 1].text if end + 1 < len(words) else ""
        if value is not None and value < room:
            group, room = group + value, 10 if value >= 20 else 0
            if text in english.ORDINALS:
                return str(total + group), end + 1
        elif text in english.SCALES:
            group, room = max(group, 1) * english.SCALES[text], 100
            if english.SCALES[text] >= 1000:
                total, group = total + group, 0
        elif not (text == "and" and end > start and room == 100 and following in english.CARDINALS):
            break
        end += 1
    return str(total + group), end
