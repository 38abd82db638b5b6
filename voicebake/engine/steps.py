"""How long a step should be for llama.cpp's kernels, and the guesses that fill one which falls short."""

from collections.abc import Sequence

# llama.cpp multiplies 4 rows at once, and from 8 rows 16 at once. From 64 its attention is tiled too, and much faster.
# A step that falls between two of these takes about as long as the larger.
_STEP_SIZES = (4, 16, 32, 64)
_FEW_WRITERS = 24
_TOKENS_MATCHED = 3


def most_rows(writers: int, capacity: int) -> int:
    """Long steps unpack the weights less often, but keep more lines in flight, and each row attends to all of those."""
    return capacity if writers < _FEW_WRITERS else min(capacity, _STEP_SIZES[-1])


def spare_rows(rows: int) -> int:
    """How many rows can join a step of this many for next to nothing."""
    return next((size - rows for size in _STEP_SIZES if size >= rows), 0)


def guess(source: Sequence[int], written: Sequence[int], most: int) -> list[int]:
    """A take mostly repeats its base, so this is what follows the likeliest place of its last tokens in the source."""

    def likeness(place: int) -> tuple[int, ...]:
        pairs = zip(reversed(source[max(place - _TOKENS_MATCHED, 0) : place]), reversed(written), strict=False)
        return tuple(known == own for known, own in pairs)

    place = max(reversed(range(1, len(source))), key=likeness, default=len(source))
    return list(source[place : place + most])
