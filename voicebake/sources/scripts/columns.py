"""Which columns of a table hold the text, the id and the speaker, by their headings."""

import re
from collections.abc import Sequence

# For each field, the likelier names first.
_USUAL_NAMES = {
    "text": (
        "text",
        r"english|en(?:[-_][a-z]{2})?|[\w ()]+\(en(?:-[a-z]{2})?\)",
        r"(?:line|dialog(?:ue)?|english|source)[ _]?(?:text|string)|dialog(?:ue)?|line|speech",
    ),
    "id": ("id", "keys?", r"(?:line|string|text|dialog(?:ue)?|loc)[ _]?(?:id|key)|identifier"),
    "speaker": ("speaker", r"_?(?:speaker|character|npc|actor)(?:[ _]?(?:name|id))?|who"),
}
_ENGLISH = re.compile(r"en(?:[-_][a-z]{2})?")
_LOCALE = re.compile(r"(?!id\Z)[a-z]{2}(?:[-_][a-z]{2,4}){0,2}")
_RENPY = {"id": "identifier", "speaker": "character", "text": "dialogue"}


def index_of(name: str, names: Sequence[str]) -> int | None:
    """The column with that heading or number."""
    if name not in names and name in ("id", "text") and is_renpy(names):
        name = _RENPY[name]
    if name in names:
        return names.index(name)
    return int(name) - 1 if re.fullmatch("[0-9]{1,3}", name) and 0 < int(name) <= len(names) else None


def is_renpy(names: Sequence[str]) -> bool:
    return all(name in names for name in _RENPY.values())


def is_godot(names: Sequence[str], text: int, line_id: int | None) -> bool:
    """Whether these columns for the text and the id are those of a table that Godot imports as translations."""
    return not line_id and bool(_ENGLISH.fullmatch(names[text]) if text else _has_only_locales(names))


def guess(names: Sequence[str]) -> dict[str, int]:
    found = {}
    for field, patterns in _USUAL_NAMES.items():
        matching = (at for pattern in patterns for at, name in enumerate(names) if re.fullmatch(pattern, name))
        if (at := next(matching, None)) is not None:
            found[field] = at
    english = next((at for at, name in enumerate(names) if at and _ENGLISH.fullmatch(name)), 0)
    # Godot ignores the heading of its keys. Without an English column, they are the text.
    if found.get("speaker") != 0 and (_has_only_locales(names) or (english and found == {"text": english})):
        return found | {"text": english, "id": 0}
    if "text" in found and "key" in names and names[found["text"]].endswith(")"):
        found["id"] = names.index("key")  # Unity's Id is a number of its own, and games ask by key
    return found if "text" in found else {}


def _has_only_locales(names: Sequence[str]) -> bool:
    others = [name for name in names[1:] if name and name[0] not in "_?"]
    return bool(others) and all(map(_LOCALE.fullmatch, others))
