"""`check` and `eval`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from voicebake.cli import options
from voicebake.cli.output import deliver, notify, say, say_json, table
from voicebake.cli.progress import ProgressDisplay
from voicebake.domain import Kind, errors_in
from voicebake.errors import GateError
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.evaluation.pairs import Pair
    from voicebake.guards.guards import Guards

Culture = Annotated[str | None, Option("--culture", help="The culture whose rules apply to the pairs.")]


def check(
    context: Context,
    file: Annotated[Path, Argument(help="JSON Lines, each with base and candidate.")],
    culture: Culture = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Check base and candidate pairs. Exits 1 if any is refused.

    \b
    voicebake check pairs.jsonl --culture van-maanens-star
    """
    threads = cpu.claim(threads)

    from voicebake.guards.guards import Case

    (pairs, guards), refused = _pairs_and_guards(context, project, threads, file, culture), 0
    rulings = guards.examine_all([Case(pair.subject, pair.candidate) for pair in pairs], thorough=True)
    for pair, (_, _, findings) in zip(pairs, rulings, strict=True):
        is_ok = not errors_in(findings)
        refused += not is_ok
        if as_json:
            say_json({"id": pair.id, "ok": is_ok, "findings": [finding.as_json() for finding in findings]})
        else:
            say(f"{pair.id}  {'ok' if is_ok else 'refused'}  {pair.candidate}")
            deliver((f"    {f.severity} {f.rule}: {f.message}" for f in findings), None)
    notify(f"{len(pairs) - refused} ok, {refused} refused.")
    if refused:
        raise Exit(GateError.exit_code)


def _pairs_and_guards(
    context: Context, project: Path | None, threads: int, file: Path, culture: str | None
) -> "tuple[list[Pair], Guards]":
    """The zones are read only for behaviors, which must not read as one of their tells."""
    from voicebake.evaluation.pairs import read_pairs

    opened = options.project_or_sample(context, project, threads, with_zones=False)
    pairs = read_pairs(file, opened.rulebook, culture)
    if any(pair.subject.kind is Kind.BEHAVIOR for pair in pairs):
        opened = options.project_or_sample(context, project, threads, quietly=True)
    return pairs, opened.guards(threads)


def eval_(
    context: Context,
    zones: options.Zones = None,
    profile: Annotated[list[str] | None, Option("--profile", help="Repeat to compare. Default: all.")] = None,
    model: Annotated[list[str] | None, Option("--model", help="Repeat to compare. Default: the project's.")] = None,
    lines: Annotated[Path | None, Option("--lines", help="A zone file to take the lines from.")] = None,
    limit: Annotated[int, Option("--limit", min=1, help="Lines to draw.")] = 30,
    output: Annotated[Path, Option("--output", "-o", help="The HTML report.")] = Path("eval-report.html"),
    blind: Annotated[Path | None, Option("--blind", help="Also write a shuffled .csv or .xlsx to mark.")] = None,
    force: options.Replace = False,
    beside: Annotated[
        list[Path] | None, Option("--beside", help="Saved `status --json` output, to put on the blind sheet too.")
    ] = None,
    score: Annotated[Path | None, Option("--score", help="Score a filled-in blind sheet instead.")] = None,
    pairs: Annotated[Path | None, Option("--pairs", help="Score the checks on labelled pairs instead.")] = None,
    culture: Culture = None,
    min_pass_rate: Annotated[
        float | None, Option("--min-pass-rate", min=0, max=1, help="Exit 1 under this. Default: voicebake.toml's.")
    ] = None,
    threads: options.Threads = None,
    endpoint: options.Endpoint = None,
    gpu_layers: options.GpuLayers = 0,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Compare prompt profiles or models. The cache is untouched.

    \b
    voicebake eval sova-transit --profile free --profile recast --blind sheet.xlsx
    voicebake eval --score sheet.xlsx
    voicebake eval --pairs pairs.jsonl --culture van-maanens-star
    """
    threads = cpu.claim(threads)

    from voicebake.engine.factory import EngineOptions
    from voicebake.evaluation import blind as blind_sheets
    from voicebake.evaluation import pairs as labelled
    from voicebake.evaluation.statistics import as_rows
    from voicebake.workflows import evaluate
    from voicebake.workflows.eval_outputs import guard_eval_outputs

    shortfall = None
    if score:
        results = blind_sheets.score_sheet(score)
    elif pairs:
        results = labelled.score_checks(*_pairs_and_guards(context, project, threads, pairs, culture))
    else:
        opened = options.open_project(context, project, threads)
        evaluate.check_targets(output, blind)
        guard_eval_outputs(opened.root, output, blind, force=force)
        others = {path.stem: blind_sheets.read_texts(path) for path in beside or ()}
        entries = evaluate.draw_lines(opened, zones or (), lines, limit)
        engines = [
            EngineOptions(name, threads, gpu_layers, endpoint)
            for name in model or [os.environ.get(options.MODEL_VARIABLE, "")]
        ]
        with ProgressDisplay() as progress:
            trials = evaluate.run_trials(opened, entries, profile or (), engines, progress)
        results = evaluate.write_reports(opened, trials, output, blind, others)
        shortfall = evaluate.shortfall(opened.config, trials, min_pass_rate)
    if as_json:
        for name, measures in results.items():
            say_json({"name": name} | {label: measure.as_json() for label, measure in measures.items()})
    else:
        deliver(table([("", *results), *((label, *cells) for label, cells in as_rows(results))]), None)
    if shortfall:
        raise GateError(shortfall)
