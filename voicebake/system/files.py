"""Reading text as people save it, and writing files so that a crash leaves the old one or the new one."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import chardet

from voicebake import limits
from voicebake.domain import Position
from voicebake.errors import InputError, MachineError, SourceError, VoicebakeError

# Without "ascii", plain files would load the statistical models.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SHEETS = (".csv", ".tsv", ".tab", ".xlsx")
_LFS_POINTER = re.compile(rb"version https://git-lfs\.github\.com/spec/v1\r?\n")


class SheetInUse(VoicebakeError):
    """Not an InputError, which callers take to mean that the file's content is wrong."""


def _is_held(sheet: Path, error: OSError) -> bool:
    """Windows reports a file that another program holds as it does one that is off limits."""
    return isinstance(error, PermissionError) and sheet.suffix.lower() in _SHEETS and os.path.isfile(sheet)  # noqa: PTH113


def _close_it(name: object, access: str) -> str:
    return (
        f"{name}: the file is open in Excel or another program, or is not {access}; "
        "close it there, then run the command again. It is unchanged"
    )


def read_bytes(path: Path, name: str, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        if _is_held(path, error):
            raise SheetInUse(_close_it(name, "readable")) from error
        raise InputError(f"{name}: cannot be read ({error.strerror}); check the path") from error
    if len(data) > most:
        raise SourceError.at(Position(name), "limit", f"the file is over {most >> 20} MiB; split it")
    if _LFS_POINTER.match(data):
        message = (
            "this is a Git LFS pointer, and not the file itself; run `git lfs pull`, or in GitHub Actions give "
            "the checkout `lfs: true`"
        )
        raise SourceError.at(Position(name), "unreadable", message)
    return data


def read_text(path: Path, name: str | None = None, most: int = limits.FILE_BYTES) -> str:
    name = name or str(path)
    return decode(read_bytes(path, name, most), name)


def decode(data: bytes, name: str) -> str:
    return plain(decode_as_saved(data, name))


def decode_as_saved(data: bytes, name: str) -> str:
    """From any encoding that editors commonly write."""
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")
    try:
        return data.decode(detected["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        position = Position(name, data.count(b"\n", 0, error.start) + 1)
        message = "the text is damaged here or mixes encodings; retype this line and save the file as UTF-8"
        raise SourceError.at(position, "encoding", message) from error


def decode_own(data: bytes, name: str) -> str:
    """A file that we wrote is UTF-8 unless an editor saved it again, and detection is slow over thousands of files."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return plain(data.decode())
    return decode(data, name)


def plain(text: str) -> str:
    """With LF line ends and no byte-order mark."""
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a path to write. It takes the place of `target` only if the block succeeds."""
    if target.is_dir():
        raise InputError(f"{target} is a folder; name a file")
    target.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(target.parent, re.escape(target.name))
    draft = target.with_name(f".{target.name}.{os.getpid()}.{secrets.token_hex(4)}.part")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        # With a draft beside it, the folder is not what is in the way.
        if _is_held(target, error) and draft.exists():
            raise MachineError(_close_it(target, "writable")) from error
        # The draft's name would mean nothing to the user.
        raise OSError(error.errno, error.strerror or str(error), str(target)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(target: Path, content: bytes | str) -> None:
    with replacing(target) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def remove_abandoned_drafts(folder: Path, name_pattern: str) -> None:
    """What a killed process was writing in place of the files whose names match."""
    import psutil

    draft_name = re.compile(rf"\.{name_pattern}\.(\d+)\.[0-9a-f]{{8}}\.part")
    for path in folder.glob(".*.part"):
        if (match := draft_name.fullmatch(path.name)) and not psutil.pid_exists(int(match[1])):
            path.unlink(missing_ok=True)
