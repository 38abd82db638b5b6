"""Keeps evaluated prompt prefixes on disk, so that a one-line bake does not start cold."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import xxhash

from voicebake.keys import digest
from voicebake.system.files import replacing

_MOST_BYTES = 1 << 30


class StateFiles(Protocol):
    longest_state: int  # in tokens; a longer one would come back with cells missing

    def save_state(self, slot: int, tokens: list[int], path: Path) -> bool: ...

    def load_state(self, slot: int, tokens: list[int], path: Path) -> bool: ...


class PrefixStore:
    """Only a speed-up: any failure here means that the prefix is evaluated again."""

    def __init__(self, folder: Path, backend: StateFiles, identity: str) -> None:
        self._folder, self._backend, self._identity = folder, backend, identity
        self._unwritable = False

    def has(self, tokens: list[int]) -> bool:
        return self._fits(tokens) and self._path(tokens).is_file()

    def load(self, slot: int, tokens: list[int]) -> bool:
        path = self._path(tokens)
        loaded = False
        with suppress(OSError):
            # llama.cpp aborts the process on a damaged state, so it only ever sees a whole one.
            is_whole = path.with_suffix(".sum").exists() and path.with_suffix(".sum").read_bytes() == _checksum(path)
            loaded = is_whole and self._backend.load_state(slot, tokens, path)
            if loaded:
                path.touch()
            else:
                path.unlink()
        return loaded

    def save(self, slot: int, tokens: list[int]) -> None:
        if self._unwritable or not self._fits(tokens) or self.has(tokens):
            return
        try:
            with replacing(self._path(tokens)) as draft:
                if not self._backend.save_state(slot, tokens, draft):
                    raise OSError("the state was not written whole")
                self._path(tokens).with_suffix(".sum").write_bytes(_checksum(draft))
            self._drop_least_recent()
        except OSError:
            self._unwritable = True

    def _fits(self, tokens: list[int]) -> bool:
        return len(tokens) <= self._backend.longest_state

    def _drop_least_recent(self) -> None:
        total = 0
        for path in sorted(self._folder.glob("*.kv"), key=lambda path: -path.stat().st_mtime):
            total += path.stat().st_size
            if total > _MOST_BYTES:
                path.unlink()
                path.with_suffix(".sum").unlink(missing_ok=True)

    def _path(self, tokens: list[int]) -> Path:
        return self._folder / f"{digest(self._identity, tokens)}.kv"


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_128).digest()
