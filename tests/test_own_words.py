"""On a person's edit the judge and the account only warn, and the lead is told. The exact rules need a reason."""

import pytest

from tests.support.studio import CRATES, FREIGHT, LIFT, SECRET
from tests.test_judge import doubting  # noqa: F401
from voicebake.workflows.tune import lessons_of

EDIT = "The lift is slow and filthy today."


def edit(studio, base, text, *flags, code=0):
    return studio("approve", studio.key(base), "--by", "Ana", "--text", text, *flags, code=code)


def codes(record):
    return {warning["code"] for warning in record["warned"]}


@pytest.mark.parametrize("severities", ["", 'meaning = "error"'])
def test_a_doubted_edit_ships_and_the_lead_sees_why(doubting, baked, severities):  # noqa: F811
    baked.approve_all()
    baked.edit("voicebake.toml", "[checks.severity]", f"[checks.severity]\n{severities}")
    assert "warning meaning.entailment: the judge doubts 'filthy'" in edit(baked, LIFT, EDIT).out
    record = baked.records()[-1]
    assert (codes(record), record["override"]) == ({"meaning.entailment", "meaning.added"}, None)
    for command in (["status", "--check"], ["status", "--lines"], ["status", "--json"], ["show", record["key"]]):
        assert "the judge doubts 'filthy'" in baked(*command).out
    assert "::warning" in baked("status", "--check", "--format", "github").out
    for command in (["package", "--recheck", "-o", baked.pack], ["verify", baked.pack]):
        assert "Edits approved with a warning: 1" in baked(*command).err


def test_an_edit_stays_one_when_approved_again_or_carried(doubting, baked):  # noqa: F811
    edit(baked, LIFT, EDIT)
    baked("approve", baked.key(LIFT), "--by", "Lead")
    baked.edit("zones/yard.yaml", "id: dessa", "id: dess")
    baked("carry", "--by", "Lead")
    assert [(r["edited"], "meaning.entailment" in codes(r)) for r in baked.records()] == [(True, True)] * 3
    baked("package", "--recheck", "--allow-incomplete", "-o", baked.pack)


def test_the_judge_still_refuses_a_take_and_an_edit_of_another_base(doubting, baked, engine):  # noqa: F811
    edit(baked, LIFT, EDIT)
    baked.edit("zones/yard.yaml", LIFT, "The lift is slow again today.")
    assert "the judge" in edit(baked, "The lift is slow again today.", EDIT, code=1).err
    engine.write = lambda *_: "The lift is filthy again today."
    baked("bake")
    assert "the judge" in edit(baked, "The lift is slow again today.", engine.write(), code=1).err


def test_a_false_tell_warns_from_the_judge_and_stops_from_the_rule(doubting, baked):  # noqa: F811
    doubting.more = {"tell": 0.99}
    edit(baked, CRATES, "lugs two crates to the loading ramp")
    assert "tell.false" in codes(baked.records()[-1])
    assert "tell_behaviors" in edit(baked, CRATES, f"checks surroundings repeatedly and {CRATES}", code=1).err


def test_a_reason_waives_only_the_exact_rule_and_is_kept_beside_a_warning(doubting, baked):  # noqa: F811
    unhedged = "The freight was moved before the inspection."
    assert "the judge" not in edit(baked, FREIGHT, unhedged, code=1).err
    edit(baked, FREIGHT, unhedged, "--override", "she is sure")
    record = baked.records()[-1]
    assert all(waiver["code"].startswith("epistemic") for waiver in record["waived"])
    assert "meaning.entailment" in codes(record)
    assert "not recorded" not in edit(baked, LIFT, EDIT, "--override", "it is").err
    assert (baked.records()[-1]["override"], baked.records()[-1]["reason"]) == (None, "it is")


@pytest.mark.parametrize(
    ("base", "text", "faithful", "tell", "is_learnt"),
    [
        (LIFT, EDIT, 0.999, 0.0, True),
        (LIFT, EDIT, 0.001, 0.0, False),
        (CRATES, "lugs two crates to the loading ramp", 0.999, 0.99, False),
    ],
)
def test_tuning_learns_an_edit_unless_the_judge_doubted_it(doubting, baked, base, text, faithful, tell, is_learnt):  # noqa: F811
    doubting.answer, doubting.more = (faithful, faithful), {"tell": tell}
    edit(baked, base, text)
    assert baked.records()[-1]["warned"]
    assert (text in {lesson.voiced for lesson in lessons_of(baked.project())}) is is_learnt


def test_a_warning_quotes_no_secret_in_a_report(baked):
    edit(baked, LIFT, f"{LIFT} {SECRET}", "--override", "a test")
    assert "panel" in str(baked.records()[-1]["warned"])
    for report in ("json", "github", "markdown"):
        assert "panel" not in baked("status", "--format", report).out


def test_the_offline_page_asks_for_a_reason_and_always_takes_one(baked, exported):
    baked.edit("zones/yard.yaml", "id: lift\n", "id: lift\n        max_length: 36\n")
    baked.bake()
    tab = exported()
    tab.find("lift")
    tab.press("e")
    tab.write("The lift is ever so dreadfully slow today.")
    tab.shows("dialog .error", "has 42 characters, and max_length is 36")
    for text, added in [
        ("The lift isn't slow today.", "negation"),
        ("The lift is probably slow today.", "hedge probably"),
        ("The lift is three hours slow today.", "number three"),
    ]:
        tab.write(text)
        tab.shows("dialog .gained", f"added the {added}")
    tab.press("Enter")
    tab.shows("dialog", "Why approve it anyway?", "give a reason")
    tab.write("it is")
    tab.press("Enter")
    tab.find("crates")
    tab.press("e")
    tab.write(f"checks surroundings repeatedly and {CRATES}")
    tab.page.get_by_label("Reason (optional)").fill("she is on watch")
    tab.press("Enter")
    tab.save(baked.root / "d.json", "Ana")
    assert "waives tell.false" in baked("import", "d.json").out
    assert {record["override"] for record in baked.records()} == {"it is", "she is on watch"}
    assert "Already recorded: 2" in baked("import", "d.json").out
