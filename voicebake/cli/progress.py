"""Progress on stderr: a bar on a terminal, and plain lines in a log."""

import sys
import time
from typing import TYPE_CHECKING, Self

from voicebake.cli.output import duration, notify

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 15


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._title, self._total, self._done = "", 0, 0
        self._unit = ""
        self._started = self._last_line = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def start(self, title: str, total: int, unit: str = "lines") -> None:
        self.__exit__()
        self._title, self._total, self._done = title, total, 0
        self._unit = unit
        self._started, self._last_line = time.monotonic(), 0.0
        notify(f"{title}: {total} to do")
        if sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TextColumn("{task.description}"))
            self._bar = progress.Progress(
                progress.SpinnerColumn(), *columns, console=Console(stderr=True), transient=True, refresh_per_second=2
            )
            self._bar.add_task("starting", total=total)
            self._bar.start()

    def advance(self) -> None:
        self._done += 1
        now = time.monotonic()
        each = max(now - self._started, 1e-3) / self._done
        pace = f"{60 / each:.1f} {self._unit} a minute, {duration(each * (self._total - self._done))} left"
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done, description=pace)
        elif now - self._last_line >= _SECONDS_BETWEEN_LINES or self._done == self._total:
            self._last_line = now
            notify(f"{self._done}/{self._total}  {pace}")
