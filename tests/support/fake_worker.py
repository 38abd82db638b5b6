"""`prevoice` with the fake engine in its worker."""

import os
import subprocess
import sys

from tests.support.fake_engine import FakeEngine, voicing


def write(base, seed):
    if os.environ.get("FAKE_CHATTER"):
        for stream in (sys.stdout, sys.stderr):
            print("A library says something.", file=stream, flush=True)
    if "crash" in base:
        raise SystemError("the model crashed")
    return "I reckon it's late." if base == "I think it is late." else voicing(base, seed)


if __name__ == "__main__" and sys.argv[1] == "worker":
    # As a virtual environment's python.exe does on Windows.
    if os.environ.pop("FAKE_LAUNCHER", None):
        sys.exit(subprocess.call(sys.orig_argv))

    from voicebake.runtime import worker

    engine = FakeEngine()
    engine.write, worker.open_engine = write, engine.open
    worker.main()
elif __name__ == "__main__":
    from voicebake.cli.app import main
    from voicebake.runtime import worker_process

    worker_process.COMMAND = (sys.executable, "-m", "tests.support.fake_worker", "worker")
    main()
