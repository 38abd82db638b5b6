import json
import shutil
import unicodedata

import pytest

from tests.support.studio import CAFE, FREIGHT, LIFT, SECRET


def on_two_branches(studio, first, second):
    studio.commit()
    for branch, command in (("one", first), ("two", second)):
        studio.git("checkout", "-b", branch, "main")
        studio(*command, "--by", branch)
        studio.commit()
    studio.git("merge", "one", "-m", "Merge")


def test_a_record_binds_the_person_and_the_exact_text(baked):
    line = baked.line(LIFT)
    baked("approve", line["key"][:7].upper(), "--by", "Test", "--note", "fine")
    (record,) = baked.records()
    expected = {
        "key": line["key"],
        "npc": "dessa",
        "line": "lift",
        "base": LIFT,
        "voiced": line["voiced"],
        "by": "Test",
    }
    assert record.items() >= (expected | {"decision": "approve", "note": "fine", "supersedes": []}).items()
    assert record["model"].startswith("smollm2-135m@")
    assert len(record["fingerprint"]) == 32


def test_repeating_a_command_records_it_once(baked):
    for _ in range(2):
        baked("approve", baked.key(LIFT), "--by", "Test")
    assert len(baked.records()) == 1


def test_the_signer_defaults_to_gits_user(baked, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    assert "--by NAME" in baked("approve", baked.key(LIFT), code=2).err
    baked.git("init")
    baked.git("config", "user.name", "From Git")
    baked("approve", baked.key(LIFT))
    assert baked.records()[0]["by"] == "From Git"


def test_decisions_outlive_the_cache_and_a_forced_bake(baked):
    baked("approve", baked.key(LIFT), "--by", "Test", "--text", "Lift's slow today.")
    baked("reject", baked.key(CAFE), "--by", "Test")
    shutil.rmtree(baked.root / "cache")
    assert baked.bake("--force")["generated"] == 3
    assert (baked.line(LIFT)["state"], baked.line(LIFT)["voiced"]) == ("approved", "Lift's slow today.")
    assert (baked.line(CAFE)["state"], baked.line(CAFE)["voiced"]) == ("rejected", None)


def test_a_retake_never_offers_the_same_wording(baked, engine):
    turned_down = baked.line(LIFT)["voiced"]
    baked("reject", baked.key(LIFT), "--by", "Test", "--retake")
    assert baked.line(LIFT)["state"] == "stale"
    engine.write = lambda base, seed: turned_down if seed % 2 else "Lift's slow today."
    assert baked.bake()["generated"] == 1
    assert baked.line(LIFT)["voiced"] == "Lift's slow today."


def test_an_edit_is_checked_and_an_override_is_recorded(baked):
    approve = ("approve", baked.key(FREIGHT), "--by", "Test", "--text", "The freight was moved before the inspection.")
    assert "lost the hedge 'I think'" in baked(*approve, code=1).err
    assert not baked.ledgers
    baked(*approve, "--override", "she is sure by now")
    assert baked.records()[0]["override"] == "she is sure by now"


def test_one_bad_key_records_nothing(baked):
    assert "served as written" in baked("approve", baked.key(LIFT), baked.key(SECRET), "--by", "Test", code=2).err
    assert not baked.ledgers


def test_an_ambiguous_prefix_is_refused(baked):
    baked.add_lines(40)
    starts = [line["key"][0] for line in baked.lines()]
    assert "give more of the key" in baked("reject", max(starts, key=starts.count), "--by", "Test", code=2).err


def test_editing_the_base_voids_its_sign_off(packaged):
    packaged.edit("zones/yard.yaml", "slow today", "slow again")
    line = packaged.line("The lift is slow again.")
    assert line["state"] == "missing"
    assert f"under an earlier key, for: {LIFT}" in packaged("show", line["key"]).out


@pytest.mark.parametrize("flag", ["anchor: true", "trust: secret"])
def test_a_line_that_becomes_passthrough_stops_being_served(packaged, flag):
    packaged.edit("zones/yard.yaml", "id: lift", f"id: lift\n        {flag}")
    assert (packaged.line(LIFT)["state"], packaged.line(LIFT)["voiced"]) == ("passthrough", None)
    packaged("package", "-o", packaged.pack)
    assert b"lift is slow" not in packaged.pack.read_bytes()


def test_stranded_text_is_offered_again(packaged):
    approved = packaged.line(LIFT)["voiced"]
    packaged.edit("voicebake.toml", "seed = 9", "seed = 10")
    assert "Stranded by a new seed, tier or id: 5 decisions" in packaged("status").out
    packaged("approve", packaged.key(LIFT), "--by", "Test")
    assert packaged.line(LIFT)["voiced"] == approved


def test_two_branches_merge_without_conflict(baked):
    on_two_branches(baked, ("approve", baked.key(LIFT)), ("reject", baked.key(CAFE)))
    assert (baked.line(LIFT)["state"], baked.line(CAFE)["state"]) == ("approved", "rejected")


@pytest.mark.parametrize("rival", [("reject",), ("approve", "--text", "Lift's slow today.")])
def test_competing_decisions_count_as_undecided_until_settled(baked, rival):
    key = baked.key(LIFT)
    on_two_branches(baked, ("approve", key), (*rival, key))
    assert (baked.line(LIFT)["state"], baked.line(LIFT)["conflict"]) == ("pending", True)
    assert "Competing decisions" in baked("status").out
    assert "(competing decisions)" in baked("package", "-o", baked.pack, code=1).err
    baked("approve", key, "--by", "Test", "--text", "Lift's slow today.")
    assert baked.line(LIFT)["state"] == "approved"
    assert len(baked.records()[-1]["supersedes"]) == 2


def test_the_same_approval_on_two_branches_is_no_conflict(baked):
    on_two_branches(baked, *[("approve", baked.key(LIFT))] * 2)
    assert baked.line(LIFT)["state"] == "approved"


def test_a_torn_last_line_costs_only_itself(baked):
    baked("approve", baked.key(LIFT), baked.key(CAFE), "--by", "Test")
    data = baked.ledger.read_bytes()
    baked.ledger.write_bytes(data[: data.rindex("é".encode()) + 1])
    assert f"reviews/{baked.ledger.name}:2" in baked("status").err
    baked("reject", baked.key(CAFE), "--by", "Test")
    assert [record["decision"] for record in baked.records()] == ["approve", "reject"]


def test_conflict_markers_lose_neither_side(baked):
    baked("approve", baked.key(LIFT), baked.key(CAFE), "--by", "Test")
    ours, theirs = baked.ledger.read_text("utf-8").splitlines()
    baked.ledger.write_text(f"<<<<<<< HEAD\r\n{ours}\r\n=======\r\n{theirs}\r\n>>>>>>> two\r\n", "utf-8-sig")
    assert "conflict markers" in baked("status").err
    assert baked.line(LIFT)["state"] == baked.line(CAFE)["state"] == "approved"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda r: json.dumps(r)[:40], "damaged"),
        (lambda r: json.dumps(r | {"version": 2}), "newer"),
        (lambda r: "[]", "not a ledger"),
    ],
)
def test_an_unreadable_record_stops_commands_and_is_left_alone(packaged, damage, message):
    key, (first, *rest) = packaged.key(LIFT), packaged.records()
    packaged.ledger.write_text(text := "\n".join([damage(first), *map(json.dumps, rest)]))
    error = packaged("reject", key, "--by", "Test", code=2).err
    assert f"reviews/{packaged.ledger.name}:1" in error
    assert message in error
    assert packaged.ledger.read_text() == text


def test_a_ledger_saved_with_decomposed_accents_reads_the_same(baked):
    baked.approve_all()
    before = baked.line(CAFE)
    baked.ledger.write_text(unicodedata.normalize("NFD", baked.ledger.read_text("utf-8")), "utf-8")
    assert before["state"] == "approved"
    assert baked.line(CAFE) == before


def test_a_garbled_ledger_is_reported(baked):
    baked("approve", baked.key(CAFE), "--by", "Test")
    baked.edit(baked.ledger, "é", "Ã©")
    assert f"reviews/{baked.ledger.name}:1:1: warning: this record looks garbled" in baked("status").err
