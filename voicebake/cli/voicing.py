"""`try` and `tune`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from voicebake.cli import options
from voicebake.cli.output import notify, say, say_json
from voicebake.cli.progress import ProgressDisplay
from voicebake.domain import Access, Affect, Kind, Tell
from voicebake.errors import InputError
from voicebake.language.text import counted
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.voicing.voicer import Outcome


def try_(
    context: Context,
    text: Annotated[str | None, Argument(help="Without it, lines are read until the input ends.")] = None,
    culture: Annotated[str | None, Option("--culture", help="Default: the NPC's.")] = None,
    npc: Annotated[str | None, Option("--npc", help="Speak as this NPC, given as ID or ZONE/ID.")] = None,
    tell: Annotated[str | None, Option("--tell", metavar="TELL|all", help="`all` adds the neutral line too.")] = None,
    access: Annotated[str, Option("--access", help="Who is spoken to.")] = "public",
    affect: Annotated[str, Option("--affect", help="neutral or high.")] = "neutral",
    behavior: Annotated[bool, Option("--behavior", help="The text is a behavior, and not speech.")] = False,
    model: options.Generator = None,
    endpoint: options.Endpoint = None,
    threads: options.Threads = None,
    gpu_layers: options.GpuLayers = -1,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Voice a line, show every take, and store nothing.

    \b
    voicebake try "The lift is not working." --culture van-maanens-star --tell all
    voicebake try --npc torvek
    """
    threads = cpu.claim(threads)
    from voicebake.engine.factory import EngineOptions
    from voicebake.workflows.audition import Audition, Casting

    casting = Casting(
        culture=culture,
        npc=npc,
        tells=[None, *Tell] if (tell or "").lower() == "all" else [options.choice(Tell, tell) if tell else None],
        kind=Kind.BEHAVIOR if behavior else Kind.DIALOGUE,
        access=options.choice(Access, access),
        affect=options.choice(Affect, affect),
    )
    opened = options.project_or_sample(context, project, threads)
    casting.speaker(opened)
    with Audition(EngineOptions(model, threads, gpu_layers, endpoint)) as audition:
        for line in _typed_lines() if text is None else [text]:
            try:
                if text is None:
                    opened = options.project_or_sample(context, project, threads, quietly=True)
                outcomes = audition.voice(opened, casting.entries(opened, line))
            except InputError as error:
                if text is not None:
                    raise
                notify(str(error))
                continue
            for outcome in outcomes:
                say_json(_takes_json(outcome)) if as_json else say("\n".join(_takes_text(outcome)))
            sys.stdout.flush()


def _typed_lines() -> Iterator[str]:
    notify("Type a line and press Enter. Edits to the culture's file apply to the next one. Ctrl-D ends.")
    return (line for line in sys.stdin if line.strip())


def _takes_json(outcome: "Outcome") -> dict[str, object]:
    entry, best = outcome.task.entry, outcome.best
    takes = [
        {"text": c.text, "strategy": c.strategy, "ok": c.passed, "findings": [f.as_json() for f in c.findings]}
        for c in outcome.candidates
    ]
    about = {"base": entry.line.text, "culture": entry.npc.culture, "tell": entry.tell}
    return about | {"voiced": best and best.text, "strategy": best and best.strategy, "takes": takes}


def _takes_text(outcome: "Outcome") -> Iterator[str]:
    from voicebake.cli.entry_view import remarks_on

    entry, best = outcome.task.entry, outcome.best
    yield f"{entry.tell or 'neutral'}: {best.text if best else 'no take passed, so the base text would be served'}"
    for candidate in outcome.candidates:
        verdict = "chosen" if candidate is best else "passed" if candidate.passed else "failed"
        yield f"  {verdict}, {candidate.strategy}: {candidate.text}"
        yield from remarks_on(candidate, is_first=candidate is best)


def tune(
    context: Context,
    model: Annotated[str | None, Option("--model", help="A preset. Default: voicebake.toml's.")] = None,
    passes: Annotated[int, Option("--passes", min=1, max=20, help="How often each line is learnt.")] = 2,
    threads: options.Threads = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Train the project's own adapter on its approved lines and examples."""
    threads = cpu.claim(threads)
    opened = options.open_project(context, project, threads)
    from voicebake.workflows import tune as workflow

    with ProgressDisplay() as progress:
        report = workflow.tune(opened, model, passes, threads, progress)
    if as_json:
        say_json(vars(report))
        return
    say(
        f"On {counted(report.held_back, 'line')} held back, surprise went from {report.surprise_before} to "
        f"{report.surprise_after} for each token. Lower is closer to what you approved."
    )
    if report.adapter:
        say(f"Wrote {report.adapter}. Commit it: the next bake uses it, and redoes undecided lines.")
    else:
        say("That is no better, so nothing was written. Approve or edit more lines, then try again.")
