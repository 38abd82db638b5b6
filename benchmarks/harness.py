"""Running a command and measuring it from outside."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from voicebake.workflows.starter import init_project


@dataclass(frozen=True)
class Measured:
    output: str
    seconds: float
    cpu_seconds: float
    peak_mb: float


def reap(process: "subprocess.Popen[str]") -> tuple[float, float]:
    """Waits for the process, and returns its CPU seconds and peak resident megabytes."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def measure(*arguments: str | Path, python: str | None = None) -> Measured:
    """Runs Python with these arguments. Another `python` is isolated, or it would import this checkout's voicebake."""
    command = [python, "-I"] if python else [sys.executable]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen([*command, *arguments], stdout=output, stderr=errors, text=True)
        cpu_seconds, peak_mb = reap(process)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, arguments))} failed:\n{errors.read()}")
        return Measured(output.read(), seconds, cpu_seconds, peak_mb)


def voicebake(project: Path, *arguments: str | Path, python: str | None = None) -> Measured:
    return measure("-m", "voicebake", "--project", project, *arguments, python=python)


@contextmanager
def sample_project() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        init_project(Path(folder))
        yield Path(folder)
