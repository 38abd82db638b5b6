"""The commands, and the one place where a failure becomes a message and an exit code.

Command modules import what they need inside each command, which keeps `--help` quick.
"""

import atexit
import gc
import io
import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from voicebake.cli import baking, evaluating, inspecting, options, releasing, reviewing, setting_up, voicing
from voicebake.cli.output import notify
from voicebake.errors import MachineError, VoicebakeError, explain_os_error

INTERRUPTED = 130

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

for command in (
    *(setting_up.init, inspecting.lint, baking.plan, baking.zone, baking.bake, inspecting.status, inspecting.show),
    *(reviewing.review, reviewing.approve, reviewing.reject, reviewing.export, reviewing.import_),
    *(releasing.merge, releasing.gc, releasing.package, releasing.verify, releasing.lookup, releasing.prevoice),
    *(voicing.try_, voicing.tune),
    *(evaluating.check, evaluating.eval_, setting_up.models, setting_up.doctor, setting_up.schema),
):
    app.command(command.__name__.rstrip("_"))(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("voicebake", version("voicebake"))
        raise typer.Exit


@app.callback()
def voicebake(
    context: typer.Context,
    project: options.ProjectFolder = None,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Re-voice NPC lines in each culture's voice, check them, and ship what a person signs off.

    \b
    voicebake init my-game && cd my-game
    voicebake zone sova-transit
    voicebake review sova-transit
    voicebake package -o voices.pack
    """
    context.obj = project or (Path(folder) if (folder := os.environ.get("VOICEBAKE_PROJECT")) else None)


def _keep_interrupts(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python cannot raise through a C callback, such as llama.cpp's log, so a Ctrl-C there is sent again."""
    if unraisable.exc_type is KeyboardInterrupt:
        import threading

        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(unraisable)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    sys.unraisablehook = _keep_interrupts
    # Sources are long-lived trees, and scanning them for cycles again and again would double the time to load them.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # spares the interpreter one more scan on its way out
    try:
        app(prog_name="voicebake")
    except (KeyboardInterrupt, SystemExit) as stop:
        if isinstance(stop, SystemExit) and stop.code != INTERRUPTED:
            raise
        notify("Interrupted. Finished lines and decisions are saved; run the command again to carry on.")
        sys.stdout.flush()
        # A download or a request may still be running on another thread, and nothing needs it to finish.
        os._exit(INTERRUPTED)
    except VoicebakeError as error:
        notify(str(error) if error.is_self_labelled else f"error: {error}")
        sys.exit(error.exit_code)
    except OSError as error:
        notify(f"error: {explain_os_error(error)}")
        sys.exit(MachineError.exit_code)
    except MemoryError:
        notify("error: out of memory; close other programs or use a smaller model. Nothing already saved is lost")
        sys.exit(MachineError.exit_code)
