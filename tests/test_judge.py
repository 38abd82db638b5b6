# ruff: noqa: E501 (a table reads best with one sample on each line)
"""The three guards together, mostly with a stub for the judge's model."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support.studio import DATA, LIFT, VOICEABLE
from tests.test_sheets import save
from voicebake.checks import thresholds
from voicebake.domain import Kind, Signals, Subject, errors_in, faults_in
from voicebake.guards.drift import drift
from voicebake.guards.guards import Case, Guards
from voicebake.guards.rulebook import ORDINARY
from voicebake.models import judge
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.system.tables import read_table
from voicebake.workflows import project

BROKEN = Subject("van-maanens-star", Kind.DIALOGUE, "The lift is broken, so use the north stairs.")


class Stub:
    identity = SHIPPED_JUDGE.identity

    def __init__(self, answer, **more):
        self.answer, self.more, self.asked = answer, more, []

    def read(self, pairs):
        self.asked += pairs
        return [Signals(entailment=self.answer, **self.more)] * len(pairs)


def errors(sample, stub, text, *signals, **options):
    *_, findings = Guards(sample.rulebook, stub).examine(BROKEN, text, *signals, **options)
    return [finding.code for finding in errors_in(findings)]


def test_the_model_can_refuse_what_the_rules_pass(sample):
    text = "The lift is painted, so use the north stairs."
    assert errors(sample, None, text) == []
    assert errors(sample, Stub((0.001, 0.001)), text) == ["meaning.entailment"]


def test_other_words_leave_the_judge_as_much_room(sample):
    unsure = Stub((ORDINARY.cuts.refused + 0.01, 1.0))
    assert errors(sample, unsure, "Lift's broken. Use the north stairs.") == []
    assert errors(sample, unsure, "Lift's given up, so it's the north stairs for you.") == []


@pytest.mark.parametrize(
    ("more", "message", "spelt"),
    [
        ({"doubted": ("for good",)}, "the judge doubts 'for good'", "for good"),
        ({"missed": ("north",)}, "the judge misses 'north'", "north"),
        ({"missed": ("use",), "doubted": ("try",)}, "the judge doubts that 'try' says what 'use' does", "try"),
    ],
)
def test_a_finding_names_the_words_that_the_judge_doubts(sample, more, message, spelt):
    text = "Lift's broken for good, so try the stairs."
    (finding,) = errors_in(Guards(sample.rulebook, Stub((0.01, 0.01), **more)).examine(BROKEN, text).findings)
    side, start, end = finding.span
    assert (finding.message, (BROKEN.base if side == "base" else text)[start:end]) == (message, spelt)


def test_a_stock_phrase_of_the_base_reaches_the_judge(sample):
    stub, base = Stub((0.99, 0.99)), "The key is under the mat. I have to go."
    Guards(sample.rulebook, stub).examine_all(
        [Case(replace(BROKEN, base=base), f"Key's under the mat.{end}") for end in ("", " Gotta move.")],
        thorough=True,
    )
    assert stub.asked == [(base, "Key's under the mat."), (base, "Key's under the mat. Gotta move.")]


@pytest.mark.model
def test_the_real_judge_holds_behaviors_to_their_contract(sample):
    def codes(text):
        ruling = guards.examine(Subject("van-maanens-star", Kind.BEHAVIOR, "checks the gate"), text)
        return [finding.code for finding in faults_in(ruling.findings)], ruling.signals.doubted

    guards = sample.guards(2)
    assert codes("checks the gate, top hinge to bottom")[0] == []
    found, doubted = codes("checks the gate, glancing over a shoulder")
    assert found == ["tell.false"]
    assert "glancing" in " ".join(doubted)
    for fault in ("checks the gate and finds it forced", "checks the gate with the foreman", "paints the gate"):
        assert codes(fault)[0] == ["meaning.entailment"]


@pytest.mark.model
def test_small_changes_of_fact_are_refused(real_studio):
    file = DATA / "exact" / "exact-facts.jsonl"
    labels = {pair["id"]: pair["verdict"] == "accept" for pair in map(json.loads, file.read_text().splitlines())}
    verdicts = real_studio("check", file, "--culture", "van-maanens-star", "--json", code=1).json
    assert [verdict["id"] for verdict in verdicts if verdict["ok"] != labels[verdict["id"]]] == []


@pytest.mark.parametrize("thorough", [False, True])
def test_a_settled_refusal_reaches_the_model_only_when_thorough(sample, thorough):
    stub, text = Stub((0.9, 0.9)), "The lift is probably broken, so use the north stairs."
    assert errors(sample, stub, text, thorough=thorough) == ["epistemic.added"]
    assert len(stub.asked) == thorough


def test_a_copy_and_a_stored_answer_are_not_asked_about(sample):
    stub = Stub((0.0, 0.0))
    assert errors(sample, stub, BROKEN.base) == []
    assert (
        errors(sample, stub, "The lift is broken.", Signals(entailment=(0.9, 0.9), judge=SHIPPED_JUDGE.identity)) == []
    )
    assert stub.asked == []


def test_another_judges_scores_never_meet_these_cuts(sample):
    stub, old = Stub((0.99, 0.99)), Signals(entailment=(0.0, 0.0), judge="an earlier judge")
    assert errors(sample, None, "Lift's broken. Use the north stairs.", old) == []
    assert errors(sample, stub, "Lift's broken. Use the north stairs.", old) == []
    assert len(stub.asked) == 1


def test_the_model_reads_no_beats_and_a_behavior_as_a_sentence(sample):
    stub, behavior = Stub((0.99, 0.99)), Subject("van-maanens-star", Kind.BEHAVIOR, "inspects a hinge")
    Guards(sample.rulebook, stub).examine_all(
        [Case(BROKEN, "Look, lift's broken, eh?"), Case(behavior, "checks a hinge")]
    )
    assert stub.asked == [
        (BROKEN.base, "Lift's broken."),
        ("The worker inspects a hinge.", "The worker checks a hinge."),
    ]


def test_a_bake_asks_about_rows_that_were_judged_without_the_model(studio, engine, monkeypatch):
    engine.write = lambda base, _: base.replace("slow", "sluggish")
    studio.bake()
    studio.edit("voicebake.toml", "entailment = false", "entailment = true")
    assert studio.line(LIFT)["state"] == "pending"
    monkeypatch.setattr(project, "Judge", lambda *_: Stub((0.001, 0.001)))
    assert studio.bake()["generated"] == 0
    assert studio.line(LIFT)["voiced"] != "The lift is sluggish today."


@pytest.fixture
def doubting(baked, monkeypatch):
    """A baked project whose judge refuses whatever is new to it."""
    baked.edit("voicebake.toml", "entailment = false", "entailment = true")
    stub = Stub((0.99, 0.99))
    monkeypatch.setattr(project, "Judge", lambda *_: stub)
    baked.bake()
    stub.answer, stub.asked = (0.001, 0.001), []
    return stub


def test_an_edit_in_a_sheet_reaches_the_model(doubting, baked):
    baked("export", "yard", "-o", "out.csv")
    (row,) = (
        row.cells for row in read_table(baked.root / "out.csv", ["key", "base", "voiced"]) if row.cells["base"] == LIFT
    )
    save(baked, [row | {"voiced": "Today's slow, the lift.", "decision": "approve"}])
    assert "warning meaning.entailment" in baked("import", "sheet.csv", "--by", "Test").out
    assert (LIFT, "Today's slow, the lift.") in doubting.asked
    assert baked.line(LIFT)["state"] == "approved"


def test_a_new_judge_counts_old_approvals_and_does_not_block_them(doubting, baked, monkeypatch):
    baked.approve_all()
    assert baked("status", "--unjudged", "--json").json == []
    monkeypatch.setitem(vars(SHIPPED_JUDGE), "identity", "a later judge")
    assert len(baked("status", "--unjudged", "--json").json) == VOICEABLE
    baked("package", "-o", baked.pack)
    assert doubting.asked == []


@pytest.mark.model
def test_the_real_judge_passes_recasts_and_refuses_what_words_cannot_show(sample):
    recasts = {
        "Your permit will be revoked if the stall is left unattended again.": "Stall's left unattended again? You lose your permit.",
        "The safe is usually empty on Fridays, because the wages have gone out.": "Fridays, the safe's usually empty. Wages have gone out.",
        "The fire began in the paint store, and it was probably accidental.": "Fire started in the paint store. Accident, probably.",
    }  # fmt: skip
    faults = {
        "The clerk paid the driver.": "Driver paid the clerk.",
        "The gate will be open.": "Gate's open.",
        "If the lamp is lit, the shop is open.": "Shop's open? The lamp's lit.",
    }
    cases = [Case(replace(BROKEN, base=base), text) for base, text in (recasts | faults).items()]
    rulings = sample.guards(2).examine_all(cases)
    assert [ruling.findings for ruling in rulings[:3]] == [(), (), ()]
    assert [{finding.code for finding in ruling.findings} for ruling in rulings[3:]] == [{"meaning.entailment"}] * 3


def test_drift_rises_with_the_judges_doubt_and_says_why(sample):
    def estimate(text, answer):
        return drift(Guards(sample.rulebook, Stub((answer, 1.0))).examine(BROKEN, text))

    sure, unsure = estimate("Lift's broken, so use the north stairs.", 0.99), estimate("Lift has been broken, so use the north stairs.", 0.85)  # fmt: skip
    assert sure.chance < thresholds.LOW_DRIFT < unsure.chance
    assert (sure.reason, unsure.reason) == ("every word is accounted for", "the judge is not sure of it")
    assert estimate(BROKEN.base, 0.0).chance == 0


@pytest.mark.model
def test_the_optimised_graph_is_kept_if_it_can_be_and_scores_the_same(tmp_path, monkeypatch):
    for file in judge.SHIPPED_JUDGE.ensure(print).iterdir():
        if "optimised" not in file.name:
            shutil.copy(file, tmp_path)
    monkeypatch.setattr(judge.Weights, "folder", tmp_path)

    def scores():
        return judge.Judge(SHIPPED_JUDGE, 1, print).read([(LIFT, "Lift's slow today.")])

    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "touch", Mock(side_effect=PermissionError))
        unkept = scores()
    assert not list(tmp_path.glob("*optimised*"))
    assert scores() == unkept
    (tmp_path / judge.SHIPPED_JUDGE.graph.name).unlink()
    assert scores() == unkept


@pytest.mark.model
def test_a_pairs_score_does_not_depend_on_the_longest_in_its_batch():
    model, pair = judge.Judge(SHIPPED_JUDGE, 1, print), (BROKEN.base, "Lift's out. North stairs, maybe.")
    speech = " ".join([BROKEN.base] * 6)
    assert model.read([pair, (speech, speech)])[0].entailment == pytest.approx(
        model.read([pair])[0].entailment, abs=0.01
    )
