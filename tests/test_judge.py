"""The rules and the entailment model together, with a stub for the model."""

import pytest

from tests.support.studio import LIFT
from voicebake.checks.judge import Judge
from voicebake.domain import Kind, Signals, Subject, errors_in
from voicebake.workflows import project

BROKEN = Subject("van-maanens-star", Kind.DIALOGUE, "The lift is broken, so use the north stairs.")


class Stub:
    def __init__(self, answer):
        self.answer, self.asked = answer, []

    def both_ways(self, pairs):
        self.asked += pairs
        return [self.answer] * len(pairs)


def errors(sample, stub, text, *signals, **options):
    _, findings = Judge(sample.rulebook, stub).judge(BROKEN, text, *signals, **options)
    return [finding.code for finding in errors_in(findings)]


def test_the_model_can_refuse_what_the_rules_pass(sample):
    text = "The lift is painted, so use the north stairs."
    assert errors(sample, None, text) == []
    assert errors(sample, Stub((0.001, 0.001)), text) == ["meaning.entailment"]


def test_the_model_hears_an_appeal_over_dropped_words(sample):
    assert errors(sample, None, "The lift is broken.") == ["meaning.dropped"]
    assert errors(sample, Stub((0.9, 0.9)), "The lift is broken.") == []


@pytest.mark.parametrize("thorough", [False, True])
def test_a_settled_refusal_reaches_the_model_only_when_thorough(sample, thorough):
    stub, text = Stub((0.9, 0.9)), "The lift is probably broken, so use the north stairs."
    assert errors(sample, stub, text, thorough=thorough) == ["epistemic.added"]
    assert len(stub.asked) == thorough


def test_a_copy_and_a_stored_answer_are_not_asked_about(sample):
    stub = Stub((0.0, 0.0))
    assert errors(sample, stub, BROKEN.base) == []
    assert errors(sample, stub, "The lift is broken.", Signals(entailment=(0.9, 0.9))) == []
    assert stub.asked == []


def test_a_bake_asks_about_rows_that_were_judged_without_the_model(studio, engine, monkeypatch):
    engine.write = lambda base, _: base.replace("slow", "sluggish")
    studio.bake()
    studio.edit("voicebake.toml", "entailment = false", "entailment = true")
    assert studio.line(LIFT)["state"] == "pending"
    monkeypatch.setattr(project, "EntailmentModel", lambda *_: Stub((0.001, 0.001)))
    assert studio.bake()["generated"] == 0
    assert studio.line(LIFT)["state"] == "failed"
