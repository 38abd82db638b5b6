"""Slows all of a run's requests together when a server says that it is busy."""

import asyncio
import time
from collections.abc import Callable

from voicebake.engine.server_errors import RATE_LIMITED, Busy

LONGEST_WAIT = 300.0

# In units of the first wait, which is a second. A rate limit is waited on for two of its usual windows.
_PATIENCE, _PATIENCE_WITH_A_RATE_LIMIT = 30, 120
_FIRST_GAP, _LONGEST_GAP = 0.25, 60
_FEWEST_PAUSES = 3
_WORTH_A_NOTICE = 10.0  # seconds


class Pace:
    """A refusal pauses every request and widens the gap between them. Each success narrows it a little."""

    def __init__(self, first_wait: float, notify: Callable[[str], None]) -> None:
        self._unit, self._notify = first_wait, notify
        self._queue = asyncio.Lock()
        self._gap = self._next_start = 0.0
        self._pauses = 0  # since the last success
        self._first_pause = self._last_pause = 0.0

    async def take_turn(self) -> float:
        """Waits until a request may be sent, and returns that time."""
        async with self._queue:
            while (left := self._next_start - time.monotonic()) > 0:
                await asyncio.sleep(left)
            now = time.monotonic()
            # After a pause, one request goes ahead to see whether the server is ready.
            self._next_start = now + max(self._gap, self._unit if self._pauses else 0)
            return now

    def succeeded(self) -> None:
        self._pauses, self._gap = 0, self._gap * 0.95

    def back_off(self, busy: Busy, sent: float, *, is_a_retry: bool) -> bool:
        """Holds all requests back. False if it is time to give up: nothing succeeds, or the wait would be too long."""
        now, wait = time.monotonic(), busy.asked_wait or 0.0
        if wait > LONGEST_WAIT:
            return False
        # Requests that were already on their way meet the same refusal, which counts once.
        if sent >= self._last_pause:
            if not self._pauses:
                self._first_pause = now
            patience = _PATIENCE_WITH_A_RATE_LIMIT if busy.status == RATE_LIMITED else _PATIENCE
            if self._pauses >= _FEWEST_PAUSES and now - self._first_pause >= patience * self._unit:
                return False
            if self._pauses or not wait:
                wait = max(wait, min(2**self._pauses, _LONGEST_GAP) * self._unit)
            # One line that is refused again and again says nothing about the rate.
            if not is_a_retry:
                self._gap = min(max(self._gap * 1.5, _FIRST_GAP * self._unit), _LONGEST_GAP * self._unit)
            self._pauses, self._last_pause = self._pauses + 1, now
            if wait >= _WORTH_A_NOTICE:
                self._notify(f"The server is busy or limits the rate (status {busy.status}); waiting {wait:.0f} s.")
        self._next_start = max(self._next_start, now + wait)
        return True
