"""Approved text by line id, as files that a game loads like a localisation table. docs/game.md describes them."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from voicebake.domain import Entry, GettextKey, Occurrence
from voicebake.pack.shown import shown_at

TableFormat = Literal["csv", "json", "po"]

TABLE_VERSION = 1
_COLUMNS = ("id", "text", "tell", "speaker", "yarn")
_GENERATOR = "voicebake"


class ShippedLine(NamedTuple):
    id: str
    text: str
    tell: str
    speaker: str
    yarn: str
    gettext: GettextKey

    @classmethod
    def of(cls, entry: Entry, occurrence: Occurrence, voiced: str) -> "ShippedLine":
        assert occurrence.id
        gettext = occurrence.gettext or GettextKey(None, occurrence.id)
        text = shown_at(occurrence, entry.line.text, voiced)
        return cls(occurrence.id, text, entry.tell or "", entry.npc.name, _for_yarn(occurrence, text), gettext)


class Layout(NamedTuple):
    write: Callable[[Sequence[ShippedLine], bool], str]
    start: re.Pattern[str]  # of a file that `write` made


def serialize_table(rows: Sequence[ShippedLine], file_format: TableFormat, *, complete: bool) -> bytes:
    return _LAYOUTS[file_format].write(sorted(rows, key=lambda row: (row.id, row.tell)), complete).encode()


def is_table(text: str, file_format: TableFormat) -> bool:
    return bool(_LAYOUTS[file_format].start.match(text))


def _for_yarn(occurrence: Occurrence, voiced: str) -> str:
    """As Yarn's string table has a line: after its speaker, and with its expressions numbered as in the source."""
    if not occurrence.yarn:
        return ""
    numbers = defaultdict(list)
    for number, expression in enumerate(occurrence.yarn.expressions):
        numbers[expression].append(number)

    def numbered(match: re.Match[str]) -> str:
        left = numbers[match[0]]
        return f"{{{left.pop(0) if len(left) > 1 else left[0]}}}"

    line = occurrence.yarn.prefix + voiced
    return re.sub("|".join(map(re.escape, numbers)), numbered, line) if numbers else line


def _csv(rows: Sequence[ShippedLine], _complete: bool) -> str:
    """A game reads it, so no apostrophe guards a formula and no byte-order mark starts it."""
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *(row[: len(_COLUMNS)] for row in rows)])
    return text.getvalue()


def _json(rows: Sequence[ShippedLine], complete: bool) -> str:
    lines = [
        dict(zip(_COLUMNS, row, strict=False)) | (row.gettext._asdict() if row.gettext.context else {}) for row in rows
    ]
    table = {"generator": _GENERATOR, "version": TABLE_VERSION, "complete": complete, "lines": lines}
    return json.dumps(table, ensure_ascii=False, indent=1) + "\n"


def _po(rows: Sequence[ShippedLine], complete: bool) -> str:
    import polib

    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": "en",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
        "X-Generator": _GENERATOR,
        "X-Voicebake-Complete": json.dumps(complete),
    }
    for row in rows:
        context, message = row.gettext
        if row.tell:
            context = f"tell:{row.tell}" if context is None else f"{context}|tell:{row.tell}"
        comment = f"speaker: {' '.join(row.speaker.split())}"
        catalogue.append(
            polib.POEntry(msgctxt=context, msgid=message, msgstr=_as_msgstr(row.text, message), comment=comment)
        )
    return str(catalogue)


def _as_msgstr(text: str, msgid: str) -> str:
    """msgfmt refuses a msgstr unless it starts and ends with a line break just where its msgid does."""
    if msgid.startswith("\n") != text.startswith("\n"):
        text = f"\n{text}" if msgid.startswith("\n") else text.lstrip("\n")
    if msgid.endswith("\n") != text.endswith("\n"):
        text = f"{text}\n" if msgid.endswith("\n") else text.rstrip("\n")
    return text


_LAYOUTS: dict[TableFormat, Layout] = {
    "csv": Layout(_csv, re.compile(",".join(_COLUMNS) + "$", re.MULTILINE)),
    "json": Layout(_json, re.compile(rf'\{{\s*"generator": "{_GENERATOR}"')),
    "po": Layout(_po, re.compile(rf'#\nmsgid ""\nmsgstr ""\n(?:".*"\n)*"X-Generator: {_GENERATOR}\\n"')),
}
