"""Tells a line that a server cannot voice from a server that is down."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from voicebake.engine.interface import Result
from voicebake.engine.server_errors import TRY_LATER
from voicebake.errors import MachineError

FAILURES_IN_A_ROW = 5
# Fewer will do at the end, where stopping holds no other line up.
_LAST_FAILURES_IN_A_ROW = 3


class Fault(Enum):
    TOO_LONG = auto()
    FILTERED = auto()
    REFUSED = auto()  # for any other reason
    UNANSWERED = auto()
    ONLY_REASONING = auto()


class Served(NamedTuple):
    result: Result
    fault: Fault | None = None


_SIGNS_OF_LIFE = (None, Fault.TOO_LONG)
# A failure of any other kind may be an outage's, and then its line has to stay as it was, for the next bake.
_THE_LINES_OWN = (*_SIGNS_OF_LIFE, Fault.FILTERED)


class OutageWatch:
    """Requests count in the order in which they were sent, since slow failures of scattered lines end together."""

    def __init__(self, host: str) -> None:
        self._host = host
        self._sent: deque[int] = deque()
        self._ended: dict[int, Served] = {}
        self._run: list[Served] = []
        self._has_answered = False

    def expect(self, request_id: int) -> None:
        self._sent.append(request_id)

    def report(self, served: Served) -> list[Result]:
        """The results that now stand."""
        standing = [served.result] if served.fault in _THE_LINES_OWN else []
        self._ended[served.result.id] = served
        while self._sent and self._sent[0] in self._ended and len(self._run) < FAILURES_IN_A_ROW:
            oldest = self._ended.pop(self._sent.popleft())
            if oldest.fault in _SIGNS_OF_LIFE:
                self._has_answered = True
                standing += self._end_run()
            else:
                self._run.append(oldest)
        return standing

    def check(self) -> None:
        if len(self._run) >= FAILURES_IN_A_ROW:
            raise self._outage(f"{len(self._run)} lines in a row")

    def settle(self) -> list[Result]:
        """The failures still held back, once no request is left that could tell more."""
        if not self._has_answered and any(s.fault in (Fault.UNANSWERED, Fault.ONLY_REASONING) for s in self._run):
            raise self._outage("every line")
        if sum(served.fault not in _THE_LINES_OWN for served in self._run) >= _LAST_FAILURES_IN_A_ROW:
            raise self._outage(f"the last {len(self._run)} lines")
        return self._end_run()

    def _end_run(self) -> list[Result]:
        run, self._run = self._run, []
        return [served.result for served in run if served.fault not in _THE_LINES_OWN]

    def _outage(self, extent: str) -> MachineError:
        last = self._run[-1]
        advice = "finished lines are kept" if last.fault is Fault.ONLY_REASONING else TRY_LATER
        return MachineError(f"{self._host} keeps failing, on {extent}: {last.result.error}; {advice}")
