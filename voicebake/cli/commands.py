"""The list of commands, and the options that come before one.

Command modules import what they need inside each command, which keeps `--help` quick.
"""

import os
from pathlib import Path
from typing import Annotated

import typer

from voicebake.cli import (
    baking,
    caches,
    evaluating,
    handing_on,
    inspecting,
    options,
    releasing,
    reviewing,
    setting_up,
    voicing,
)

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

for command in (
    *(setting_up.init, inspecting.lint, baking.plan, baking.bake, inspecting.status, inspecting.show),
    *(reviewing.review, reviewing.approve, reviewing.reject, reviewing.export, reviewing.import_, reviewing.carry),
    *(caches.snapshot, caches.merge, caches.gc),
    *(releasing.package, releasing.verify, releasing.lookup, releasing.prevoice),
    *(handing_on.script, voicing.try_, voicing.tune),
    *(evaluating.check, evaluating.eval_, setting_up.models, setting_up.doctor, setting_up.schema),
):
    app.command(command.__name__.rstrip("_"))(command)
app.command("zone")(baking.bake)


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
