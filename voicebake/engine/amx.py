"""Finds out whether the library's kernels for Intel's AMX work, by trying them in a process of their own.

GCC 12.2 optimises away the set-up of AMX's tiles, and the first product then kills the process. Only repacked weights
reach those kernels, so such a build still runs a model that is not repacked.
"""

import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from voicebake.keys import digest
from voicebake.models.presets import file_digest, model_folder
from voicebake.system.files import write_atomically

TRIAL = (sys.executable, "-P", "-m", __name__)

_ROWS = 32  # a single row is multiplied without the tiles
_CRASHES = (-signal.SIGILL, -signal.SIGSEGV)


def works(model: Path, library: Path) -> bool:
    """Whether this model runs repacked. The answer is kept until the library is installed again."""
    record = model_folder() / "amx" / digest(file_digest(model), str(library), library.stat().st_mtime_ns)
    if record.is_file():
        return record.read_bytes() == b"0"
    code = subprocess.run([*TRIAL, model], stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode
    if code in (0, *_CRASHES):
        with suppress(OSError):
            write_atomically(record, str(code))
    return code == 0


def _try(model: Path) -> None:
    from voicebake.engine.backend import Backend
    from voicebake.engine.scheduler import Evaluation

    with closing(Backend(model, threads=1, cells=256, slots=1, step_tokens=_ROWS)) as backend:
        backend.decode([Evaluation(token=0, position=row, slot=0, wants_logits=True) for row in range(_ROWS)])


if __name__ == "__main__":
    _try(Path(sys.argv[1]))
