"""Decides whether stored text is still what today's sources would ask for, and checks it again under today's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import xxhash

from voicebake.cache.records import Stored, candidates_json
from voicebake.checks.thresholds import RISK_WITHOUT_A_CANDIDATE
from voicebake.domain import UNGENERATED, Candidate, Entry
from voicebake.guards.clearance import clear_take
from voicebake.guards.guards import Case, Guards
from voicebake.guards.rulebook import risk
from voicebake.keys import digest
from voicebake.language.text import wording
from voicebake.prompts.renderer import Prompt
from voicebake.system.clock import now
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.recipe import Recipe, policy_named
from voicebake.voicing.voicer import Outcome

# Raise this when sampling changes, so that unreviewed lines are baked again.
SAMPLING_VERSION = 4
_EARLIER_TAKES = 3  # that stay on offer after a line is baked again
# A retake's note ends a fingerprint, after this mark. It was asked of one take, so staleness looks only at the rest.
_NOTE_MARK = "+"


class Assessment(NamedTuple):
    stored: Stored  # with today's verdict, if it is current
    is_current: bool
    is_worth_saving: bool = False  # it differs from the cache's row, and no model's opinion is missing from it


class Freshness:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe

    def fingerprint(self, entry: Entry, model: str, prompt: Prompt) -> str:
        # Closing tags are the only part of a culture that shapes a take without being in its prompt.
        tags = self._recipe.rulebook.cultures[entry.npc.culture].closing_tags
        return digest(prompt.turns, model, self._sampling, tags)

    def would_write(self, entry: Entry, model: str, fingerprint: str) -> bool:
        """Whether today's prompt and sampling, on this model, are what made the text with this fingerprint."""
        prompt = self._recipe.strategy(model).renderer.render(entry)
        return fingerprint.partition(_NOTE_MARK)[0] == self.fingerprint(entry, model, prompt)

    def is_by_another_model(self, stored: Stored, model: str | None) -> bool:
        """Whether a bake with this model would write the row again, although its sources are as they were."""
        if model is None or model == stored.tried_with:
            return False
        return (model, self._recipe.profile_for(model)) != (stored.model, stored.profile)

    def is_current(self, entry: Entry, stored: Stored) -> bool:
        return stored.inputs == self._inputs(entry) or self._fingerprint_if_current(entry, stored) is not None

    def _fingerprint_if_current(self, entry: Entry, stored: Stored) -> str | None:
        recipe = self._recipe
        if stored.profile not in (recipe.profile, recipe.profile_for(stored.model)):
            return None
        prompt = recipe.renderer_of(stored.profile).render(entry)
        fingerprint = self.fingerprint(entry, stored.model, prompt)
        if stored.fingerprint.partition(_NOTE_MARK)[0] == fingerprint:
            return stored.fingerprint
        return fingerprint if stored.inputs == digest(prompt.turns) else None

    def assess(
        self, entry: Entry, stored: Stored, refused: frozenset[str], guards: Guards, model: str | None = None
    ) -> Assessment:
        """Where a row stands today: against `model` if one is given, and otherwise the model that it records.

        `refused` are the wordings that a reviewer has turned down.
        """
        if self.is_by_another_model(stored, model):
            return Assessment(stored, is_current=False)
        if stored.inputs == (inputs := self._inputs(entry)):
            return Assessment(stored, is_current=True)
        if not (fingerprint := self._fingerprint_if_current(entry, stored)):
            return Assessment(stored, is_current=False)
        is_complete = True
        if stored.rules != (rules := self._rules(entry)):
            ranked = best_first(_examined_again(entry, stored.candidates, guards))
            # A take that a retake replaced stays on offer, but at the head it would make the line stale again.
            candidates = tuple(sorted(ranked, key=lambda c: bool(c.earlier) and wording(c.text) in refused))
            stored = _with_candidates(stored, candidates)
            wants_entailment = self._recipe.rulebook.options.entailment and not guards.has_judge
            is_complete = not wants_entailment or all(c.signals.entailment for c in candidates if c.passed)
        stored = replace(stored, inputs=inputs, rules=rules, fingerprint=fingerprint)
        return Assessment(stored, is_current=True, is_worth_saving=is_complete)

    def record(self, outcome: Outcome, model: str, retakes: int) -> Stored:
        entry = outcome.task.entry
        bare = Stored(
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
            profile=self._recipe.profile_for(model),
            fingerprint=self._fingerprint_of(outcome, model),
            reroll=outcome.task.reroll,
            retakes=retakes,
            inputs=self._inputs(entry),
            rules=self._rules(entry),
            baked_at=now("microseconds"),
            candidates_json="[]",
        )
        if not (best := outcome.best):
            return _with_candidates(bare, outcome.candidates)
        # A millisecond here spares `import` from checking thousands of lines while a person waits.
        clearance = clear_take(self._recipe.rulebook, entry.subject, best.text, best.signals)
        return _with_candidates(bare, (replace(best, clearance=clearance), *outcome.candidates[1:]))

    def _fingerprint_of(self, outcome: Outcome, model: str) -> str:
        entry, note = outcome.task.entry, outcome.task.note
        if not note:
            return self.fingerprint(entry, model, outcome.prompt)
        without_the_note = self._recipe.strategy(model).renderer.render(entry)
        return self.fingerprint(entry, model, without_the_note) + _NOTE_MARK + digest(note)[:8]

    def renewed(
        self, earlier: Stored | None, outcome: Outcome, guards: Guards, model: str, retakes: int
    ) -> tuple[Stored, bool]:
        """The row to save after a bake of its line, and whether that is the earlier row because no new take will do.

        A kept row is current until its inputs change again. Its model and fingerprint still say what wrote it.
        """
        task, entry, new = outcome.task, outcome.task.entry, self.record(outcome, model, retakes)
        if not earlier:
            return new, False
        allowed = [candidate for candidate in earlier.candidates if wording(candidate.text) not in task.refused]
        old = best_first(_examined_again(entry, allowed, guards))
        # The base text, offered in place of doubted takes, gives way only to a real voicing.
        if old and not outcome.voicing and (old[0].is_servable if outcome.best else old[0].passed):
            kept = replace(earlier, inputs=new.inputs, rules=new.rules, retakes=retakes, tried_with=model)
            return _with_candidates(replace(kept, reroll=max(earlier.reroll, task.reroll)), old), True
        written = {candidate.text for candidate in outcome.candidates}
        runners_up = [
            replace(c, earlier=c.earlier or (earlier.model, earlier.fingerprint))
            for c in old
            if c.is_servable and c.text not in written and (c.earlier or c is old[0])
        ]
        return _with_candidates(new, best_first([*new.candidates, *runners_up[:_EARLIER_TAKES]])), False

    @cached_property
    def _sampling(self) -> list[object]:
        return [SAMPLING_VERSION, self._recipe.generation.model_dump()]

    @cached_property
    def _recipe_digest(self) -> str:
        recipe = self._recipe
        return digest(recipe.rulebook.digest, recipe.all_templates, recipe.profile, self._sampling)

    def _inputs(self, entry: Entry) -> str:
        """While this is unchanged, nothing needs to be rendered or judged to know that a row is current."""
        npc, line = entry.npc, entry.line
        own = (npc.markers, npc.traits, npc.mood, npc.role, line.affect.value, entry.zone.glossary, entry.names)
        asked = (npc.voice, npc.examples, line.direction, line.max_length)
        return xxhash.xxh3_64_hexdigest(f"{self._recipe_digest}{own!r}{asked!r}".encode())

    def _rules(self, entry: Entry) -> str:
        """While this is unchanged, a row's findings stand."""
        line = entry.line
        return digest(self._recipe.rulebook.digest, line.affect, entry.zone.glossary, entry.names, line.max_length)


def _examined_again(entry: Entry, candidates: Sequence[Candidate], guards: Guards) -> Iterator[Candidate]:
    written = [c for c in candidates if all(finding.code != UNGENERATED for finding in c.findings)]
    yield from (candidate for candidate in candidates if candidate not in written)
    policies = [policy_named(candidate.policy) for candidate in written]
    cases = [Case(entry.subject, c.text, c.signals, p.standard) for c, p in zip(written, policies, strict=True)]
    for candidate, policy, ruling in zip(written, policies, guards.examine_all(cases), strict=True):
        yield replace(
            candidate_of(ruling, candidate.attempt, candidate.strategy, policy),
            is_worn=candidate.is_worn,
            earlier=candidate.earlier,
        )


def _with_candidates(stored: Stored, candidates: tuple[Candidate, ...]) -> Stored:
    best = candidates[0] if candidates else None
    return replace(
        stored,
        voiced=best.text if best and best.passed else None,
        unchanged=bool(best and best.passed and best.unchanged),
        risk=risk(best.findings, best.signals) if best else RISK_WITHOUT_A_CANDIDATE,
        candidates_json=candidates_json(candidates),
    )
