"""The entry point, and the one place where a failure becomes a message and an exit code.

It imports nothing of ours until Ctrl-C is taken care of.
"""

import atexit
import gc
import io
import os
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    interrupts: list[int] = []

    def interrupt(number: int, _: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    try:
        sys.unraisablehook = _keep_interrupts
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, interrupt)
        _run(interrupts)
    except BaseException as stop:
        code = stop.code if isinstance(stop, SystemExit) else None
        # An import that is interrupted can fail as any error, and hide the cause.
        if not (isinstance(stop, KeyboardInterrupt) or code == INTERRUPTED or (interrupts and code != 0)):
            raise
        _leave_interrupted()


def _run(interrupts: list[int]) -> None:
    from voicebake.runtime.streams import make_stderr_optional

    make_stderr_optional()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Sources are long-lived trees, and scanning them for cycles again and again would double the time to load them.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # spares the interpreter one more scan on its way out

    from voicebake.cli.commands import app
    from voicebake.cli.output import notify
    from voicebake.errors import MachineError, VoicebakeError, explain_os_error

    try:
        app(prog_name="voicebake")
        return
    except VoicebakeError as error:
        message, code = str(error) if error.is_self_labelled else f"error: {error}", error.exit_code
    except OSError as error:
        message, code = f"error: {explain_os_error(error)}", MachineError.exit_code
    except MemoryError:
        message = "error: out of memory; close other programs or use a smaller model. Nothing already saved is lost"
        code = MachineError.exit_code
    if not interrupts:
        notify(message)
    sys.exit(code)


def _leave_interrupted() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    try:
        message = "Interrupted. Finished lines and decisions are saved; run the command again to carry on."
        print(message, file=sys.stderr, flush=True)
        sys.stdout.flush()
    finally:
        # A download or a request may still be running on another thread, and nothing needs it to finish.
        os._exit(INTERRUPTED)


def _keep_interrupts(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python cannot raise through a C callback, such as llama.cpp's log, so a Ctrl-C there is sent again."""
    if unraisable.exc_type is KeyboardInterrupt:
        import threading

        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(unraisable)
