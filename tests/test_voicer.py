from dataclasses import dataclass

import pytest

from tests.support.fake_engine import FakeEngine
from tests.support.studio import LIFT
from voicebake.engine.interface import Sampling
from voicebake.guards.guards import Guards
from voicebake.voicing.recast.strategy import POLICY
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Voicer

GOOD, BAD = "Lift's slow today.", "Lift's probably slow today."


@dataclass
class Fixed:
    name: str
    attempts: int
    text: str | None
    renderer: object
    policy = POLICY

    def samplings(self, attempt):
        return (Sampling(attempt.index, 0, self.name),) if self.text else ()

    def score_to_beat(self, attempt):
        return 0.0

    def finish(self, attempt, completion):
        return self.text


@pytest.mark.parametrize(
    ("first", "second", "asked", "best"),
    [
        (GOOD, BAD, [("first", 0)], GOOD),
        (BAD, GOOD, [("first", 0), ("first", 1), ("second", 0)], GOOD),
        (None, GOOD, [("second", 0)], GOOD),
        (BAD, BAD, [("first", 0), ("first", 1), ("second", 0)], None),
    ],
)
def test_strategies_are_tried_in_order_until_one_is_good(studio, first, second, asked, best):
    project, engine = studio.project(), FakeEngine()
    strategies = [
        Fixed("first", 2, first, project.recipe.renderer),
        Fixed("second", 1, second, project.recipe.renderer),
    ]
    voicer = Voicer(engine, Guards(project.rulebook), strategies)
    (outcome,) = voicer.run(Task(entry) for entry in project.catalogue.all_entries if entry.line.text == LIFT)
    assert [(take.opening, take.seed) for request in engine.requests for take in request.samplings] == asked
    assert (outcome.best and outcome.best.text, outcome.attempts) == (best, len(asked))
