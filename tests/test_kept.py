"""A failed attempt never replaces a passing candidate."""

import pytest

from tests.support.studio import LIFT, VOICEABLE


def nonsense(base, seed):
    return "Orrin has 99 keys."


def texts(studio):
    return {line["key"]: (line["state"], line["voiced"], line["model"]) for line in studio.lines()}


@pytest.mark.parametrize("flags", [["--force"], ["--model", "smollm2-360m"]])
def test_the_earlier_text_stands_under_the_model_that_wrote_it(baked, engine, flags):
    before, engine.write = texts(baked), nonsense
    assert f"No new take passed for {VOICEABLE} lines" in baked("bake", *flags).out
    assert texts(baked) == before


def test_a_stale_line_that_fails_keeps_its_text_and_is_not_tried_in_every_bake(baked, engine):
    before, engine.write = texts(baked), nonsense
    baked.edit("voicebake.toml", "temperature = 0.7", "temperature = 0.1")
    assert baked.bake().items() >= {"kept": VOICEABLE, "failed": 0, "remaining": 0}.items()
    assert texts(baked) == before
    assert baked.bake()["generated"] == 0


def test_a_wording_that_was_turned_down_is_not_kept(studio, engine):
    engine.write = lambda base, _: "Lift's slow today." if base == LIFT else base
    studio.bake()
    studio("reject", studio.key(LIFT), "--retake", "--by", "Test")
    engine.write = nonsense
    assert studio.bake()["kept"] == 0
    assert studio.line(LIFT)["state"] == "failed"


def test_text_that_todays_checks_refuse_is_not_kept(studio, engine):
    engine.write = lambda base, _: "Lift's slow today." if base == LIFT else base
    studio.bake()
    studio.edit("voicebake.toml", "placeholders = []", 'placeholders = ["The lift"]')
    engine.write = nonsense
    studio.bake("--force")
    assert studio.line(LIFT)["state"] == "failed"


def test_a_shards_newer_failure_does_not_replace_a_passing_row(baked, engine):
    before, engine.write = texts(baked), nonsense
    passed = baked.cache.rename(baked.root / "passed.db")
    assert baked.bake()["failed"] == VOICEABLE
    failed = baked.cache.rename(baked.root / "failed.db")
    for order in ((passed, failed), (failed, passed)):
        for cache in order:
            baked("merge", cache)
        assert texts(baked) == before
        baked.cache.unlink()


def test_a_kept_line_is_not_tried_again_by_the_model_that_failed_at_it(baked, engine):
    engine.write = nonsense
    assert baked.bake("--model", "smollm2-360m")["kept"] == VOICEABLE
    assert not [line for line in baked("plan", "--model", "smollm2-360m", "--json").json if line["generate"]]
    assert baked.bake("--model", "smollm2-360m")["generated"] == baked.bake()["generated"] == 0
    assert baked.bake("--model", "smollm2-1.7b")["generated"] == VOICEABLE


def test_a_replaced_take_stays_on_offer_and_the_summary_says_what_changed(studio, engine):
    wordings = ["Lift's slow today.", "Today the lift's slow.", "Slow today, the lift."]
    for text in wordings:
        engine.write = lambda base, _, text=text: text if base == LIFT else base
        out = studio("bake", "--force").out
    assert f"{wordings[1]} -> {wordings[2]}" in out
    attempts = studio("show", studio.key(LIFT), "--json").json[0]["attempts"]
    assert (attempts[0]["text"], {attempt["text"] for attempt in attempts}) == (wordings[2], set(wordings))


def test_an_earlier_take_is_signed_under_the_model_that_wrote_it(baked, engine):
    before, engine.write = baked.line(LIFT), lambda base, _: base.replace("The lift is", "Lift's")
    baked.bake("--model", "smollm2-360m")
    baked("approve", before["key"], "--text", before["voiced"], "--by", "Test")
    assert (baked.records()[-1]["model"], baked.records()[-1]["edited"]) == (before["model"], False)
