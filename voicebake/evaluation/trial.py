"""One profile on one model, and what it measures."""

from collections import Counter
from dataclasses import dataclass, field

from voicebake.domain import Affect, Kind, Rule, errors_in, faults_in
from voicebake.evaluation.statistics import Measure, Ratio, Share
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import wording
from voicebake.sources.config import Budget
from voicebake.voicing.voicer import Outcome


@dataclass
class Trial:
    name: str
    profile: str
    outcomes: list[Outcome] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # from each outcome to the next

    @property
    def voiced(self) -> Share:
        return Share.true_in(map(is_voiced, self.outcomes))

    def measures(self, rulebook: Rulebook, budget: Budget) -> dict[str, Measure]:
        outcomes = self.outcomes
        raw = [
            (o.task.entry.line, {f.rule for f in errors_in(rulebook.findings(o.task.entry.subject, text))})
            for o in outcomes
            for text in o.raw
        ]
        candidates = [{f.rule for f in errors_in(c.findings)} for o in outcomes for c in o.candidates]
        spoken = [o.best.text for o in outcomes if o.best and o.task.entry.line.kind is Kind.DIALOGUE]
        openers = Counter(wording(text).partition(" ")[0] for text in spoken)
        return {
            "first_attempt_pass": Share.true_in(
                any(c.is_servable and c.attempt == 1 for c in o.candidates) for o in outcomes
            ),
            "final_pass": self.voiced,
            "copies": Share.true_in(o.best and o.best.unchanged for o in outcomes),
            "failed": Share.true_in(not o.best for o in outcomes),
            "with_warnings": Share.true_in(faults_in(o.best.findings) for o in outcomes if o.best),
            **{f"candidates_failing_{rule}": Share.true_in(rule in rules for rules in candidates) for rule in Rule},
            "correct_oath_use": Share.true_in(Rule.OATH not in rules for _, rules in raw),
            "correct_oath_use_at_high_affect": Share.true_in(
                Rule.OATH not in rules for line, rules in raw if line.affect is Affect.HIGH
            ),
            "foreign_vocabulary": Share.true_in(Rule.LORE in rules for _, rules in raw),
            "distinct_openers": Share(len(openers), len(spoken)),
            "commonest_opener": Share(max(openers.values(), default=0), len(spoken)),
            "prompt_tokens": Ratio.mean_of(o.prompt_tokens for o in outcomes),
            "prompts_over_budget": Share.true_in(o.prompt_tokens > budget.of(o.task.entry.line.kind) for o in outcomes),
            "seconds_per_accepted_line": Ratio(list(zip(self.seconds, map(is_voiced, outcomes), strict=True))),
        }


def is_voiced(outcome: Outcome) -> bool:
    """Whether a take was chosen. A copy of the base passes every check, and does not count."""
    return bool(outcome.best and not outcome.best.unchanged)
