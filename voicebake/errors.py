"""Failures that a user can act on, each with its exit code. Any other exception is a bug."""

import difflib
import errno
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voicebake.domain import Position, Severity


class VoicebakeError(Exception):
    exit_code = 2
    is_self_labelled = False  # its message already says "error"


class GateError(VoicebakeError):
    """A condition that the user asked to enforce does not hold."""

    exit_code = 1


class InputError(VoicebakeError):
    """Bad usage, or a file that cannot be used as it is."""


class MachineError(VoicebakeError):
    """The model, the disk or the network failed."""

    exit_code = 3


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong at one place in a user's file."""

    position: Position
    code: str
    message: str
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        return f"{self.position}: {self.severity}: {self.message}"


class SourceError(InputError):
    is_self_labelled = True

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, position: Position, code: str, message: str) -> "SourceError":
        return cls([Problem(position, code, message)])


def explain_os_error(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        advice = "free some disk space"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        advice = "make it and its folder writable"
    else:
        advice = "check the path and the disk"
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}; {advice}, then run the command again. Nothing already saved is lost"


def listing(lines: Sequence[str], most: int = 20) -> str:
    rest = [f"... and {len(lines) - most} more"] if len(lines) > most else []
    return "\n".join(f"  {line}" for line in (*lines[:most], *rest))


def suggest(word: str, choices: Iterable[str]) -> str:
    """The second half of an "unknown X" message: the nearest choice, or else the list."""
    known = sorted(choices)
    if near := difflib.get_close_matches(word.lower()[:80], known, n=1):
        return f"did you mean '{near[0]}'?"
    if not known:
        return "none is defined"
    return "use one of: " + ", ".join(known[:20]) + (", ..." if len(known) > 20 else "")
