"""The rows of a translation table, as Godot's CSV importer reads them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from voicebake.domain import Escapes, GettextKey
from voicebake.sources.scripts.lines import WrittenLine
from voicebake.sources.scripts.message_keys import looks_like_a_key, made_unique

# What Dialogue Manager writes in place of a character for the player's choices.
_RESPONSE = "(response)"
# Other engines' tables have locales for headings too, and RPG Maker's "\n[1]" is a name.
_RPG_MAKER_CODE = re.compile(r"\\[A-Za-z]{1,2}\[\d+\]")


def escapes_of(path: Path) -> Escapes | None:
    """Godot keeps a table's import options beside it, and unescapes unless they say otherwise."""
    with suppress(FileNotFoundError):
        if b"unescape_translations=false" in path.with_name(f"{path.name}.import").read_bytes():
            return None
    return Escapes.GODOT


def as_godot(rows: Iterable[WrittenLine]) -> Iterator[WrittenLine]:
    lines = list(_messages(rows))
    keys = [line.occurrence.gettext or GettextKey(None, line.occurrence.id or "") for line in lines]
    for line, line_id in zip(lines, made_unique([key.message for key in keys], keys), strict=True):
        yield line._replace(occurrence=line.occurrence._replace(id=line_id or None))


def _messages(rows: Iterable[WrittenLine]) -> Iterator[WrittenLine]:
    is_plural = False
    for row in rows:
        key, cells = row.occurrence.id or "", {name.lower(): value for name, value in row.labels}
        if key.lower() == "?pluralrule":
            continue
        # A row without a key holds the next form of the plural above it.
        is_plural = "?plural" in cells or (is_plural and not key)
        has_more = key and (is_plural or "?context" in cells)
        is_response = _RESPONSE in cells.values()
        occurrence = row.occurrence._replace(
            gettext=GettextKey(cells.get("?context"), key) if has_more else None,
            escapes=None if _RPG_MAKER_CODE.search(row.text) else row.occurrence.escapes,
        )
        yield row._replace(
            occurrence=occurrence,
            labels=[label for label in row.labels if label[1] != _RESPONSE],
            is_speech=not (is_plural or is_response),
            is_key=row.text == key and looks_like_a_key(key),
        )
