"""What every reader of a script gives."""

from collections.abc import Sequence
from typing import NamedTuple

from voicebake.domain import Occurrence

Labels = Sequence[tuple[str, str]]


class WrittenLine(NamedTuple):
    occurrence: Occurrence
    text: str
    labels: Labels = ()  # other cells, tags or comments, each as a name and a value
    speaker: str = ""  # where the text began with one. Otherwise a label may name one.
    is_speech: bool = True  # false for what is never voiced, such as the player's options
