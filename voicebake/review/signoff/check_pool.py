"""Runs the checks on many approvals, in a process for each core."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from voicebake.domain import Finding
from voicebake.errors import MachineError
from voicebake.guards.rulebook import Rulebook
from voicebake.review.signoff.approval import Approval
from voicebake.system import cpu

# A process takes as long to start as several hundred lines take to check, and holds its own dictionary.
LINES_WORTH_A_PROCESS = 2000
_MOST_PROCESSES = 8
_LINES_AT_ONCE = 200

_workers_rulebook: Rulebook


def errors_of(approvals: Sequence[Approval], rulebook: Rulebook) -> list[tuple[Finding, ...]]:
    """In the order of the approvals."""
    processes = min(cpu.available_threads(), len(approvals) // LINES_WORTH_A_PROCESS, _MOST_PROCESSES)
    if processes < 2:
        return [approval.errors(rulebook) for approval in approvals]
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, context, _start, (rulebook, gc.get_threshold())) as pool:
        try:
            return list(pool.map(_errors, approvals, chunksize=_LINES_AT_ONCE))
        except BrokenExecutor as error:
            raise MachineError("a process that ran the checks was killed; free some memory and try again") from error


def _start(rulebook: Rulebook, gc_thresholds: tuple[int, int, int]) -> None:
    global _workers_rulebook
    _workers_rulebook = rulebook
    # A spawned process starts with the defaults, under which it scans the word caches again and again.
    gc.set_threshold(*gc_thresholds)
    # Ctrl-C is the command's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A pool's workers would wait for ever once it is killed."""
    command = multiprocessing.parent_process()
    assert command
    command.join()
    os._exit(1)


def _errors(approval: Approval) -> tuple[Finding, ...]:
    return approval.errors(_workers_rulebook)
