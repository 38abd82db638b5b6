import shutil
from collections import Counter

import pytest

from tests.support.fake_engine import base_of
from tests.support.studio import CRATES, FREIGHT, LIFT, SECRET, VOICEABLE
from voicebake.cache.store import Store
from voicebake.engine.interface import Completion


def test_a_bake_leaves_every_voiceable_line_pending(studio):
    summary = studio("zone", "yard", "--json").json[0]
    assert [summary[name] for name in ("generated", "cached", "passthrough", "failed")] == [VOICEABLE, 0, 5, 0]
    assert Counter(line["state"] for line in studio.lines()) == {"pending": VOICEABLE, "passthrough": 5}
    assert studio.line(CRATES)["voiced"] == "hauls two crates to the loading ramp"


def test_the_summary_shows_samples_and_the_next_step(studio):
    run = studio("zone", "yard")
    assert f"base    {LIFT}" in run.out
    assert "Next: voicebake review yard" in run.out
    assert "5/5" in run.err
    assert "entailment model is off" in run.err


def test_passthrough_text_reaches_no_prompt(baked, engine):
    sent = "\n".join(turn.content for request in engine.requests for turn in request.turns)
    withheld = [line for line in baked.lines() if line["state"] == "passthrough"]
    assert {line["passthrough"] for line in withheld} == {
        "secret", "tell behavior", "anchor", "relationship-specific", "names another NPC",
    }  # fmt: skip
    assert LIFT in sent
    assert not [text for text in [*(line["base"] for line in withheld), "scans for exits"] if text in sent]
    assert SECRET.encode() not in baked.cache.read_bytes()


def test_a_released_relationship_line_is_sent_with_the_name_protected(studio, engine):
    studio.edit("zones/yard.yaml", "a shift.", "a shift.\n        relationship_specific: false")
    studio.bake()
    assert "Keep word for word: Orrin\nLine: Orrin owes me a shift." in "".join(
        r.turns[-1].content for r in engine.requests
    )


def test_nothing_to_do_loads_no_model(baked, engine):
    summary = baked.bake()
    assert (summary["generated"], summary["cached"], engine.opened) == (0, VOICEABLE, 1)


def test_an_edit_bakes_that_line_alone(baked):
    baked.edit("zones/yard.yaml", "slow today", "slow again")
    assert [line["base"] for line in baked("plan", "--json").json if line["generate"]] == ["The lift is slow again."]
    assert baked.bake()["generated"] == 1


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("prompts/free.jinja", "You are a game", "You are the game"),
        ("voicebake.toml", "temperature = 0.7", "temperature = 0.5"),
    ],
)
def test_a_new_fingerprint_makes_only_undecided_lines_stale(baked, file, old, new):
    baked("approve", baked.key(LIFT), "--by", "Test")
    baked.edit(file, old, new)
    assert Counter(line["state"] for line in baked.lines()) == {"stale": 4, "approved": 1, "passthrough": 5}
    assert [line["base"] for line in baked("status", "--outdated", "--json").json] == [LIFT]
    assert baked.bake()["generated"] == 4


def test_a_line_baked_with_another_model_reads_pending_until_a_bake(studio):
    studio.bake("--model", "smollm2-360m", "--threads", "1")
    assert studio.line(LIFT)["state"] == "pending"
    assert studio.bake("--model", "smollm2-360m", "--threads", "2")["generated"] == 0
    assert "5 by another model" in studio("plan").out
    assert studio.bake()["generated"] == VOICEABLE


def test_new_rules_check_again_without_generating(baked, engine):
    baked.edit("cultures/setting.yaml", "terms: [god,", "terms: [look, listen, right, well, so, god,")
    assert baked.line(LIFT)["state"] == "failed"
    baked.edit("voicebake.toml", '"epistemic.swap" = "warning"', 'lore = "warning"')
    assert baked.line(LIFT)["state"] == "pending"
    assert (baked.bake()["generated"], engine.opened) == (0, 1)


def test_only_a_bake_saves_new_verdicts(baked):
    baked.edit("cultures/setting.yaml", "terms: [god,", "terms: [look, listen, right, well, so, god,")
    before = baked.cache.read_bytes()
    baked("plan")
    key = baked.key(LIFT)
    assert baked.cache.read_bytes() == before
    assert baked.bake()["generated"] == 0
    with Store(baked.project().cache_path) as store:
        assert store.get(key).voiced is None


def test_status_does_not_migrate_the_cache(studio):
    studio.cache.parent.mkdir()
    studio.cache.touch()
    assert studio.line(LIFT)["state"] == "missing"
    assert studio.cache.read_bytes() == b""


def test_a_failing_line_is_retried_a_bounded_number_of_times(studio, engine):
    good = engine.write
    engine.write = lambda base, seed: f"The freight was moved at {seed}." if base == FREIGHT else good(base, seed)
    assert studio.bake()["failed"] == 2
    assert Counter(map(base_of, engine.requests))[FREIGHT] == 2 * 2
    assert Counter(map(base_of, engine.requests))[CRATES] == 1
    shown = studio("show", studio.key(FREIGHT)[:8]).out
    assert "attempt 2" in shown
    assert "lost the hedge 'I think'" in shown
    assert "zones/yard.yaml:13:15" in shown
    assert studio.line(FREIGHT)["voiced"] is None
    assert studio.bake()["generated"] == 0
    engine.write = good
    assert studio.bake("--retry-failed")["failed"] == 0


def test_every_take_has_a_seed_of_its_own(studio, engine):
    engine.write = lambda base, seed: base
    studio.bake()
    seeds = [take.seed for request in engine.requests for take in request.samplings]
    assert len(set(seeds)) == len(seeds) > 2 * VOICEABLE


def test_a_copy_is_retried_and_then_marked_unchanged(studio, engine):
    engine.write = lambda base, seed: base
    assert studio.bake()["unchanged"] == VOICEABLE
    assert Counter(map(base_of, engine.requests))[LIFT] == 2
    assert (studio.line(LIFT)["state"], studio.line(LIFT)["unchanged"]) == ("pending", True)


def test_a_cut_off_reply_fails(studio, engine):
    engine.write = lambda base, seed: Completion(base, cut_off=True)
    assert studio.bake()["failed"] == VOICEABLE


@pytest.mark.parametrize(
    ("flags", "generated"), [("--limit 2", 2), ("--npc orrin", 1), ("--only behaviors", 1), ("--only dialogue", 4)]
)
def test_selections(studio, flags, generated):
    assert studio.bake(*flags.split())["generated"] == generated


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("zone yrad", "did you mean 'yard'"),
        ("zone ../../etc/passwd", "unknown zone"),
        ("bake --npc desa", "did you mean 'dessa'"),
        ("bake --shard 3/2", "I from 1 to N"),
        ("bake --only tells", "behaviors or dialogue"),
        ("bake --model smolm2-135m", "did you mean 'smollm2-135m'"),
        ("bake --model gone.gguf", "no model file"),
        ("show zzz", "no line has the key"),
    ],
)
def test_bad_usage_exits_2_with_advice(studio, command, message):
    assert message in studio(*command.split(), code=2).err


def test_with_behaviors_only_dialogue_is_passthrough_everywhere(packaged):
    packaged.edit("voicebake.toml", 'kinds = ["dialogue", "behavior"]', 'kinds = ["behaviors"]')
    assert packaged.line(LIFT)["state"] == "passthrough"
    assert packaged("package", "-o", packaged.pack, "--json").json[0]["counts"]["approved"] == 1


def test_bake_takes_hubs_only_and_zone_takes_any(studio):
    studio.edit("zones/yard.yaml", "npcs:", "hub: false\nnpcs:")
    assert studio.bake()["generated"] == 0
    assert studio("zone", "yard", "--json").json[0]["generated"] == VOICEABLE


def test_the_project_is_found_from_below_or_by_flag(baked, tmp_path):
    assert len(baked.at(baked.root / "zones").lines()) == 10
    outside = baked.at(tmp_path)
    assert "voicebake init" in outside("status", code=2).err
    assert outside("--project", baked.root, "status").out == outside("status", "--project", baked.root).out


def test_init_never_overwrites(studio):
    shutil.rmtree(studio.root / "prompts")
    assert "nothing was written" in studio("init", ".", code=2).err
    assert not (studio.root / "prompts").exists()


@pytest.mark.parametrize("text", ["{player}", "...", "42", "{n, plural, one {# crate} other {# crates}} left."])
def test_a_line_that_cannot_be_voiced_is_never_sent(studio, engine, text):
    studio.edit("zones/yard.yaml", LIFT, f'"{text}"')
    assert studio.bake()["generated"] == VOICEABLE - 1
    assert studio.line(text)["state"] == "passthrough"
