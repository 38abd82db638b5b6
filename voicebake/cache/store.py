"""All of the working cache's SQL.

The journal stays in SQLite's default mode, so a closed cache is one file that CI can upload.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from voicebake.cache.records import Stored
from voicebake.domain import Entry, Turn
from voicebake.keys import digest
from voicebake.plan.renames import Naming
from voicebake.system.sqlite_files import Damaged, Format, connect, salvage, translating_errors

if TYPE_CHECKING:
    from sqlite_utils import Database


def _create_tables(database: "Database") -> None:
    texts = (
        "key",
        "zone",
        "npc",
        "kind",
        "tell",
        "base",
        "voiced",
        "model",
        "profile",
        "fingerprint",
        "inputs",
        "rules",
    )
    database.table("entries").create(
        dict.fromkeys((*texts, "baked_at", "candidates_json", "lead", "request"), str)
        | {"unchanged": int, "risk": float, "take": int, "retakes": int},
        pk="key",
    )
    # The part of a prompt that lines share is stored once.
    database.table("leads").create({"id": str, "turns": str}, pk="id")


def _add_namings(database: "Database") -> None:
    database.table("namings").create({"zone": str, "npc": str, "name": str}, pk=("zone", "npc", "name"))


def _record_policies(database: "Database") -> None:
    """Each strategy had one policy, and the first caches did not name the only strategy that there was.

    Their fingerprints cover sampling that is gone, so the prompt stands for a row's inputs.
    """
    query = "SELECT key, turns, request FROM entries JOIN leads ON leads.id = lead"
    for key, lead, request in database.execute(query).fetchall():
        inputs = digest([*json.loads(lead), *json.loads(request)])
        database.execute("UPDATE entries SET inputs = ? WHERE key = ?", [inputs, key])
    strategy = "coalesce(json_extract(value, '$.strategy'), 'steered')"
    named = f"json_group_array(json_set(value, '$.strategy', {strategy}, '$.policy', {strategy}))"
    database.execute(f"UPDATE entries SET candidates_json = (SELECT {named} FROM json_each(candidates_json))")


def _add_tried_with(database: "Database") -> None:
    database.table("entries").add_column("tried_with", str)


# Only ever append: a cache's schema version is the number of these that it has had.
MIGRATIONS = (_create_tables, _add_namings, _record_policies, _add_tried_with)
FORMAT = Format(
    "cache",
    0x56424B43,
    len(MIGRATIONS),
    "`voicebake doctor --repair` saves what it can, and decisions are safe in reviews/",
    MIGRATIONS,
)

_FETCHED_ONE_BY_ONE = 50
_COLUMNS = [{"reroll": "take"}.get(field.name, field.name) for field in fields(Stored)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM entries"
_SAVE = f"INSERT OR REPLACE INTO entries ({', '.join(_COLUMNS)}, lead, request) VALUES ({'?, ' * len(_COLUMNS)}?, ?)"


class Store:
    def __init__(self, path: Path, *, create: bool = False, foreign: bool = False) -> None:
        """Writing needs `create`. A missing cache reads as empty, unless it is `foreign`: someone else's."""
        self.path = path
        self._database = connect(path, FORMAT, create=create, foreign=foreign)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with translating_errors(self.path, FORMAT), self._database.atomic():
            yield

    def check_integrity(self) -> None:
        with self.transaction():
            verdict = self._database.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if verdict != "ok":
            raise Damaged(self.path, FORMAT, verdict.splitlines()[-1])

    def check_writable(self) -> None:
        with self.transaction():
            self._database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def load(self, zones: Collection[str] | None = None) -> dict[str, Stored]:
        with self.transaction():
            rows = self._database.execute(_SELECT)
            return {row[0]: Stored(*row) for row in rows if zones is None or row[1] in zones}

    def rows_of(self, entries: Collection[Entry]) -> dict[str, Stored]:
        """The rows of these entries, and perhaps others of their zones."""
        if len(entries) > _FETCHED_ONE_BY_ONE:
            return self.load({entry.zone.id for entry in entries})
        return {entry.key: row for entry in entries if (row := self.get(entry.key))}

    def get(self, key: str) -> Stored | None:
        with self.transaction():
            row = self._database.execute(f"{_SELECT} WHERE key = ?", [key]).fetchone()
        return Stored(*row) if row else None

    def prompt(self, stored: Stored) -> tuple[Turn, ...]:
        """What the row was written from. It is empty for a row that came from a snapshot."""
        with self.transaction():
            query = (
                "SELECT turns, request FROM entries LEFT JOIN leads ON leads.id = lead WHERE key = ? AND baked_at = ?"
            )
            lead, request = self._database.execute(query, [stored.key, stored.baked_at]).fetchone() or (None, "[]")
        return tuple(Turn(*turn) for turn in [*json.loads(lead or "[]"), *json.loads(request)])

    def save(self, stored: Stored, prompt: Sequence[Turn]) -> None:
        lead = digest(prompt[:-1])
        with self.transaction():
            self._database.execute("INSERT OR IGNORE INTO leads VALUES (?, ?)", [lead, json.dumps(prompt[:-1])])
            self._database.execute(_SAVE, [*astuple(stored), lead, json.dumps(prompt[-1:])])

    def add(self, rows: Iterable[Stored]) -> None:
        """Stores, without a prompt, the rows whose keys have none."""
        with self.transaction():
            for stored in rows:
                if not self.get(stored.key):
                    self.save(stored, ())

    def revise(self, revised: Iterable[Stored]) -> None:
        """Stores new verdicts, except on rows that a bake has replaced in the meantime."""
        verdict = ("voiced", "unchanged", "risk", "fingerprint", "inputs", "rules", "candidates_json")
        query = f"UPDATE entries SET {' = ?, '.join(verdict)} = ? WHERE key = ? AND baked_at = ?"
        with self.transaction():
            for stored in revised:
                self._database.execute(query, [getattr(stored, name) for name in (*verdict, "key", "baked_at")])

    def namings(self) -> set[Naming]:
        """Every name that a bake has seen an NPC have."""
        with self.transaction():
            return set(map(Naming._make, self._database.execute("SELECT zone, npc, name FROM namings")))

    def remember(self, namings: Iterable[Naming]) -> None:
        with self.transaction():
            for naming in namings:
                self._database.execute("INSERT OR IGNORE INTO namings VALUES (?, ?, ?)", naming)

    def delete(self, keys: Iterable[str]) -> None:
        with self.transaction():
            for key in keys:
                self._database.execute("DELETE FROM entries WHERE key = ?", [key])
            self._database.execute("DELETE FROM leads WHERE id NOT IN (SELECT lead FROM entries)")
        self.compact()

    def compact(self) -> None:
        with translating_errors(self.path, FORMAT):
            self._database.vacuum()


def readable_rows(path: Path) -> Iterator[tuple[Stored, tuple[Turn, ...]]]:
    """The rows that survive in a damaged cache of any version, as today's version has them, with their prompts."""
    query = f"SELECT {', '.join(_COLUMNS)}, turns, request FROM entries LEFT JOIN leads ON leads.id = lead"
    with closing(salvage(path, FORMAT, _is_whole)) as database:
        for *columns, lead, request in database.execute(query):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                stored = Stored(*columns)
                if stored.key and stored.candidates is not None:
                    yield stored, tuple(Turn(*turn) for turn in [*json.loads(lead or "[]"), *json.loads(request)])


def _is_whole(row: Mapping[str, Any]) -> bool:
    """Whether a row's JSON still has the shape that the migrations rely on."""
    shapes = {"candidates_json": dict, "request": list, "turns": list}
    try:
        return all(isinstance(item, shapes[name]) for name in shapes.keys() & row for item in [*json.loads(row[name])])
    except (ValueError, TypeError):
        return False
