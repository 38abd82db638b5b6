"""`review`, `approve`, `reject`, `export` and `import`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from voicebake.cli import options
from voicebake.cli.output import say
from voicebake.errors import InputError, listing
from voicebake.language.text import counted

Keys = Annotated[list[str], Argument(metavar="KEY...", help="Keys, or their unique starts.")]
Note = Annotated[str | None, Option("--note", help="Kept in the ledger, never in a pack.")]


def review(
    context: Context,
    zones: options.Zones = None,
    by: options.By = None,
    by_npc: Annotated[bool, Option("--by-npc", help="Start in order of NPC, not riskiest first.")] = False,
    project: options.ProjectFolder = None,
) -> None:
    """Review lines in the terminal, one key each."""
    opened = options.open_project(context, project)

    from voicebake.workflows.review_session import ReviewSession
    from voicebake.workflows.signoff import reviewer_for

    session = ReviewSession(opened, zones or (), reviewer_for(opened, by), by_npc=by_npc)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("review needs a terminal; without one, use approve and reject, or export and import")

    from voicebake.cli.review_app.app import ReviewApp

    opened.notify = lambda _: None
    ReviewApp(session).run()
    say(f"{counted(len(session.made), 'decision')} saved in reviews/, and {session.undecided} still to make.")
    if session.made:
        say("Commit reviews/ to share them.")


def approve(
    context: Context,
    keys: Keys,
    by: options.By = None,
    text: Annotated[str | None, Option("--text", help="Approve this wording. It is checked first.")] = None,
    override: Annotated[str | None, Option("--override", help="The reason to approve despite an error.")] = None,
    note: Note = None,
    project: options.ProjectFolder = None,
) -> None:
    """Sign off lines by key.

    \b
    voicebake approve 3fa9c2 --by Ana
    """
    opened = options.open_project(context, project)

    from voicebake.workflows import signoff

    records = signoff.approve(opened, signoff.reviewer_for(opened, by), keys, text=text, note=note, override=override)
    say("\n".join(f"Approved {r.key[:8]} {r.npc}: {r.voiced}" for r in records) or "Already approved.")


def reject(
    context: Context,
    keys: Keys,
    by: options.By = None,
    retake: Annotated[bool, Option("--retake", help="Leave it undecided, for another take at the next bake.")] = False,
    note: Note = None,
    project: options.ProjectFolder = None,
) -> None:
    """Reject lines by key, so that their fallback is served."""
    opened = options.open_project(context, project)

    from voicebake.workflows import signoff

    records = signoff.reject(opened, signoff.reviewer_for(opened, by), keys, note, retake=retake)
    done = "Asked for another take of" if retake else "Rejected"
    say("\n".join(f"{done} {r.key[:8]} {r.npc}: {r.base}" for r in records) or "Already rejected.")


def export(
    context: Context,
    output: Annotated[Path, Option("--output", "-o", help="A .csv or .xlsx to fill in, or an .html page to read.")],
    zones: options.Zones = None,
    undecided: Annotated[bool, Option("--undecided", help="Leave out lines that have a decision.")] = False,
    force: options.Replace = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write lines to a spreadsheet or a page.

    \b
    voicebake export sova-transit -o sova.xlsx
    """
    opened = options.open_project(context, project)

    from voicebake.workflows import export as workflow

    written = workflow.export(opened, zones or (), output, undecided_only=undecided, force=force)
    say(f"Wrote {counted(written, 'line')} to {output}.")
    if not output.suffix.lower().startswith(".htm"):
        say(f"Fill in the decision column, then: voicebake import {output} --by NAME")


def import_(
    context: Context,
    file: Annotated[Path, Argument(help="A filled-in .csv or .xlsx.")],
    by: options.By = None,
    dry_run: options.DryRun = False,
    project: options.ProjectFolder = None,
) -> None:
    """Record a spreadsheet's decisions, all or nothing."""
    opened = options.open_project(context, project)

    from voicebake.workflows import signoff

    result = signoff.import_sheet(opened, signoff.reviewer_for(opened, by), file, dry_run=dry_run)
    opened.warn(result.warnings)
    if refused := [str(problem) for problem in result.refusals]:
        raise InputError(f"{counted(len(refused), 'row')} refused, so nothing was recorded:\n{listing(refused, 1000)}")
    for record in sorted(result.records, key=lambda record: record.key) if dry_run else ():
        note = f" ({record.note})" if record.note else ""
        say(
            f"{record.decision} {record.key[:8]} {record.npc}{' (edited)' * record.edited}: {record.voiced or ''}{note}"
        )
    counts = Counter(record.decision.value for record in result.records)
    made = ", ".join(f"{counts[name]} {name}" for name in sorted(counts)) or "no new decisions"
    verb = "Would record" if dry_run else "Recorded"
    say(f"{verb}: {made}. Already recorded: {result.already_recorded}. Left empty: {result.undecided}.")
