"""`zone` and `bake`: generates what is missing or stale, and commits each line as it finishes."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Protocol

from voicebake.domain import Entry, Kind, State
from voicebake.engine.interface import Usage
from voicebake.errors import InputError, suggest
from voicebake.models.entailment import ensure_entailment
from voicebake.plan.order import prefix_order, shard
from voicebake.review.standing import Standing
from voicebake.voicing.voicer import Task, Voicer
from voicebake.workflows import engines
from voicebake.workflows.maintenance import repair_cache
from voicebake.workflows.project import Project
from voicebake.workflows.provenance import Provenance
from voicebake.workflows.survey import survey


@dataclass(frozen=True)
class Selection:
    zones: Sequence[str] = ()
    npcs: Sequence[str] = ()
    only: Kind | None = None
    shard: tuple[int, int] | None = None
    limit: int | None = None
    retry_failed: bool = False
    force: bool = False

    def entries(self, project: Project) -> list[Entry]:
        entries = project.entries(project.zones(self.zones))
        known = {entry.npc.id for entry in entries}
        for npc in self.npcs:
            if npc not in known:
                raise InputError(f"unknown NPC '{npc}'; {suggest(npc, known)}")
        entries = [e for e in entries if (not self.npcs or e.npc.id in self.npcs) and self.only in (None, e.line.kind)]
        return shard(entries, *self.shard) if self.shard else entries

    def work(self, standings: Sequence[Standing], model: str | None) -> list[Standing]:
        """What a bake with this model would generate. A decided line is never among these."""
        states = {State.MISSING, State.STALE}
        states |= {State.FAILED} if self.retry_failed else set()
        states |= {State.FAILED, State.PENDING} if self.force else set()
        wanted = [
            standing
            for standing in standings
            if standing.state in states
            or (standing.is_undecided and standing.stored and model not in (None, standing.stored.model))
        ]
        return wanted[: self.limit]


class Progress(Protocol):
    def start(self, title: str, total: int) -> None: ...

    def advance(self) -> None: ...


@dataclass
class BakeReport:
    model: str
    entailment: bool
    standings: list[Standing]
    generated: list[Standing] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0

    def summary(self) -> dict[str, object]:
        states = Counter(standing.state for standing in self.standings)
        left = states[State.MISSING] + states[State.STALE]
        return {
            "generated": len(self.generated),
            "cached": len(self.standings) - len(self.generated) - states[State.PASSTHROUGH] - left,
            "passthrough": states[State.PASSTHROUGH],
            "failed": states[State.FAILED],
            "unchanged": sum(standing.unchanged for standing in self.standings),
            "remaining": left,
            "seconds": round(self.seconds, 2),
            "states": {state: states[state] for state in State},
            "model": self.model,
            "entailment": self.entailment,
            "tokens": {
                "evaluated": self.usage.evaluated,
                "reused": self.usage.reused,
                "generated": self.usage.generated,
            },
        }


def bake(project: Project, selection: Selection, options: engines.EngineOptions, progress: Progress) -> BakeReport:
    started = time.monotonic()
    model = options.resolve(project.config.model, project.root)
    entries, judge = selection.entries(project), project.judge(options.threads)
    repair_cache(project)
    standings = survey(project, entries, model=model.identity, judge=judge)
    report = BakeReport(model.identity, judge.has_entailment, standings)
    if work := {standing.entry.key: standing for standing in selection.work(standings, model.identity)}:
        provenance = Provenance(project)
        tasks = sorted(map(_task, work.values()), key=lambda task: prefix_order(task.entry))
        # Whatever can fail quickly does so before the model loads.
        project.renderer.render(tasks[0].entry)
        with project.store(create=True) as store:
            store.check_writable()
            if judge.has_entailment:
                ensure_entailment(project.notify)
            prefixes = project.cache_path.with_name("prefixes")
            with closing(engines.open_engine(model, options, project.notify, prefixes)) as engine:
                progress.start(f"Voicing with {model.name}", len(tasks))
                for outcome in Voicer(engine, project.renderer, judge, project.config.generation).run(tasks):
                    standing = work[outcome.task.entry.key]
                    standing.stored = provenance.record(outcome, model.identity, standing.history.retakes)
                    standing.is_current = True
                    store.save(standing.stored, outcome.prompt.turns)
                    report.generated.append(standing)
                    progress.advance()
                report.usage = engine.usage
    report.seconds = time.monotonic() - started
    return report


def _task(standing: Standing) -> Task:
    take = standing.stored.take + 1 if standing.stored and standing.is_current else 0
    return Task(standing.entry, max(take, standing.history.retakes), standing.history.refused)
