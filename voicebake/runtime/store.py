"""The player's cache. `merge` refuses its format, so unreviewed text has no way into a release."""

from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from voicebake.system.clock import now
from voicebake.system.sqlite_files import Format, connect, translating_errors


def _create_tables(database: Database) -> None:
    database.table("voiced").create(dict.fromkeys(("key", "zone", "text", "made_by", "at"), str), pk="key")


MIGRATIONS = (_create_tables,)
FORMAT = Format("run-time cache", 0x56424B52, len(MIGRATIONS), "delete it to start afresh", MIGRATIONS)


class Tried(NamedTuple):
    text: str | None  # None where no candidate was clean
    made_by: str


class RuntimeStore:
    """One for each thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = connect(path, FORMAT, create=True)
        with translating_errors(path, FORMAT):
            # With a write-ahead log, a `get` never waits for a line that is being saved.
            self._database.enable_wal()
            self._database.execute("PRAGMA synchronous = FULL")

    def close(self) -> None:
        self._database.close()

    def get(self, key: str) -> Tried | None:
        with translating_errors(self._path, FORMAT):
            row = self._database.execute("SELECT text, made_by FROM voiced WHERE key = ?", [key]).fetchone()
        return Tried(*row) if row else None

    def put(self, key: str, zone: str, tried: Tried) -> str | None:
        """Returns the text that stands. Voiced text is never replaced, since a player may have seen it."""
        with translating_errors(self._path, FORMAT), self._database.atomic():
            self._database.execute(
                "INSERT INTO voiced VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE "
                "SET text = excluded.text, made_by = excluded.made_by, at = excluded.at WHERE text IS NULL",
                [key, zone, *tried, now()],
            )
        return (self.get(key) or tried).text
