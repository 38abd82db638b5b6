"""Edits and notes that were typed on the served page and have no decision yet.

The browser cannot keep them: its storage belongs to one port, and the next sitting gets another.
"""

from collections.abc import Container
from pathlib import Path

from pydantic import JsonValue, TypeAdapter, ValidationError

from voicebake.errors import InputError
from voicebake.keys import digest
from voicebake.system.files import write_atomically

# By the page's own names, each of which ends in a line's key.
_ITEMS = TypeAdapter(dict[str, dict[str, JsonValue] | None])


class Unfinished:
    def __init__(self, folder: Path, reviewer: str) -> None:
        self._path = folder / f"unfinished-{digest(reviewer)[:8]}.json"

    def of(self, keys: Container[str]) -> dict[str, object]:
        return {name: item for name, item in self._read().items() if name.rpartition(":")[2] in keys}

    def keep(self, body: bytes) -> dict[str, object]:
        """Stores the posted items, and drops those that are null."""
        try:
            changes = _ITEMS.validate_json(body)
        except ValidationError as error:
            raise InputError("the page sent something that is not an edit or a note; reload it") from error
        write_atomically(self._path, _ITEMS.dump_json({k: v for k, v in (self._read() | changes).items() if v}))
        return {}

    def _read(self) -> dict[str, dict[str, JsonValue] | None]:
        try:
            return _ITEMS.validate_json(self._path.read_bytes()) if self._path.exists() else {}
        except ValidationError as error:
            raise InputError(f"{self._path} is damaged; copy any unfinished edits out of it, and delete it") from error
