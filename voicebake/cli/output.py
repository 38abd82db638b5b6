"""Results go to stdout and everything else to stderr. Users' text is shown, never obeyed."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from voicebake.language.text import json_line, printable


def say(text: str = "") -> None:
    print(printable(text))


def say_json(value: object) -> None:
    print(json_line(value))


def notify(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Rows in columns. Numbers align right."""
    widths = [max(len(str(row[index])) for row in rows) for index in range(len(rows[0]))]
    is_numeric = [isinstance(cell, int) for cell in rows[-1]]
    for row in rows:
        cells = zip(map(str, row), widths, is_numeric, strict=True)
        yield "  ".join(cell.rjust(width) if right else cell.ljust(width) for cell, width, right in cells).rstrip()


def deliver(lines: Iterable[str], target: Path | None) -> None:
    if target:
        from voicebake.system.files import write_atomically

        write_atomically(target, "".join(f"{printable(line)}\n" for line in lines))
    else:
        for line in lines:
            say(line)


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
