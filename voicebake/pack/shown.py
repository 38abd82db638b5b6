"""Approved text as the player must see it: with what its source has around the words, and without its notation."""

import re

from voicebake.domain import Escapes, Line, Occurrence
from voicebake.language.markup import context_prefix

# In the order in which Godot's String::c_unescape replaces them.
_ESCAPED = dict(zip("abfnrtv'\"?\\", "\a\b\f\n\r\t\v'\"?\\", strict=True))


def shown_at(occurrence: Occurrence, base: str, voiced: str) -> str:
    if prefix := context_prefix(base):
        speech = base.removeprefix(prefix)
        gap = speech[: len(speech) - len(speech.lstrip())]
        # A game cuts the prefix off a msgid, and shows a msgstr whole. Elsewhere the prefix is the game's to handle.
        is_in_a_msgid = occurrence.gettext and occurrence.gettext.message.lstrip().startswith(prefix)
        voiced = ("" if is_in_a_msgid else prefix) + gap + voiced.removeprefix(prefix).lstrip()
    return occurrence.edges[0] + _unescaped(voiced, occurrence.escapes) + occurrence.edges[1]


def shown(line: Line, voiced: str) -> str:
    """For a pack, which holds one text for all of a line's ids. It gets the widest edges, so no words run together."""
    before, after = (max((place.edges[end] for place in line.occurrences), key=len) for end in (0, 1))
    return shown_at(line.occurrences[0]._replace(edges=(before, after)), line.text, voiced)


def _unescaped(text: str, escapes: Escapes | None) -> str:
    if escapes is Escapes.RENPY:
        return re.sub(r"\\(.)", lambda escape: _ESCAPED.get(escape[1], escape[0]), text)
    for letter, character in _ESCAPED.items() if escapes is Escapes.GODOT else ():
        text = text.replace(f"\\{letter}", character)
    return text
