"""Baked zones that a project keeps in git: a small cache for each, read beneath the working one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from voicebake.cache.freshness import Freshness
from voicebake.cache.records import Stored
from voicebake.cache.store import FORMAT, Store
from voicebake.domain import Entry
from voicebake.system.files import replacing
from voicebake.system.sqlite_files import Damaged

_FORMAT = replace(FORMAT, if_damaged="check it out of git again, or delete it and run `voicebake snapshot`")


class Snapshots:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, zone: str) -> Path:
        return self._folder / f"{zone}.db"

    @property
    def zones(self) -> list[str]:
        # A name with a leading dot is a file that macOS left beside the real one.
        return sorted(path.stem for path in self._folder.glob("[!.]*.db"))

    def load(self, zone: str) -> dict[str, Stored]:
        return self._read(zone, Store.load)

    def rows_of(self, entries: Iterable[Entry]) -> dict[str, Stored]:
        by_zone, rows = defaultdict(list), dict[str, Stored]()
        for entry in entries:
            by_zone[entry.zone.id].append(entry)
        for zone, own in by_zone.items():
            rows |= self._read(zone, partial(Store.rows_of, entries=own))
        return rows

    def _read(self, zone: str, query: Callable[[Store], dict[str, Stored]]) -> dict[str, Stored]:
        if not (path := self.path(zone)).is_file():
            return {}
        try:
            with Store(path, foreign=True) as store:
                return query(store)
        except Damaged as error:
            raise Damaged(path, _FORMAT, error.cause) from error

    def save(self, zone: str, rows: Collection[Stored]) -> None:
        """Prompts are left out: they are most of a cache, and may quote what has since become a secret."""
        if not rows:
            self.path(zone).unlink(missing_ok=True)
            return
        with replacing(self.path(zone)) as draft, Store(draft, create=True) as store:
            store.add(sorted(rows, key=lambda row: row.key))
            store.compact()


def uppermost(entry: Entry, rows: Iterable[Stored | None], freshness: Freshness) -> Stored | None:
    """The first of a line's rows, unless it is stale or answers fewer retakes than one beneath it."""
    present = [row for row in rows if row]
    if len(present) < 2:
        return present[0] if present else None
    return max(present, key=lambda row: (freshness.is_current(entry, row), row.retakes))
