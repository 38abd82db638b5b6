"""Progress on stderr: a bar on a terminal, and plain lines in a log."""

import sys
import time
from typing import TYPE_CHECKING, Self

from voicebake.cli.output import duration, notify

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 15
# The first line waits for the prompt that all share, and the rest finish in bursts. An estimate outlasts both.
_DONE_BEFORE_AN_ESTIMATE, _SECONDS_BEFORE_AN_ESTIMATE, _WARM_UPS_BEFORE_AN_ESTIMATE = 10, 20, 5


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._title, self._total, self._done = "", 0, 0
        self._unit = ""
        self._started = self._last_line = self._warm_up = 0.0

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
        if self._done == 1:
            self._warm_up = now - self._started
        pace = self._pace(max(now - self._started, 1e-3))
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done, description=pace)
        elif now - self._last_line >= _SECONDS_BETWEEN_LINES or self._done == self._total:
            self._last_line = now
            notify(f"{self._done}/{self._total}  {pace}".rstrip())

    def _pace(self, seconds: float) -> str:
        """The speed and the time left, or nothing while they would mislead."""
        each = seconds / self._done
        speed = f"{60 / each:.1f} {self._unit} a minute"
        if self._done == self._total:
            return speed
        settled_at = max(_SECONDS_BEFORE_AN_ESTIMATE, _WARM_UPS_BEFORE_AN_ESTIMATE * self._warm_up)
        if self._done < _DONE_BEFORE_AN_ESTIMATE or seconds < settled_at:
            return ""
        return f"{speed}, {duration(each * (self._total - self._done))} left"
