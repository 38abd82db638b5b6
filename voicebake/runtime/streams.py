"""The standard streams: taking stdin and stdout for a protocol, and going on without a stderr."""

import io
import os
import sys
from typing import Any, BinaryIO


class _LossyFile(io.FileIO):
    """A file that drops what it cannot write."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def make_stderr_optional() -> None:
    """From now on, messages are dropped if stderr was never open, or once its reader has gone."""
    if sys.stderr is not sys.__stderr__ or (sys.stderr and sys.stderr.isatty()):
        return
    if sys.stderr is None:
        # Or the next file that is opened would become stderr, here and in a child process.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        os.set_inheritable(2, True)
    sys.stderr = io.TextIOWrapper(_LossyFile(2, "w", closefd=False), "utf-8", "backslashreplace", write_through=True)


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Returns stdin and stdout. Whatever a library prints afterwards goes to stderr, and its stdin is empty.

    On Windows a DLL that inspects stdin as it loads, as numpy's does, waits for any read of that pipe to end.
    """
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return incoming, outgoing
