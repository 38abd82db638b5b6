"""The server's handle on one worker process."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue

import psutil

Listener = Callable[["WorkerProcess", str, str, str | None], None]
COMMAND = (sys.executable, "-P", "-m", "voicebake.runtime.worker")


class WorkerProcess:
    """No method blocks on the worker, however slow or frozen it is."""

    def __init__(self, setup: object, listener: Listener) -> None:
        # In a group of its own, a frozen worker is hung up on by the system if the server is killed.
        group = None if sys.platform == "win32" else 0
        self._process = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=group)
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._is_frozen = False
        self.send(setup)
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, args=(listener,), daemon=True).start()

    def send(self, value: object) -> None:
        self._outbox.put(value)

    def freeze(self, frozen: bool) -> None:
        # Windows counts suspensions, so a second one would outlast the next resumption.
        if frozen != self._is_frozen:
            self._is_frozen = frozen
            for process in self._family():
                with suppress(psutil.Error):
                    (process.suspend if frozen else process.resume)()

    def stop(self) -> None:
        """It holds nothing that is worth a clean exit."""
        self._outbox.put(None)
        for process in list(self._family()):
            with suppress(psutil.Error):
                process.kill()

    def wait(self) -> None:
        self._process.wait()

    def _family(self) -> Iterator[psutil.Process]:
        """In a virtual environment on Windows, the process that we started is a launcher, and Python is its child.

        The launcher comes first, so that it can be frozen before its children are listed.
        """
        with suppress(psutil.Error):
            if self._process.returncode is None:
                yield (started := psutil.Process(self._process.pid))
                yield from started.children(recursive=True)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (value := self._outbox.get()) is not None:
                pickle.dump(value, pipe)
                pipe.flush()

    def _read(self, listener: Listener) -> None:
        assert self._process.stdout
        with suppress(EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
            while True:
                listener(self, *pickle.load(pipe))
        listener(self, "failed", "", f"the model's process ended with code {self._process.wait()}")
