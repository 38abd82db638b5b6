"""`snapshot`, `merge` and `gc`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, confirm

from voicebake.cli import options
from voicebake.cli.output import say, say_json
from voicebake.errors import GateError
from voicebake.language.text import counted
from voicebake.system import cpu


def snapshot(
    context: Context,
    zones: options.Zones = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing, and exit 1 if a file is out of date or a line is not baked.")
    ] = False,
    threads: options.Threads = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write baked zones to cache/zones/, to commit. A clone can then review them with no model."""
    threads = cpu.claim(threads)
    opened = options.open_project(context, project, threads)

    from voicebake.workflows import snapshot as workflow

    report = workflow.snapshot(opened, zones or (), threads, write=not check)
    for zone in report:
        path = zone.path.relative_to(opened.root).as_posix()
        if as_json:
            say_json(zone._asdict() | {"path": path})
        else:
            verb = "is out of date" if check else "was written" if zone.lines else "was deleted"
            state = verb if zone.changed else "is up to date" if zone.lines else "is not needed"
            say(f"{path} {state}: {counted(zone.lines, 'line')}, and {zone.unbaked} still to bake.")
    if check and (behind := " ".join(zone.zone for zone in report if zone.changed or zone.unbaked)):
        raise GateError(f"the snapshot of {behind} is behind; run `voicebake bake`, then `voicebake snapshot`")


def merge(
    context: Context,
    caches: Annotated[list[Path], Argument(metavar="DB...", help="Caches from shards or from CI.")],
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Join other caches into this project's, in any order."""
    opened = options.open_project(context, project)

    from voicebake.workflows import maintenance

    report = maintenance.merge(opened, caches)
    if as_json:
        say_json(vars(report))
    else:
        say(f"{report.added} added, {report.replaced} replaced, {report.kept} kept, {report.decided} already decided.")


def gc(
    context: Context,
    yes: Annotated[bool, Option("--yes", "-y", help="Drop them without asking.")] = False,
    dry_run: options.DryRun = False,
    project: options.ProjectFolder = None,
) -> None:
    """List cache entries whose source is gone, then drop them."""
    opened = options.open_project(context, project)

    from voicebake.workflows import maintenance

    rows = maintenance.orphans(opened.catalogue, opened.cache_path)
    for row in rows:
        say(f"{row.key[:8]} {row.zone}/{row.npc}: {opened.secrets.shown(row.base)}")
    if not rows:
        say("Nothing to drop.")
    elif not dry_run and (yes or (sys.stdin.isatty() and confirm(f"Drop these {len(rows)}?"))):
        maintenance.drop(opened.cache_path, rows)
        say(f"Dropped {counted(len(rows), 'line')} from the cache. The ledgers are untouched.")
    else:
        say(f"Nothing was dropped. `voicebake gc --yes` drops these {len(rows)}.")
