"""The pack's tables and its digest. docs/game.md describes both for the game, byte for byte."""

import sqlite3
import struct
from typing import NamedTuple

import xxhash

from voicebake.system.sqlite_files import Format

PACK_VERSION = 1
FORMAT = Format("pack", 0x56424B50, PACK_VERSION, "build it again with `voicebake package`")

SCHEMA = """
CREATE TABLE manifest (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE lines (
    key TEXT PRIMARY KEY, zone TEXT NOT NULL, npc TEXT NOT NULL, kind TEXT NOT NULL, base TEXT NOT NULL,
    access TEXT NOT NULL, trust TEXT NOT NULL, tell TEXT, voiced TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX lines_by_speaker ON lines (zone, npc, base);
CREATE TABLE tell_behaviors (
    key TEXT PRIMARY KEY, zone TEXT NOT NULL, npc TEXT NOT NULL, behavior TEXT NOT NULL,
    semantic_core TEXT NOT NULL, trigger_type TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE bundle (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE line_ids (id TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (id, key)) WITHOUT ROWID;
CREATE TABLE digests (name TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID;
"""
# Readers of release 0.1.0 check the manifest's digest over just these, so a later table has a digest of its own.
TABLES = ("manifest", "lines", "tell_behaviors", "bundle")
_NULL = b"\xff\xff\xff\xff"


class PackedLine(NamedTuple):
    key: str
    zone: str
    npc: str
    kind: str
    base: str
    access: str
    trust: str
    tell: str | None
    voiced: str


class TellBehavior(NamedTuple):
    key: str
    zone: str
    npc: str
    behavior: str
    semantic_core: str
    trigger_type: str


def content_digest(connection: sqlite3.Connection) -> str:
    """Of the rows and not the file, whose bytes also depend on the version of SQLite."""
    hasher = xxhash.xxh3_128()
    for table in TABLES:
        hasher.update(_field(table))
        for row in connection.execute(f"SELECT * FROM {table} ORDER BY 1"):
            if (table, row[0]) != ("manifest", "digest"):
                hasher.update(b"".join(map(_field, row)))
    return hasher.hexdigest()


def line_ids_digest(connection: sqlite3.Connection) -> str:
    hasher = xxhash.xxh3_128(_field("line_ids"))
    for row in connection.execute("SELECT id, key FROM line_ids ORDER BY id, key"):
        hasher.update(b"".join(map(_field, row)))
    return hasher.hexdigest()


def _field(value: object) -> bytes:
    if value is None:
        return _NULL
    encoded = str(value).encode()
    return struct.pack("<I", len(encoded)) + encoded
