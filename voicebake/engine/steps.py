"""How long a step should be for llama.cpp's kernels, and the guesses that fill one which falls short."""

from collections.abc import Sequence

# llama.cpp multiplies 4 rows at once, and from 8 rows 16 at once, so a step between two of these takes as long as the
# larger. 48 is left out because llama.cpp's own attention is much faster from 64.
_STEP_SIZES = (4, 16, 32, 64, 80, 96, 112, 128)
_TOKENS_MATCHED = 3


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
