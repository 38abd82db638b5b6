"""`plan`, `zone` and `bake`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from voicebake.cli import options
from voicebake.cli.output import duration, notify, say, say_json
from voicebake.cli.progress import ProgressDisplay
from voicebake.domain import Kind, State
from voicebake.errors import InputError, listing
from voicebake.language.text import counted
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.review.line_state import LineState
    from voicebake.workflows.bake import BakeReport, Selection

Npcs = Annotated[list[str] | None, Option("--npc", help="Only this NPC. May be repeated.")]
Only = Annotated[str | None, Option("--only", metavar="behaviors|dialogue", help="Only this kind of line.")]
Shard = Annotated[str | None, Option("--shard", metavar="I/N", help="Only part I of N, counting from 1.")]
Limit = Annotated[int | None, Option("--limit", min=0, help="Generate at most this many lines.")]
RetryFailed = Annotated[bool, Option("--retry-failed", help="Try failed lines again.")]
Force = Annotated[bool, Option("--force", help="Redo every undecided line. Decided lines are never redone.")]
Concurrency = Annotated[int, Option("--concurrency", min=1, max=1024, help="Requests in flight, with --endpoint.")]
Timeout = Annotated[float, Option("--timeout", min=0.1, help="Seconds for each whole reply, with --endpoint.")]

_SAMPLES = 4


def plan(
    context: Context,
    zones: options.Zones = None,
    model: options.Generator = None,
    npc: Npcs = None,
    only: Only = None,
    shard: Shard = None,
    limit: Limit = None,
    retry_failed: RetryFailed = False,
    force: Force = False,
    endpoint: options.Endpoint = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Say what a bake would do, without loading a model."""
    opened = options.open_project(context, project)

    from voicebake.cache.freshness import Freshness
    from voicebake.engine.factory import EngineOptions
    from voicebake.workflows.survey import former_names, survey

    selection = _selection(zones, npcs=npc, only=only, shard=shard, limit=limit, retry_failed=retry_failed, force=force)
    configured = EngineOptions(model, endpoint=endpoint).identity(
        opened.config.model, opened.root, opened.config.profile
    )
    line_states = survey(opened, selection.entries(opened.catalogue), model=configured if model or endpoint else None)
    work = {line_state.entry.key for line_state in selection.work(line_states, Freshness(opened.recipe), configured)}
    renamed = former_names(
        opened.sources.zones,
        opened.cache_path,
        [line_state for line_state in line_states if line_state.entry.key in work],
    )
    if as_json:
        for line_state in line_states:
            key = line_state.entry.key
            say_json(line_state.as_json() | {"generate": key in work, "former_names": renamed.get(key, ())})
        return
    reasons = Counter(
        s.state if s.state is not State.PENDING or force else "by another model"
        for s in line_states
        if s.entry.key in work
    )
    detail = f" ({', '.join(f'{number} {reason}' for reason, number in reasons.items())})" if work else ""
    passthrough = Counter(line_state.entry.passthrough for line_state in line_states if line_state.entry.passthrough)
    say(f"A bake would generate {counted(len(work), 'line')}{detail} with {model or opened.config.model}.")
    say(f"{len(line_states) - len(work) - passthrough.total()} would be left as they are.")
    say(f"{passthrough.total()} are passthrough and never reach the model" + (":" if passthrough else "."))
    for reason, number in passthrough.most_common():
        say(f"  {number:>5} {reason}")
    _say_renames(line_states, renamed)


def bake(
    context: Context,
    zones: options.Zones = None,
    model: options.Generator = None,
    threads: options.Threads = None,
    npc: Npcs = None,
    only: Only = None,
    shard: Shard = None,
    limit: Limit = None,
    retry_failed: RetryFailed = False,
    force: Force = False,
    endpoint: options.Endpoint = None,
    concurrency: Concurrency = 4,
    timeout: Timeout = 120,
    gpu_layers: options.GpuLayers = 0,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Generate what is missing or stale. `bake` takes every hub by default, and `zone` needs a name.

    \b
    voicebake zone sova-transit --npc torvek --force
    voicebake bake --shard 1/4 --json
    """
    if context.info_name == "zone" and not zones:
        raise InputError("name a zone, or bake every hub with `voicebake bake`")
    threads = cpu.claim(threads)
    opened = options.open_project(context, project, threads)

    from voicebake.engine.factory import EngineOptions
    from voicebake.workflows import bake as workflow

    selection = _selection(zones, npcs=npc, only=only, shard=shard, limit=limit, retry_failed=retry_failed, force=force)
    engine = EngineOptions(
        model, threads=threads, gpu_layers=gpu_layers, endpoint=endpoint, concurrency=concurrency, timeout=timeout
    )
    with ProgressDisplay() as progress:
        report = workflow.bake(opened, selection, engine, progress)
    if report.unserved:
        notify(f"No take came for {counted(len(report.unserved), 'line')}:\n{listing(report.unserved)}")
    if as_json:
        say_json(report.summary())
    else:
        _summarise(report, " ".join(zones or ()))


def _selection(
    zones: list[str] | None,
    npcs: list[str] | None,
    only: str | None,
    shard: str | None,
    limit: int | None,
    retry_failed: bool,
    force: bool,
) -> "Selection":
    from voicebake.workflows.bake import Selection

    kind = only and only.lower().removesuffix("s").replace("behaviour", "behavior")
    if kind not in (None, Kind.BEHAVIOR, Kind.DIALOGUE):
        raise InputError(f"--only takes behaviors or dialogue, not '{only}'")
    part = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", shard or "")
    if shard is not None and not (part and 1 <= int(part[1]) <= int(part[2])):
        raise InputError(f"--shard takes I/N with I from 1 to N, such as 2/4, not '{shard}'")
    share = (int(part[1]), int(part[2])) if part else None
    return Selection(
        zones=zones or (),
        npcs=npcs or (),
        only=Kind(kind) if kind else None,
        shard=share,
        limit=limit,
        retry_failed=retry_failed,
        force=force,
    )


def _say_renames(line_states: Sequence["LineState"], former_names: Mapping[str, Sequence[str]]) -> None:
    entries = (line_state.entry for line_state in line_states if line_state.entry.key in former_names)
    places = [*dict.fromkeys(f"{e.line.position}: {e.npc.id} names {', '.join(former_names[e.key])}" for e in entries)]
    if places:
        say(f"No longer passthrough, for naming an NPC who was renamed or removed: {counted(len(places), 'line')}.")
        say(f"{listing(places)}\nUpdate the name in the text, or set relationship_specific.")


def _summarise(report: "BakeReport", zones: str) -> None:
    written = [s for s in report.generated if s.entry.key not in report.kept]
    changed = [s for s in written if s.state is State.PENDING and not s.unchanged]
    for line_state in changed[:: max(len(changed) // _SAMPLES, 1)][:_SAMPLES]:
        entry = line_state.entry
        say(f"{entry.npc.name} ({', '.join(filter(None, [entry.line.access, entry.tell]))})")
        say(f"  base    {entry.line.text}\n  voiced  {line_state.voiced}\n")
    states, summary = Counter(line_state.state for line_state in report.line_states), report.summary()
    say(f"Generated {counted(len(report.generated), 'line')} in {duration(report.seconds)} with {report.model}.")
    copies = f" ({summary['unchanged']} unchanged)" if summary["unchanged"] else ""
    say(
        ", ".join(f"{states[s]} {s}{copies * (s is State.PENDING)}" for s in State if states[s])
        or "There are no lines."
    )
    if report.replaced:
        changes = [
            f"{s.entry.label}: {report.replaced[s.entry.key]} -> {s.voiced}"
            for s in written
            if s.entry.key in report.replaced
        ]
        say(
            f"New text replaced the undecided text of {counted(len(changes), 'line')}. Review still offers what passes."
        )
        say(listing(changes, _SAMPLES))
    if report.kept:
        say(f"No new take passed for {counted(len(report.kept), 'line')}, so the earlier text is kept.")
    _say_renames(report.line_states, report.former_names)
    if summary["remaining"]:
        say(f"{summary['remaining']} are still to bake: run the command again without --limit.")
    if states[State.FAILED]:
        say("Failed lines are served as base text. Write them in review, or try again with --retry-failed.")
    if states[State.PENDING] or states[State.FAILED]:
        say(f"Next: voicebake review {zones}".rstrip())
    elif states[State.APPROVED] and not summary["remaining"]:
        say("Next: voicebake package -o voices.pack")
