"""`eval`: the same lines through several profiles or models. It never opens the cache."""

import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from voicebake.domain import Entry
from voicebake.engine import factory
from voicebake.errors import InputError
from voicebake.evaluation.blind import Texts, key_path, rubric_path, write_sheet
from voicebake.evaluation.statistics import Results, as_rows
from voicebake.evaluation.trial import Trial
from voicebake.guards.rulebook import Rulebook
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.pack.bundle import render_every_case
from voicebake.pages.render import render_page
from voicebake.plan.order import prefix_order
from voicebake.prompts.renderer import profiles_in
from voicebake.review.marking import Run, mark
from voicebake.sources.config import Budget, Config
from voicebake.system.files import write_atomically
from voicebake.voicing.stamps import Tally
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Outcome, Voicer
from voicebake.workflows.bake import Progress
from voicebake.workflows.leaks import refuse_secrets_in_prompts
from voicebake.workflows.project import Project


def check_targets(report: Path, blind: Path | None) -> None:
    """Before the long part, not after it."""
    if report.is_dir():
        raise InputError(f"{report} is a folder; name a file")
    if blind and blind.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{blind}: name a file that ends in .csv or .xlsx")


def draw_lines(project: Project, zones: Sequence[str], file: Path | None, limit: int) -> list[Entry]:
    """Keys are hashes, so the lowest ones are a fair sample that is the same on every run."""
    entries = project.entries_in(file) if file else project.catalogue.entries(zones)
    drawn = sorted((entry for entry in entries if not entry.passthrough), key=lambda entry: entry.key)[:limit]
    if not drawn:
        raise InputError("there are no lines to voice; name another zone")
    return sorted(drawn, key=prefix_order)


def run_trials(
    project: Project,
    entries: Sequence[Entry],
    profiles: Sequence[str],
    choices: Sequence[factory.EngineOptions],
    progress: Progress,
) -> list[Trial]:
    refuse_secrets_in_prompts(project)
    profiles = profiles or ([project.config.profile] if len(choices) > 1 else profiles_in(project.recipe.all_templates))
    recipes = {profile: replace(project.recipe, profile=profile) for profile in profiles}
    for recipe in recipes.values():
        render_every_case(recipe)
    config = project.config
    models = {(o, name): o.resolve(config.model, project.root, name) for o in choices for name in recipes}
    guards, trials = project.guards(choices[0].threads), list[Trial]()
    if guards.has_judge:
        SHIPPED_JUDGE.ensure(project.notify)
    for (options, profile), model in models.items():
        strategy = recipes[profile].strategy(model.identity)
        profile = strategy.renderer.profile
        trial = Trial(f"{profile} on {options.model}" if len(set(choices)) > 1 else profile, profile)
        if trial.name in [earlier.name for earlier in trials]:
            continue
        with closing(factory.open_engine(model, options, project.notify)) as engine:
            progress.start(trial.name, len(entries))
            last = time.monotonic()
            voicer = Voicer(engine, guards, strategy, Tally(project.rulebook, entries))
            for outcome in voicer.run(map(Task, entries)):
                trial.outcomes.append(outcome)
                trial.seconds.append(time.monotonic() - last)
                last += trial.seconds[-1]
                progress.advance()
        trials.append(trial)
    return trials


def write_reports(
    project: Project, trials: Sequence[Trial], report: Path, blind: Path | None, others: Mapping[str, Texts]
) -> Results:
    results = {t.name: t.measures(project.rulebook, project.config.budgets.get(t.profile, Budget())) for t in trials}
    by_key = [{outcome.task.entry.key: outcome for outcome in trial.outcomes} for trial in trials]
    entries = sorted((o.task.entry for o in trials[0].outcomes), key=lambda e: (e.line.position, e.tell or ""))
    lines = [(entry, [_cell(project.rulebook, outcomes[entry.key]) for outcomes in by_key]) for entry in entries]
    page = render_page("eval", title="voicebake eval", names=list(results), measures=as_rows(results), lines=lines)
    write_atomically(report, page)
    project.notify(f"Wrote {report}.")
    if blind:
        own = {t.name: {o.task.entry.key: o.best.text if o.best else None for o in t.outcomes} for t in trials}
        write_sheet(blind, entries, {**others, **own}, project.rulebook.cultures)
        project.notify(
            f"Wrote {blind}. Give the readers {rubric_path(blind)} but not {key_path(blind)}, "
            f"then run: voicebake eval --score {blind}"
        )
    return results


def _cell(rulebook: Rulebook, outcome: Outcome) -> tuple[list[Run], str]:
    first = outcome.candidates[0]
    notes = ["failed"] * (not first.passed) + ["unchanged"] * first.unchanged
    notes += [f"{finding.rule}: {finding.message}" for finding in first.findings]
    return mark(rulebook, outcome.task.entry.subject, first.text).voiced, "; ".join(notes)


def shortfall(config: Config, trials: Sequence[Trial], threshold: float | None) -> str | None:
    """The gate is on the profile that bakes use. If that was not run, it is on all that were."""
    threshold = config.eval.min_pass_rate if threshold is None else threshold
    gated = [trial for trial in trials if trial.profile == config.profile] or trials
    worst = min(gated, key=lambda trial: trial.voiced.rate)
    if worst.voiced.rate >= threshold:
        return None
    return f"{worst.name} voiced {worst.voiced.rate:.0%} of its lines, under the threshold of {threshold:.0%}"
