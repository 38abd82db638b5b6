"""Opening a versioned SQLite file: recognising it, migrating it, salvaging it, and explaining its failures."""

import importlib
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from voicebake.errors import InputError, MachineError

if TYPE_CHECKING:
    from sqlite_utils import Database

_BUSY_SECONDS = 60
_LAST_ROW_ID = 2**62
_MACHINE_ADVICE = {
    "SQLITE_FULL": "the disk is full; free some space and run the command again",
    "SQLITE_IOERR": "the disk failed or is full; free some space and run the command again",
    "SQLITE_READONLY": "it or its folder is read-only; make them writable",
    "SQLITE_CANTOPEN": "it cannot be opened; check that it and its folder are readable and writable",
    "SQLITE_BUSY": "another program keeps it locked; close that program and run the command again",
}


@dataclass(frozen=True)
class Format:
    name: str
    application_id: int
    version: int
    if_damaged: str
    migrations: Sequence[Callable[["Database"], None]] = ()  # one for each version


class Damaged(InputError):
    def __init__(self, path: Path, kind: Format, cause: object) -> None:
        super().__init__(f"{path} is damaged or is not a voicebake {kind.name} ({cause}); {kind.if_damaged}")
        self.cause = cause


@contextmanager
def translating_errors(path: Path, kind: Format) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.ProgrammingError):
            raise
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        if code in _MACHINE_ADVICE:
            raise MachineError(f"{path}: {_MACHINE_ADVICE[code]}. Nothing already saved is lost") from error
        raise Damaged(path, kind, error) from error


def immutable_uri(path: PurePath) -> str:
    """A URI for reading with no locks and no journal, so that a read-only disk will do.

    The path is escaped whole. `as_uri` would make a UNC path's server the authority, which SQLite refuses.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?immutable=1"


def application_id_of(path: Path) -> int:
    with path.open("rb") as file:
        return int.from_bytes(file.read(72)[68:])


def schema_version(connection: sqlite3.Connection, path: Path, kind: Format, *, may_be_empty: bool = False) -> int:
    application_id, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application_id != kind.application_id and not (may_be_empty and not tables):
        raise InputError(f"{path} is not a voicebake {kind.name}; check the path")
    if version > kind.version:
        raise InputError(
            f"{path} is a version {version} {kind.name} from a newer voicebake, and this one reads up to version "
            f"{kind.version}; upgrade voicebake. The file is unchanged"
        )
    return int(version)


def _import_without_numpy() -> None:
    """sqlite-utils loads numpy only to name its column types, which is a tenth of a quick command's time.

    It treats numpy as optional, and a test fails if an upgrade ends that.
    """
    if "numpy" not in sys.modules and "sqlite_utils" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("sqlite_utils")
        finally:
            del sys.modules["numpy"]


def connect(path: Path, kind: Format, *, create: bool = False, foreign: bool = False) -> "Database":
    _import_without_numpy()
    from sqlite_utils import Database

    if foreign and not path.is_file():
        raise InputError(f"there is no {kind.name} at {path}; check the path")
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    with translating_errors(path, kind):
        connection = sqlite3.connect(path if create or path.exists() else ":memory:", timeout=_BUSY_SECONDS)
        try:
            if schema_version(connection, path, kind, may_be_empty=not foreign) == kind.version:
                return Database(connection, execute_plugins=False)
            if not create:
                # Reading never changes a file, so an older one is migrated as a copy in memory.
                original, connection = connection, sqlite3.connect(":memory:")
                original.backup(connection)
                original.close()
            database = Database(connection, execute_plugins=False)
            migrate(database, path, kind)
            return database
        except BaseException:
            connection.close()
            raise


def migrate(database: "Database", path: Path, kind: Format) -> None:
    """Brings a database up to date in one transaction. Its version is read again under that lock."""
    database.conn.execute("BEGIN IMMEDIATE")
    for migration in kind.migrations[schema_version(database.conn, path, kind, may_be_empty=True) :]:
        try:
            migration(database)
        except (ValueError, TypeError) as error:
            raise Damaged(path, kind, error) from error
    database.conn.execute(f"PRAGMA application_id = {kind.application_id}")
    database.conn.execute(f"PRAGMA user_version = {kind.version}")
    database.conn.commit()


def salvage(path: Path, kind: Format, is_whole: Callable[[Mapping[str, Any]], bool]) -> "Database":
    """A database in memory with the rows that can still be read from a damaged file, migrated to today's version."""
    _import_without_numpy()
    from sqlite_utils import Database

    with path.open("rb") as file:
        version = min(max(int.from_bytes(file.read(64)[60:]), 1), kind.version)
    copy = Database(memory=True, execute_plugins=False)
    migrate(copy, path, replace(kind, version=version, migrations=kind.migrations[:version]))
    with closing(sqlite3.connect(path)) as damaged, suppress(sqlite3.DatabaseError):
        # Without this, SQLite refuses a truncated file whole.
        damaged.execute("PRAGMA writable_schema = ON")
        for table in copy.tables:
            columns = list(table.columns_dict)
            select = f"SELECT {', '.join(columns)} FROM {table.name} WHERE rowid = ?"
            insert = f"INSERT OR REPLACE INTO {table.name} VALUES ({', '.join('?' * len(columns))})"
            for row_id in sorted(_readable_row_ids(damaged, table.name)):
                with suppress(sqlite3.DatabaseError):
                    row = damaged.execute(select, [row_id]).fetchone()
                    if row and is_whole(dict(zip(columns, row, strict=True))):
                        copy.conn.execute(insert, row)
    copy.conn.commit()
    migrate(copy, path, kind)
    return copy


def _readable_row_ids(connection: sqlite3.Connection, table: str) -> set[int]:
    """Found one by one, since a scan stops at the first bad page.

    Ids have gaps of any size, so damage is crossed in growing steps, and what a step passed is then read backwards.
    """

    def nearest(condition: str, row_id: int) -> int | None:
        row = connection.execute(f"SELECT rowid FROM {table} WHERE {condition} LIMIT 1", [row_id]).fetchone()
        return int(row[0]) if row else None

    found: set[int] = set()
    last = start = 0
    while start < _LAST_ROW_ID:
        try:
            above = nearest("rowid >= ? ORDER BY rowid", start)
        except sqlite3.DatabaseError:
            start += 1 + (start - last) // 256
            continue
        below = _LAST_ROW_ID if above is None else above
        with suppress(sqlite3.DatabaseError):
            while (below := nearest("rowid < ? ORDER BY rowid DESC", below) or 0) and below not in found:
                found.add(below)
        if above is None:
            break
        found.add(above)
        last = max(above, start)
        start = last + 1
    return found
