"""Answers from a pack as the game does. `Pack` is the public Python API, documented in docs/game.md."""

import json
import os
import re
import sqlite3
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from voicebake.errors import InputError
from voicebake.language.text import canonical
from voicebake.pack.format import FORMAT, PackedLine, TellBehavior, content_digest, line_ids_digest
from voicebake.system.sqlite_files import Damaged, immutable_uri, schema_version, translating_errors

_MANIFEST_NAMES = {"format_version", "seed", "zones", "counts", "complete", "models", "digest"}


class Answer(NamedTuple):
    text: str
    source: str  # "pack" or "base"
    key: str | None = None
    tell: str | None = None  # of the variant that answered


class Pack:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        if not self.path.is_file():
            raise InputError(f"there is no pack at {self.path}; build one with `voicebake package -o {self.path}`")
        with translating_errors(self.path, FORMAT):
            self._connection = sqlite3.connect(immutable_uri(self.path.absolute()), uri=True)
            try:
                schema_version(self._connection, self.path, FORMAT)
                self.manifest = self._named_values("manifest")
                if missing := _MANIFEST_NAMES - self.manifest.keys():
                    raise Damaged(self.path, FORMAT, f"the manifest has no {min(missing)}")
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def by_key(self, key: str) -> str | None:
        """That entry's approved text, or nothing."""
        rows = self._query("SELECT voiced FROM lines WHERE key = ?", key.strip().lower())
        return rows[0][0] if rows else None

    def by_id(
        self, line_id: str, tell: str | None = None, *, zone: str | None = None, npc: str | None = None
    ) -> Answer | None:
        """The approved variant for `tell`, else the approved neutral line, else nothing."""
        if not self.has_line_ids:
            raise InputError(f"{self.path} was built before packs held line ids; package it again")
        query = "SELECT lines.* FROM line_ids JOIN lines USING (key) WHERE id = ? ORDER BY key"
        zone, npc = zone and canonical(zone), npc and canonical(npc)
        rows = self._query(query, line_id) or self._query(query, _with_line_feeds(canonical(line_id)))
        lines = [line for line in map(PackedLine._make, rows) if zone in (None, line.zone) and npc in (None, line.npc)]
        if len(speakers := sorted({f"{line.zone}/{line.npc}" for line in lines})) > 1:
            raise InputError(f"several NPCs have a line with this id ({', '.join(speakers)}); give its zone and NPC")
        found = next((line for wanted in (tell, None) for line in lines if line.tell == wanted), None)
        return Answer(found.voiced, "pack", found.key, found.tell) if found else None

    @cached_property
    def has_line_ids(self) -> bool:
        return bool(self._query("SELECT name FROM sqlite_master WHERE name IN ('line_ids', 'digests')"))

    def line_ids(self) -> set[tuple[str, str]]:
        """Pairs of an id and a key."""
        return set(self._query("SELECT id, key FROM line_ids"))

    def lookup(
        self,
        zone: str,
        npc: str,
        text: str,
        tell: str | None = None,
        *,
        kind: str | None = None,
        access: str | None = None,
        trust: str | None = None,
    ) -> Answer:
        """The approved variant for `tell`, else the approved neutral line, else the base text."""
        query = "SELECT * FROM lines WHERE zone = ? AND npc = ? AND base = ? ORDER BY key"
        zone, npc, base = map(canonical, (zone, npc, text))
        rows = self._query(query, zone, npc, base)
        if not rows and "\r" in base:
            rows = self._query(query, zone, npc, _with_line_feeds(base))
        lines = [
            line
            for line in map(PackedLine._make, rows)
            if kind in (None, line.kind) and access in (None, line.access) and trust in (None, line.trust)
        ]
        for wanted in (tell, None):
            if found := [line for line in lines if line.tell == wanted]:
                if len({line.voiced for line in found}) > 1:
                    tiers = ", ".join(sorted(f"{line.kind}/{line.access}/{line.trust}" for line in found))
                    raise InputError(f"{npc} has this text more than once ({tiers}); give its kind, access and trust")
                return Answer(found[0].voiced, "pack", found[0].key, found[0].tell)
        return Answer(text, "base")

    def tell_behaviors(self, zone: str, npc: str) -> list[TellBehavior]:
        query = "SELECT * FROM tell_behaviors WHERE zone = ? AND npc = ? ORDER BY behavior"
        return [TellBehavior(*row) for row in self._query(query, canonical(zone), canonical(npc))]

    def every_tell_behavior(self) -> list[str]:
        return [behavior for (behavior,) in self._query("SELECT DISTINCT behavior FROM tell_behaviors")]

    def speakers(self, zone: str) -> list[str]:
        """The NPCs that the pack holds anything for."""
        query = "SELECT npc FROM lines WHERE zone = ? UNION SELECT npc FROM tell_behaviors WHERE zone = ?"
        return [npc for (npc,) in self._query(query, zone, zone)]

    def lines(self) -> list[PackedLine]:
        return [PackedLine(*row) for row in self._query("SELECT * FROM lines")]

    def bundle(self) -> dict[str, Any]:
        return self._named_values("bundle")

    def verify(self) -> None:
        """Raises Damaged unless the file is whole and holds what it was built with."""
        if (verdict := self._query("PRAGMA integrity_check(1)")[0][0]) != "ok":
            raise Damaged(self.path, FORMAT, verdict.splitlines()[-1])
        with translating_errors(self.path, FORMAT):
            if content_digest(self._connection) != self.manifest["digest"]:
                raise Damaged(self.path, FORMAT, "its content does not match its digest")
            recorded = self.has_line_ids and self._query("SELECT digest FROM digests WHERE name = 'line_ids'")
            if self.has_line_ids and recorded != [(line_ids_digest(self._connection),)]:
                raise Damaged(self.path, FORMAT, "its line ids do not match their digest")

    def _named_values(self, table: str) -> dict[str, Any]:
        try:
            return {name: json.loads(value) for name, value in self._query(f"SELECT name, value FROM {table}")}
        except (ValueError, TypeError) as error:
            raise Damaged(self.path, FORMAT, f"the {table} cannot be read") from error

    def _query(self, sql: str, *values: str) -> Sequence[Any]:
        with translating_errors(self.path, FORMAT):
            return self._connection.execute(sql, values).fetchall()


def _with_line_feeds(text: str) -> str:
    """A source's own line ends are read as LF, where the game's parser may have kept a CR."""
    return re.sub("\r\n?", "\n", text)
