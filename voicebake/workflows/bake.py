"""`zone` and `bake`: generates what is missing or stale, and commits each line as it finishes."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from voicebake.cache.freshness import Freshness
from voicebake.cache.snapshots import uppermost
from voicebake.cache.store import Store
from voicebake.domain import UNGENERATED, Entry, Kind, Severity, State, Zone
from voicebake.engine import factory
from voicebake.engine.interface import Usage
from voicebake.errors import InputError, MachineError, suggest
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.models.presets import Model
from voicebake.plan.catalogue import Catalogue
from voicebake.plan.order import prefix_order, shard
from voicebake.plan.renames import namings
from voicebake.review.line_state import LineState
from voicebake.voicing.stamps import Tally, groups_of
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Outcome, Voicer
from voicebake.workflows.cost import describe_usage
from voicebake.workflows.leaks import refuse_secrets_in_prompts, retake_note, withheld_text
from voicebake.workflows.lint import garbled_lines
from voicebake.workflows.maintenance import repair_cache
from voicebake.workflows.project import Notify, Project
from voicebake.workflows.survey import former_names, survey


@dataclass(frozen=True)
class Selection:
    zones: Sequence[str] = ()
    npcs: Sequence[str] = ()
    only: Kind | None = None
    shard: tuple[int, int] | None = None
    limit: int | None = None
    retry_failed: bool = False
    force: bool = False

    def entries(self, catalogue: Catalogue) -> list[Entry]:
        entries = catalogue.entries(self.zones)
        known = {entry.npc.id for entry in entries}
        for npc in self.npcs:
            if npc not in known:
                raise InputError(f"unknown NPC '{npc}'; {suggest(npc, known)}")
        entries = [e for e in entries if (not self.npcs or e.npc.id in self.npcs) and self.only in (None, e.line.kind)]
        return shard(entries, *self.shard) if self.shard else entries

    def work(self, line_states: Sequence[LineState], freshness: Freshness, model: str | None) -> list[LineState]:
        """What a bake with this model would generate. A decided line is never among these."""
        states = {State.MISSING, State.STALE}
        states |= {State.FAILED} if self.retry_failed else set()
        states |= {State.FAILED, State.PENDING} if self.force else set()
        wanted = [
            line_state
            for line_state in line_states
            if line_state.state in states
            or (
                line_state.is_undecided
                and line_state.stored
                and freshness.is_by_another_model(line_state.stored, model)
            )
        ]
        return wanted[: self.limit]


class Progress(Protocol):
    def start(self, title: str, total: int, unit: str = "lines") -> None: ...

    def advance(self) -> None: ...


@dataclass
class BakeReport:
    model: str
    entailment: bool
    line_states: list[LineState]
    generated: list[LineState] = field(default_factory=list)
    kept: set[str] = field(default_factory=set)  # keys whose earlier text stands, since the new attempt failed
    replaced: dict[str, str] = field(default_factory=dict)  # by key, an undecided voicing that a new one replaced
    unserved: list[str] = field(default_factory=list)  # where and why the engine gave up on a line
    former_names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0

    def summary(self) -> dict[str, object]:
        states = Counter(line_state.state for line_state in self.line_states)
        left = states[State.MISSING] + states[State.STALE]
        return {
            "generated": len(self.generated),
            "cached": len(self.line_states) - len(self.generated) - states[State.PASSTHROUGH] - left,
            "passthrough": states[State.PASSTHROUGH],
            "failed": states[State.FAILED],
            "kept": len(self.kept),
            "replaced": len(self.replaced),
            "unchanged": sum(line_state.unchanged for line_state in self.line_states),
            "remaining": left,
            "no_longer_passthrough": len(self.former_names),
            "seconds": round(self.seconds, 2),
            "states": {state: states[state] for state in State},
            "model": self.model,
            "entailment": self.entailment,
            "requests": self.usage.requests,
            "tokens": {
                "evaluated": self.usage.evaluated,
                "reused": self.usage.reused,
                "generated": self.usage.generated,
            },
        }


def bake(project: Project, selection: Selection, options: factory.EngineOptions, progress: Progress) -> BakeReport:
    started = time.monotonic()
    model = _identified_model(project, options)
    entries, guards = selection.entries(project.catalogue), project.guards(options.threads)
    project.warn(garbled_lines(entries))
    project.warn(replace(problem, severity=Severity.WARNING) for problem in withheld_text(project.catalogue))
    if repaired := repair_cache(project.cache_path):
        project.notify(repaired)
    line_states = survey(project, entries, model=model.identity, guards=guards)
    _save_new_verdicts(project.cache_path, line_states)
    report = BakeReport(model.identity, guards.has_judge, line_states)
    freshness, strategy = Freshness(project.recipe), project.recipe.strategy(model.identity)
    if work := {
        line_state.entry.key: line_state for line_state in selection.work(line_states, freshness, model.identity)
    }:
        tasks = [
            task_for(line_state, retake_note(line_state, project.secrets, project.warn)) for line_state in work.values()
        ]
        tasks.sort(key=lambda task: prefix_order(task.entry))
        report.former_names = former_names(project.sources.zones, project.cache_path, list(work.values()))
        # Whatever can fail quickly does so before the model loads.
        refuse_secrets_in_prompts(project)
        strategy.renderer.render(tasks[0].entry)
        tally = tally_for(project, line_states, work)
        with Store(project.cache_path, create=True) as store:
            store.check_writable()
            if guards.has_judge:
                SHIPPED_JUDGE.ensure(project.notify)
            prefixes = project.cache_path.with_name("prefixes")
            capacity = factory.BRIEF_CAPACITY if len(tasks) <= factory.BRIEF_LINES else factory.BAKE_CAPACITY
            with (
                closing(factory.open_engine(model, options, project.notify, prefixes, capacity)) as engine,
                _usage_told_if_stopped(engine.usage, project.notify),
            ):
                report.usage = engine.usage
                progress.start(f"Voicing with {model.name}", len(tasks))
                for outcome in Voicer(engine, guards, strategy, tally).run(tasks):
                    line_state = work[outcome.task.entry.key]
                    key, retakes = line_state.entry.key, line_state.history.retakes
                    earlier = uppermost(line_state.entry, [store.get(key), line_state.stored], freshness)
                    stored, is_kept = freshness.renewed(earlier, outcome, guards, model.identity, retakes)
                    store.save(stored, store.prompt(stored) if is_kept else outcome.prompt.turns)
                    line_state.stored, line_state.is_current = stored, True
                    if is_kept:
                        report.kept.add(key)
                    elif earlier and earlier.voiced not in (None, stored.voiced) and not earlier.unchanged:
                        report.replaced[key] = str(earlier.voiced)
                    report.unserved += _why_unserved(outcome)
                    report.generated.append(line_state)
                    progress.advance()
    _remember_names(project.sources.zones, project.cache_path)
    report.seconds = time.monotonic() - started
    return report


def _identified_model(project: Project, options: factory.EngineOptions) -> Model:
    """The model to bake with. One that is not pinned is known by its file, which is therefore fetched first."""
    config = project.config
    model = options.resolve(config.model, project.root, config.profile)
    if not (model.preset and model.preset.published):
        return model
    factory.ensure_model(model, options.threads, project.notify)
    return options.resolve(config.model, project.root, config.profile)


@contextmanager
def _usage_told_if_stopped(usage: Usage, notify: Notify) -> Iterator[None]:
    """A bake that stops early has no summary, but its requests are paid for."""
    try:
        yield
    except BaseException:
        if usage.requests:
            notify(describe_usage(usage))
        raise


def tally_for(project: Project, surveyed: Sequence[LineState], work: Mapping[str, LineState]) -> Tally:
    """The stamps on the lines that this bake leaves alone, and that are heard together with those that it writes."""
    groups = {group for line_state in work.values() for group in groups_of(line_state.entry)}
    entries = [e for e in project.catalogue.all_entries if not e.passthrough and not groups.isdisjoint(groups_of(e))]
    known = {line_state.entry.key: line_state for line_state in surveyed}
    if others := [entry for entry in entries if entry.key not in known]:
        known |= {line_state.entry.key: line_state for line_state in survey(project, others)}
    tally = Tally(project.rulebook, entries)
    for entry in entries:
        if entry.key not in work and (voiced := known[entry.key].voiced):
            tally.count(entry, voiced)
    return tally


def _why_unserved(outcome: Outcome) -> list[str]:
    findings = [] if outcome.best else [finding for c in outcome.candidates for finding in c.findings]
    return [f"{outcome.task.entry.line.position}: {f.message}" for f in findings if f.code == UNGENERATED]


def _save_new_verdicts(cache: Path, line_states: Sequence[LineState]) -> None:
    """Spares later commands from checking the same rows again. The verdicts stand whether or not they can be kept."""
    if revised := [s.stored for s in line_states if s.stored and s.has_unsaved_verdict]:
        with suppress(MachineError), Store(cache, create=True) as store:
            store.revise(revised)
            # Those from a snapshot, which no bake changes.
            store.add(revised)


def _remember_names(zones: Sequence[Zone], cache: Path) -> None:
    """So that a later plan or bake can tell when one is gone, and a shard with no work has a cache to hand in."""
    with Store(cache) as store:
        new = set(namings(zones)) - store.namings()
    if new or not cache.exists():
        with suppress(MachineError), Store(cache, create=True) as store:
            store.remember(sorted(new))


def task_for(line_state: LineState, note: str | None = None) -> Task:
    reroll = line_state.stored.reroll + 1 if line_state.stored and line_state.is_current else 0
    return Task(line_state.entry, max(reroll, line_state.history.retakes), line_state.history.refused, note)
