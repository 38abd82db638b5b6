"""`script`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from voicebake.cli import options
from voicebake.cli.output import say
from voicebake.language.text import counted


def script(
    context: Context,
    output: Annotated[Path, Option("--output", "-o", help="A .csv or .xlsx file.")],
    zones: Annotated[list[str] | None, Argument(metavar="[ZONE]...", help="Default: every zone.")] = None,
    force: options.Replace = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write the whole script for actors and translators, secrets included.

    \b
    voicebake script -o recording.xlsx
    """
    opened = options.open_project(context, project)

    from voicebake.workflows.recording_script import write_script

    written, undecided = write_script(opened, zones or (), output, force=force)
    say(f"Wrote {counted(written, 'line')} to {output}. Any secret lines are among them.")
    if undecided:
        say(f"Not signed off, and so given as base text: {counted(undecided, 'line')}.")
