"""Which files a zone's `scripts` name."""

import glob
import os
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from voicebake.sources.documents import EDITOR_LEFTOVER

TABLES, CATALOGUES, YARN = (".csv", ".tsv", ".tab", ".xlsx"), (".po", ".pot"), (".yarn",)
EXTENSIONS = (*TABLES, *CATALOGUES, *YARN)
_WILDCARD = re.compile(r"[*?[]")


def is_script(path: Path) -> bool:
    return path.suffix.lower() in EXTENSIONS


def name_from(root: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


class PathPattern:
    """A file, a folder or a glob."""

    def __init__(self, root: Path, spelling: str) -> None:
        parts = Path(spelling.replace("\\", "/")).parts
        # A real name may hold brackets.
        wild = [] if root.joinpath(*parts).exists() else [i for i, part in enumerate(parts) if _WILDCARD.search(part)]
        split = min(wild, default=len(parts))
        self._base, self._rest = root.joinpath(*parts[:split]), parts[split:]
        if self._base.is_dir() and (not self._rest or self._rest[-1] == "**"):
            self._rest = (*(self._rest or ["**"]), "*")

    @property
    def names_one_file(self) -> bool:
        return not self._rest

    def files(self) -> list[Path]:
        if self.names_one_file:
            return [self._base] if self._base.is_file() else []
        # Path.glob refuses some patterns, and follows fewer links.
        found = map(Path, glob.glob("/".join(self._rest), root_dir=self._base, recursive=True))  # noqa: PTH207
        paths = (self._base / path for path in found if is_script(path) and not _is_leftover(path))
        return sorted(filter(Path.is_file, paths), key=Path.as_posix)

    def would_match(self, path: Path) -> bool:
        """For a resolved path that need not exist yet. In any case, since some file systems ignore that."""
        base, parts = ([part.casefold() for part in whole.parts] for whole in (self._base.resolve(), path))
        rest = [part.casefold() for part in self._rest]
        return parts[: len(base)] == base and (not rest or is_script(path)) and _fits(parts[len(base) :], rest)


def _is_leftover(path: Path) -> bool:
    return any(EDITOR_LEFTOVER.search(part) for part in path.parts if part != "..")


def _fits(parts: Sequence[str], pattern: Sequence[str]) -> bool:
    if not pattern:
        return not parts
    if pattern[0] == "**":
        return any(_fits(parts[skipped:], pattern[1:]) for skipped in range(len(parts) + 1))
    return bool(parts) and fnmatchcase(parts[0], pattern[0]) and _fits(parts[1:], pattern[1:])
