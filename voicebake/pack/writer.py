"""Lays out a pack. It is built in memory in key order, so the same content gives the same bytes."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass

from voicebake.pack.format import (
    FORMAT,
    PACK_VERSION,
    SCHEMA,
    PackedLine,
    TellBehavior,
    content_digest,
    line_ids_digest,
)


@dataclass(frozen=True)
class Contents:
    manifest: Mapping[str, object]
    lines: Sequence[PackedLine]
    tell_behaviors: Sequence[TellBehavior]
    bundle: Mapping[str, object]
    line_ids: Sequence[tuple[str, str]]  # id and key


def serialize(contents: Contents) -> tuple[bytes, str]:
    """The file's bytes and its content digest."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(
            f"PRAGMA page_size = 4096; PRAGMA application_id = {FORMAT.application_id};"
            f"PRAGMA user_version = {PACK_VERSION}; {SCHEMA}"
        )
        manifest = {**contents.manifest, "format_version": PACK_VERSION}
        connection.executemany("INSERT INTO manifest VALUES (?, ?)", _json_rows(manifest))
        connection.executemany("INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", sorted(contents.lines))
        connection.executemany("INSERT INTO tell_behaviors VALUES (?, ?, ?, ?, ?, ?)", sorted(contents.tell_behaviors))
        connection.executemany("INSERT INTO bundle VALUES (?, ?)", _json_rows(contents.bundle))
        connection.executemany("INSERT INTO line_ids VALUES (?, ?)", sorted(contents.line_ids))
        connection.execute("INSERT INTO digests VALUES ('line_ids', ?)", [line_ids_digest(connection)])
        digest = content_digest(connection)
        connection.executemany("INSERT INTO manifest VALUES (?, ?)", _json_rows({"digest": digest}))
        connection.commit()
        return connection.serialize(), digest


def _json_rows(values: Mapping[str, object]) -> Iterable[tuple[str, str]]:
    return [(name, json.dumps(values[name], ensure_ascii=False, sort_keys=True)) for name in sorted(values)]
