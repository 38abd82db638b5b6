"""What every reader of a script gives."""

from collections.abc import Sequence
from typing import NamedTuple

from voicebake import limits
from voicebake.domain import Occurrence, Position
from voicebake.errors import SourceError

Labels = Sequence[tuple[str, str]]  # each a name and a value


class WrittenLine(NamedTuple):
    occurrence: Occurrence
    text: str
    labels: Labels = ()  # its other cells, tags or comments
    speaker: str = ""  # where the text began with one. Otherwise a label may name one.
    is_speech: bool = True  # false for what is never voiced, such as the player's options
    borrowed: Labels = ()  # from a merged cell or another file. They give no field that is in the key.
    remarks: Labels = ()  # free text around the line, which matters only if it calls the line secret
    is_key: bool = False  # the game would show a key here, for want of a text
    row: tuple[Sequence[str], Sequence[str]] | None = None  # in a table: the header, and its own cells


def refuse_too_many(count: int, file: str) -> None:
    """Readers count first, since building a million lines takes half a minute and a gigabyte."""
    if count > limits.ENTRIES:
        raise SourceError.at(Position(file), "limit", f"the file has over {limits.ENTRIES:,} lines; split it")
