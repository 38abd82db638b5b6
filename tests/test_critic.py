"""The critic, and how it decides between a recast and the base text."""

import pytest

from voicebake.domain import Kind, Signals, Subject
from voicebake.guards.guards import Case, Guards
from voicebake.voicing.critic import taste
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.recast import POLICY

REPAIRED, FIXED = "The pump was repaired before the inspection.", "Pump got fixed before the inspection."
SURE, UNSURE = (3.0, 0.0), (-2.0, 0.0)


def ruling(project, text, surprise=0.2, impression=SURE, answer=0.999):
    signals = Signals(surprise=surprise, entailment=(answer, 1.0), judge=project.rulebook.judge, impression=impression)
    case = Case(Subject("van-maanens-star", Kind.DIALOGUE, REPAIRED), text, signals, POLICY.standard)
    return Guards(project.rulebook).examine_all([case])[0]


@pytest.mark.parametrize("impression", [SURE, None], ids=["judged", "unjudged"])
def test_a_take_that_surprised_its_model_seems_less_natural(sample, impression):
    calm, served, startled = (taste(ruling(sample, FIXED, s, impression)).natural for s in (0.1, None, 1.5))
    assert calm > served > startled


def test_a_take_that_the_critic_doubts_ranks_below_the_base_but_stays_on_offer(sample):
    impressions = {
        FIXED: (3.0, 2.0),
        "The pump got fixed before the inspection.": (3.0, -2.0),
        REPAIRED: None,
        "Before the inspection, pump got fixed.": UNSURE,
    }
    candidates = best_first(
        candidate_of(ruling(sample, text, impression=impression), 1, "recast", POLICY)
        for text, impression in reversed(impressions.items())
    )
    assert [c.text for c in candidates] == list(impressions)
    assert [(c.passed, c.is_servable) for c in candidates] == [(True, True)] * 2 + [(True, False)] * 2


@pytest.mark.parametrize(
    ("text", "impression", "answer", "in_a_bake", "at_run_time"),
    [
        (FIXED, SURE, 0.999, True, True),
        (FIXED, SURE, 0.95, True, False),
        (FIXED, UNSURE, 0.999, False, False),
        (REPAIRED, SURE, 1.0, False, False),
    ],
    ids=["sound", "some drift", "clumsy", "a copy"],
)
def test_run_time_mode_serves_nothing_that_a_bake_would_not(sample, text, impression, answer, in_a_bake, at_run_time):
    examined = ruling(sample, text, impression=impression, answer=answer)
    candidates = [candidate_of(examined, 1, "recast", policy) for policy in (POLICY, POLICY.unreviewed())]
    assert [candidate.is_servable for candidate in candidates] == [in_a_bake, at_run_time]
    assert [candidate.policy for candidate in candidates] == ["recast", "recast, unreviewed"]


@pytest.mark.model
@pytest.mark.parametrize(
    ("kind", "base", "sound", "clumsy"),
    [
        (Kind.DIALOGUE, REPAIRED, FIXED, "Pump got fixed before the inspection, before it, it did."),
        (Kind.BEHAVIOR, "stacks the trays", "stacks the trays, edges flush", "stacks the trays, heel to toe"),
    ],
)
def test_the_real_judge_prefers_sense_to_padding(sample, kind, base, sound, clumsy):
    guards, subject = sample.guards(2), Subject("van-maanens-star", kind, base)
    better, worse = (taste(guards.examine(subject, text, thorough=True)).natural for text in (sound, clumsy))
    assert better > worse
