"""Takes stdin and stdout for a protocol, out of reach of the libraries in this process."""

import os
from typing import BinaryIO


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Whatever a library prints afterwards goes to stderr, and its stdin is empty.

    On Windows a DLL that inspects stdin as it loads, as numpy's does, waits for any read of that pipe to end.
    """
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return incoming, outgoing
