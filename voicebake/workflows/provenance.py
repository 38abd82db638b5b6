"""Decides whether stored text is still what today's sources would ask for, and re-judges it under today's rules."""

from dataclasses import replace
from functools import cached_property

import xxhash

from voicebake.cache.records import Stored, candidates_json
from voicebake.checks.judge import Judge
from voicebake.checks.rulebook import risk
from voicebake.domain import UNGENERATED, Candidate, Entry
from voicebake.keys import digest
from voicebake.prompts.renderer import Prompt
from voicebake.review.records import now
from voicebake.voicing.ranking import best_first, scored
from voicebake.voicing.voicer import Outcome
from voicebake.workflows.project import Project

# Raise this when sampling changes enough that unreviewed lines should be baked again.
SAMPLING_VERSION = 1


class Provenance:
    def __init__(self, project: Project) -> None:
        self._project = project

    @cached_property
    def _sampling(self) -> list[object]:
        return [SAMPLING_VERSION, self._project.config.generation.model_dump()]

    @cached_property
    def _project_digest(self) -> str:
        project = self._project
        return digest(project.rulebook.digest, project.templates, project.config.profile, self._sampling)

    def inputs(self, entry: Entry) -> str:
        """While this is unchanged, nothing needs to be rendered or judged to know that a row is current."""
        npc = entry.npc
        own = (npc.markers, npc.traits, npc.mood, npc.role, entry.line.affect.value, entry.zone.glossary, entry.names)
        return xxhash.xxh3_64_hexdigest(f"{self._project_digest}{own!r}".encode())

    def rules(self, entry: Entry) -> str:
        return digest(self._project.rulebook.digest, entry.line.affect, entry.zone.glossary, entry.names)

    def fingerprint(self, entry: Entry, model: str, prompt: Prompt | None = None) -> str:
        return digest((prompt or self._project.renderer.render(entry)).turns, model, self._sampling)

    def is_current(self, entry: Entry, stored: Stored) -> bool:
        return stored.inputs == self.inputs(entry) or stored.fingerprint == self.fingerprint(entry, stored.model)

    def record(self, outcome: Outcome, model: str, retakes: int) -> Stored:
        entry = outcome.task.entry
        unjudged = Stored(
            entry.key, entry.zone.id, entry.npc.id, entry.line.kind, entry.tell, entry.line.text, None, False, 0, model,
            self._project.config.profile, self.fingerprint(entry, model, outcome.prompt), outcome.task.take, retakes,
            self.inputs(entry), self.rules(entry), now("microseconds"), "[]",
        )  # fmt: skip
        return _with_candidates(unjudged, outcome.candidates)

    def brought_up_to_date(self, entry: Entry, stored: Stored, judge: Judge) -> tuple[Stored, bool]:
        """A current row under today's rules, and whether that verdict is complete enough to store."""
        is_complete = True
        if stored.rules != self.rules(entry):
            candidates = best_first(_rejudged(entry, candidate, judge) for candidate in stored.candidates)
            stored = _with_candidates(stored, candidates)
            wants_entailment = self._project.config.checks.entailment and not judge.has_entailment
            is_complete = not wants_entailment or all(c.signals.entailment for c in candidates if c.passed)
        return replace(stored, inputs=self.inputs(entry), rules=self.rules(entry)), is_complete


def _rejudged(entry: Entry, candidate: Candidate, judge: Judge) -> Candidate:
    if any(finding.code == UNGENERATED for finding in candidate.findings):
        return candidate
    signals, findings = judge.judge(entry.subject, candidate.text, candidate.signals)
    return scored(judge.rulebook, entry.subject, candidate.text, candidate.attempt, signals, findings)


def _with_candidates(stored: Stored, candidates: tuple[Candidate, ...]) -> Stored:
    best = candidates[0] if candidates else None
    return replace(
        stored,
        voiced=best.text if best and best.passed else None,
        unchanged=bool(best and best.passed and best.unchanged),
        risk=risk(best.findings, best.signals) if best else 100.0,
        candidates_json=candidates_json(candidates),
    )
