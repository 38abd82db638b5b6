"""`review`, `approve`, `reject`, `export`, `import` and `carry`."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from voicebake.cli import options
from voicebake.cli.output import notify, say
from voicebake.errors import InputError, listing
from voicebake.language.text import counted
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.plan.catalogue import Catalogue
    from voicebake.review.ledger.records import Record
    from voicebake.workflows.review_session import ReviewSession
    from voicebake.workflows.web_review import WebReview

ByNpc = Annotated[bool, Option("--by-npc", help="In order of NPC, not riskiest first.")]
Keys = Annotated[list[str], Argument(metavar="KEY...", help="Line ids, keys, or their unique starts.")]
Note = Annotated[str | None, Option("--note", help="Kept in the ledger, never in a pack.")]

_HOW_TO_MEND = ". To mend only these, paste this whole message under 'Mend refused rows' on the review page"


def review(
    context: Context,
    zones: options.Zones = None,
    by: options.By = None,
    by_npc: ByNpc = False,
    web: Annotated[bool, Option("--web", help="Review in a browser on this machine.")] = False,
    port: Annotated[int, Option("--port", min=0, max=65535, help="With --web. 0 takes a free one.")] = 0,
    no_open: Annotated[bool, Option("--no-open", help="With --web, only print the address.")] = False,
    model: options.Generator = None,
    endpoint: options.Endpoint = None,
    threads: options.Threads = None,
    gpu_layers: options.GpuLayers = -1,
    project: options.ProjectFolder = None,
) -> None:
    """Review lines in the terminal or a browser, one key each. In a browser, a retake is written at once.

    \b
    voicebake review sova-transit --web
    """
    # The environment may name a model for other commands.
    sources = map(context.get_parameter_source, ("port", "no_open", "model", "endpoint", "gpu_layers"))
    if not web and any(source and source.name == "COMMANDLINE" for source in sources):
        raise InputError("--model, --endpoint, --gpu-layers, --port and --no-open go with --web")
    threads = cpu.claim(threads)
    opened = options.open_project(context, project, threads)

    from voicebake.workflows.review_session import ReviewSession
    from voicebake.workflows.signoff import reviewer_for

    if web:
        from voicebake.engine.factory import EngineOptions
        from voicebake.workflows.web_review import WebReview

        engine = EngineOptions(model, threads, gpu_layers, endpoint)
        # A mistyped --model is told now, and not at the first retake.
        engine.identity(opened.config.model, opened.root, opened.config.profile)
        sitting = WebReview(opened, zones or (), reviewer_for(opened, by, threads), engine, by_npc=by_npc)
        _serve(sitting, port, opens=not no_open)
        return
    session = ReviewSession(opened, zones or (), reviewer_for(opened, by, threads), by_npc=by_npc)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("review needs a terminal; without one, use --web, approve and reject, or export and import")

    from voicebake.cli.review_app.app import ReviewApp

    opened.notify = lambda _: None
    ReviewApp(session).run()
    _sum_up(session)


def _serve(sitting: "WebReview", port: int, *, opens: bool) -> None:
    undecided = sitting.undecided
    with (
        closing(sitting.retakes),
        sitting.server(port) as server,
        server.opened_in_browser() if opens else nullcontext(),
    ):
        notify(f"{counted(undecided, 'line')} to decide. Whoever has this address signs as you, so keep it private.")
        print(server.url, flush=True)
        notify("Each decision goes straight into reviews/. To stop, press q on the page or Ctrl-C here.")
        if obstacle := sitting.retakes.obstacle():
            notify(f"Retakes wait for the next bake: {obstacle}.")
        server.serve_forever(poll_interval=0.1)
    _sum_up(sitting)


def _sum_up(sitting: "ReviewSession | WebReview") -> None:
    say(f"{counted(len(sitting.made), 'decision')} saved in reviews/, and {sitting.undecided} still to make.")
    if sitting.made:
        say("Commit reviews/ to share them.")


def approve(
    context: Context,
    keys: Keys,
    by: options.By = None,
    text: Annotated[
        str | None, Option("--text", help="Approve this wording. The exact rules check it, and the judge only warns.")
    ] = None,
    override: Annotated[str | None, Option("--override", help="Why to waive the errors found now.")] = None,
    note: Note = None,
    project: options.ProjectFolder = None,
) -> None:
    """Sign off lines by id or key.

    \b
    voicebake approve 3fa9c2 --by Ana
    """
    opened = options.open_project(context, project)

    from voicebake.workflows import signoff

    records = signoff.approve(opened, signoff.reviewer_for(opened, by), keys, text=text, note=note, override=override)
    said = [f"Approved {label}: {r.voiced}{_remarks(r)}" for label, r in _labelled(records, opened.catalogue)]
    say("\n".join(said) or "Already approved.")


def _labelled(records: Sequence["Record"], catalogue: "Catalogue") -> list[tuple[str, "Record"]]:
    """Each record after its line's label. A record's own `line` is not shown, since that may repeat a secret."""
    labels = {entry.key: entry.label for entry in catalogue.all_entries}
    # An undo may be for a line that has since been renamed.
    return [(labels.get(r.key, f"{r.key[:8]} {r.zone}/{r.npc}"), r) for r in records]


def _remarks(record: "Record") -> str:
    remarks = [*(f"waives {waiver}" for waiver in record.waivers or ()), *(f"warning {w}" for w in record.warned)]
    remarks += [f"reason: {record.reason}"] * bool(record.reason)
    return "".join(f"\n  {remark}" for remark in remarks)


def reject(
    context: Context,
    keys: Keys,
    by: options.By = None,
    retake: Annotated[bool, Option("--retake", help="Leave it undecided, for another take at the next bake.")] = False,
    note: Note = None,
    project: options.ProjectFolder = None,
) -> None:
    """Reject lines by id or key, so that their fallback is served."""
    opened = options.open_project(context, project)

    from voicebake.workflows import signoff

    records = signoff.reject(opened, signoff.reviewer_for(opened, by), keys, note, retake=retake)
    done = "Asked for another take of" if retake else "Rejected"
    said = [f"{done} {label}: {r.base}" for label, r in _labelled(records, opened.catalogue)]
    say("\n".join(said) or "Already rejected.")


def export(
    context: Context,
    output: Annotated[Path, Option("--output", "-o", help="A .csv or .xlsx to fill in, or an .html review page.")],
    zones: options.Zones = None,
    undecided: Annotated[bool, Option("--undecided", help="Leave out lines that have a decision.")] = False,
    by_npc: ByNpc = False,
    force: options.Replace = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write lines to a review page that works offline, or to a spreadsheet.

    \b
    voicebake export sova-transit -o review.html
    voicebake export sova-transit -o sova.xlsx
    """
    opened = options.open_project(context, project)

    from voicebake.workflows import export as workflow

    written = workflow.export(opened, zones or (), output, undecided_only=undecided, by_npc=by_npc, force=force)
    say(f"Wrote {counted(written, 'line')} to {output}.")
    if output.suffix.lower().startswith(".htm"):
        say("Open it in a browser. Its Save button downloads a file for: voicebake import FILE")
    else:
        say(f"Fill in the decision column, then: voicebake import {output} --by NAME")


def import_(
    context: Context,
    file: Annotated[Path, Argument(help="The .json that the review page saved, or a filled-in .csv or .xlsx.")],
    by: Annotated[
        str | None, Option("--by", help="Who signs. Default: the name in the page's file, else git's user.name.")
    ] = None,
    skip_refused: Annotated[bool, Option("--skip-refused", help="Record the sound rows, and list the rest.")] = False,
    dry_run: options.DryRun = False,
    project: options.ProjectFolder = None,
) -> None:
    """Record the decisions from a review page or a spreadsheet, all or nothing."""
    opened = options.open_project(context, project)

    from voicebake.review.exchange.decisions_file import is_decisions_file
    from voicebake.workflows import signoff

    result = signoff.import_file(opened, by, file, dry_run=dry_run, skip_refused=skip_refused)
    opened.warn(result.warnings)
    if refused := [str(opened.secrets.discreet(problem)) for problem in result.refusals]:
        advice = _HOW_TO_MEND if is_decisions_file(file) else ""
        outcome = "and left out" if skip_refused else "so nothing was recorded. --skip-refused records the others"
        message = f"{counted(len(refused), 'row')} refused, {outcome}{advice}:\n{listing(refused, 1000)}"
        if not skip_refused:
            raise InputError(message)
        notify(message)
    for label, record in _labelled(sorted(result.records, key=lambda record: record.key), opened.catalogue):
        if dry_run or record.waivers or record.warned:
            what = f"{record.decision} {label}{' (edited)' * record.edited}"
            note = f" ({record.note})" if record.note else ""
            say(f"{what}: {record.voiced or ''}{note}{_remarks(record)}")
    counts = Counter(record.decision.value for record in result.records)
    made = ", ".join(f"{counts[name]} {name}" for name in sorted(counts)) or "no new decisions"
    verb = "Would record" if dry_run else "Recorded"
    say(f"{verb}: {made}. Already recorded: {result.already_recorded}. Left empty: {result.undecided}.")
    if result.records:
        say(f"{'It would be signed' if dry_run else 'Signed'} by {result.signer}.")


def carry(
    context: Context,
    by: options.By = None,
    old_seeds: Annotated[
        list[int] | None,
        Option("--old-seed", min=0, max=2**64 - 1, help="An earlier seed that git's history does not show."),
    ] = None,
    dry_run: options.DryRun = False,
    project: options.ProjectFolder = None,
) -> None:
    """Keep sign-offs after a zone or NPC is given a new id, or the seed changes.

    \b
    voicebake carry --by Ana --dry-run
    """
    opened = options.open_project(context, project)

    from voicebake.cli.carry_view import carry_report
    from voicebake.workflows import carry as workflow
    from voicebake.workflows.signoff import reviewer_for

    plan = workflow.carry(opened, reviewer_for(opened, by), old_seeds or (), dry_run=dry_run)
    say("\n".join(carry_report(plan, opened.secrets, dry_run=dry_run)))
