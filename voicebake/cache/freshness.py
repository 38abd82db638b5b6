"""Decides whether stored text is still what today's sources would ask for, and re-judges it under today's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Protocol

import xxhash

from voicebake.cache.records import Stored, candidates_json
from voicebake.checks.judge import Case, Judge
from voicebake.checks.rulebook import Rulebook, risk
from voicebake.checks.thresholds import RISK_WITHOUT_A_CANDIDATE
from voicebake.domain import UNGENERATED, Candidate, Entry
from voicebake.keys import digest
from voicebake.language.text import wording
from voicebake.prompts.renderer import Prompt, Renderer
from voicebake.sources.config import Config
from voicebake.system.clock import now
from voicebake.voicing.ranking import best_first, is_sound, scored
from voicebake.voicing.voicer import Outcome

# Raise this when sampling changes, so that unreviewed lines are baked again.
SAMPLING_VERSION = 3
# What a culture says of its own wording. Its other fields reach the prompt, or only the checks.
_SHAPING = {"diction", "behavior_diction", "examples", "beats", "contractions", "articles", "closing_tags"}
_SHAPING |= {"fillers", "address", "oaths"}


class Recipe(Protocol):
    """The parts of a project that shape a line's text and its verdict."""

    @property
    def config(self) -> Config: ...

    @property
    def rulebook(self) -> Rulebook: ...

    @property
    def templates(self) -> dict[str, str]: ...

    @property
    def renderer(self) -> Renderer: ...


class Assessment(NamedTuple):
    stored: Stored  # with today's verdict, if it is current
    is_current: bool
    is_worth_saving: bool = False  # it differs from the cache's row, and no model's opinion is missing from it


def is_by_another_model(stored: Stored, model: str | None) -> bool:
    return model not in (None, stored.model)


class Freshness:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe

    def fingerprint(self, entry: Entry, model: str, prompt: Prompt | None = None) -> str:
        turns = (prompt or self._recipe.renderer.render(entry)).turns
        shaping = self._shaping[entry.npc.culture], entry.npc.markers.filler_words
        return digest(turns, model, self._sampling, shaping)

    def would_write(self, entry: Entry, model: str, fingerprint: str) -> bool:
        """Whether today's prompt and sampling, on this model, are what made the text with this fingerprint."""
        prompt = self._recipe.renderer.render(entry)
        # An upgrade alone makes no line stale: format 1 knew only the prompt, the model and the settings.
        as_released = digest(prompt.turns, model, [1, self._recipe.config.generation.model_dump()])
        return fingerprint in (self.fingerprint(entry, model, prompt), as_released)

    def is_current(self, entry: Entry, stored: Stored) -> bool:
        return stored.inputs == self._inputs(entry) or self.would_write(entry, stored.model, stored.fingerprint)

    def assess(self, entry: Entry, stored: Stored, judge: Judge, model: str | None = None) -> Assessment:
        """A row is stale against `model` if one is given, and otherwise against the model that it records."""
        if is_by_another_model(stored, model):
            return Assessment(stored, is_current=False)
        if stored.inputs == (inputs := self._inputs(entry)):
            return Assessment(stored, is_current=True)
        if not self.would_write(entry, stored.model, stored.fingerprint):
            return Assessment(stored, is_current=False)
        is_complete = True
        if stored.rules != (rules := self._rules(entry)):
            candidates = best_first(_rejudged(entry, stored.candidates, judge))
            stored = _with_candidates(stored, candidates)
            wants_entailment = self._recipe.config.checks.entailment and not judge.has_entailment
            is_complete = not wants_entailment or all(c.signals.entailment for c in candidates if c.passed)
        stored = replace(stored, inputs=inputs, rules=rules, fingerprint=self.fingerprint(entry, stored.model))
        return Assessment(stored, is_current=True, is_worth_saving=is_complete)

    def record(self, outcome: Outcome, model: str, retakes: int) -> Stored:
        entry = outcome.task.entry
        unjudged = Stored(
            key=entry.key,
            zone=entry.zone.id,
            npc=entry.npc.id,
            kind=entry.line.kind,
            tell=entry.tell,
            base=entry.line.text,
            voiced=None,
            unchanged=False,
            risk=0,
            model=model,
            profile=self._recipe.config.profile,
            fingerprint=self.fingerprint(entry, model, outcome.prompt),
            take=outcome.task.take,
            retakes=retakes,
            inputs=self._inputs(entry),
            rules=self._rules(entry),
            baked_at=now("microseconds"),
            candidates_json="[]",
        )
        return _with_candidates(unjudged, outcome.candidates)

    def kept(self, earlier: Stored | None, outcome: Outcome, judge: Judge, retakes: int) -> Stored | None:
        """The earlier row, if it passes today's checks and is to stand because this attempt failed.

        It is current until its inputs change again. Its model and fingerprint still say what wrote it.
        """
        if not earlier or (outcome.best and outcome.best.strategy != "base"):
            return None
        task, entry = outcome.task, outcome.task.entry
        allowed = [candidate for candidate in earlier.candidates if wording(candidate.text) not in task.refused]
        candidates = best_first(_rejudged(entry, allowed, judge))
        # The base text, offered in place of doubted takes, gives way only to a real voicing.
        if not candidates or not (is_sound(candidates[0]) if outcome.best else candidates[0].passed):
            return None
        renewed = replace(earlier, inputs=self._inputs(entry), rules=self._rules(entry), retakes=retakes)
        return _with_candidates(replace(renewed, take=max(earlier.take, task.take)), candidates)

    @cached_property
    def _sampling(self) -> list[object]:
        return [SAMPLING_VERSION, self._recipe.config.generation.model_dump()]

    @cached_property
    def _shaping(self) -> dict[str, str]:
        cultures = self._recipe.rulebook.cultures
        return {name: digest(culture.model_dump(mode="json", include=_SHAPING)) for name, culture in cultures.items()}

    @cached_property
    def _recipe_digest(self) -> str:
        recipe = self._recipe
        return digest(recipe.rulebook.digest, recipe.templates, recipe.config.profile, self._sampling)

    def _inputs(self, entry: Entry) -> str:
        """While this is unchanged, nothing needs to be rendered or judged to know that a row is current."""
        npc = entry.npc
        own = (npc.markers, npc.traits, npc.mood, npc.role, entry.line.affect.value, entry.zone.glossary, entry.names)
        return xxhash.xxh3_64_hexdigest(f"{self._recipe_digest}{own!r}".encode())

    def _rules(self, entry: Entry) -> str:
        """While this is unchanged, a row's findings stand."""
        return digest(self._recipe.rulebook.digest, entry.line.affect, entry.zone.glossary, entry.names)


def _rejudged(entry: Entry, candidates: Sequence[Candidate], judge: Judge) -> Iterator[Candidate]:
    written = [c for c in candidates if all(finding.code != UNGENERATED for finding in c.findings)]
    yield from (candidate for candidate in candidates if candidate not in written)
    rulings = judge.judge_all([Case(entry.subject, candidate.text, candidate.signals) for candidate in written])
    for candidate, (signals, findings) in zip(written, rulings, strict=True):
        yield scored(judge.rulebook, entry.subject, replace(candidate, signals=signals, findings=findings))


def _with_candidates(stored: Stored, candidates: tuple[Candidate, ...]) -> Stored:
    best = candidates[0] if candidates else None
    return replace(
        stored,
        voiced=best.text if best and best.passed else None,
        unchanged=bool(best and best.passed and best.unchanged),
        risk=risk(best.findings, best.signals) if best else RISK_WITHOUT_A_CANDIDATE,
        candidates_json=candidates_json(candidates),
    )
