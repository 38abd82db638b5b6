"""Finds numbers, in digits or in words, and gives each a value that compares across the two."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from voicebake.language import english
from voicebake.language.words import Word


class Number(NamedTuple):
    value: str
    words: tuple[Word, ...]


def numbers_in(words: Sequence[Word]) -> list[Number]:
    found, index = [], 0
    while index < len(words):
        word = words[index]
        if word.kind == "word" and word.text[0].isdigit():
            digits = re.sub(r"(?<=\d),(?=\d{3})|(?<=\d)(st|nd|rd|th)$", "", word.text)
            value, end = digits.removesuffix(":00").lstrip("0") or "0", index + 1
            if digits.isdecimal() and len(digits) < 10 and end < len(words) and words[end].text in english.SCALES:
                value, end = str(int(digits) * english.SCALES[words[end].text]), end + 1
        else:
            value, end = _spelt_out(words, index)
        if end > index:
            found.append(Number(value, tuple(words[index:end])))
        index = max(end, index + 1)
    return found


def _spelt_out(words: Sequence[Word], start: int) -> tuple[str, int]:
    if words[start].text in ("twice", "thrice"):
        return "2" if words[start].text == "twice" else "3", start + 1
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
