"""Sign-offs follow a rename or a new seed, and go nowhere that they cannot be proved to belong."""

import json

import pytest

from tests.support.studio import CAFE, FREIGHT, LIFT, VOICEABLE
from tests.test_released_formats import release, whole  # noqa: F401
from voicebake.review.rekeying import old_keys

ZONE, CONFIG = "zones/yard.yaml", "voicebake.toml"
RENAMES = {
    "npc": [(ZONE, "id: dessa", "id: dess")],
    "zone": [(ZONE, "id: yard", "id: dock")],
    "seed": [(CONFIG, "seed = 9", "seed = 10")],
}
RENAMES["all"] = [edit for edits in RENAMES.values() for edit in edits]


def rename(studio, what):
    for edit in RENAMES[what]:
        studio.edit(*edit)


def carry(studio, *flags):
    return studio("carry", "--by", "Carrier", *flags).out


def served(studio):
    return [(line["base"], line["tell"], line["state"], line["voiced"]) for line in studio.lines()]


def without_key_fields(studio):
    for path in studio.ledgers:
        records = map(json.loads, path.read_text("utf-8").splitlines())
        new = ("culture", "access", "trust", "carried_from", "first_by")
        path.write_text("".join(json.dumps({k: v for k, v in r.items() if k not in new}) + "\n" for r in records))


def cast(studio, **lines):
    npcs = [{"id": npc, "name": npc.title() * 2, "dialogue": said} for npc, said in lines.items()]
    studio.zone.write_text(json.dumps({"id": "yard", "culture": "van-maanens-star", "npcs": npcs}))


def reject(studio, npc=None):
    studio("reject", *(line["key"] for line in studio.lines() if npc in (None, line["npc"])), "--by", "Test")


def decided(studio):
    return sorted((line["npc"], line["base"]) for line in studio.lines() if line["state"] == "rejected")


@pytest.mark.parametrize(
    ("what", "is_old"), [("npc", False), ("zone", True), ("seed", True), ("all", False), ("all", True)]
)
def test_a_rename_keeps_every_decision(approved, what, is_old):
    approved("approve", approved.key(LIFT), "--by", "First", "--text", "Lift's probably slow.", "--override", "meant")
    approved("reject", approved.key(FREIGHT), "--by", "Test", "--note", "flat")
    before, records = served(approved), len(approved.records())
    if is_old:
        without_key_fields(approved)
    rename(approved, what)
    moved = VOICEABLE - (what == "npc")
    assert f"Would carry {moved} decisions" in carry(approved, "--dry-run")
    assert len(approved.records()) == records
    assert "Not carried" not in carry(approved)
    assert served(approved) == before
    assert "approve by First (carried by Carrier)" in approved("show", approved.key(LIFT)).out
    assert carry(approved) == "Carried 0 decisions.\n"
    approved("package", "-o", approved.pack)


def test_the_releases_ledger_is_carried(whole):  # noqa: F811
    before = [line for line in served(whole) if line[2] in ("approved", "rejected")]
    rename(whole, "all")
    assert "Not carried" not in carry(whole)
    assert [line for line in served(whole) if line[2] in ("approved", "rejected")] == before
    assert {line[2] for line in before} == {"approved", "rejected"}


@pytest.mark.parametrize("known_from", ["git", "flag"])
def test_a_large_old_seed_comes_from_git_or_a_flag(studio, monkeypatch, known_from):
    monkeypatch.setattr(old_keys, "_FIRST_SEARCH", 256)
    studio.edit(CONFIG, "seed = 9", "seed = 20_240_101")
    studio("reject", studio.key(LIFT), "--by", "Test")
    without_key_fields(studio)
    if known_from == "git":
        studio.commit()
    studio.edit(CONFIG, "seed = 20_240_101", "seed = 9")
    if known_from == "flag":
        assert "--old-seed:\n" in carry(studio)
    assert "Carried 1 decision" in carry(studio, *["--old-seed", 20240101] * (known_from == "flag"))


@pytest.mark.parametrize("is_old", [False, True])
def test_what_has_changed_is_listed_and_left(approved, is_old):
    if is_old:
        without_key_fields(approved)
    rename(approved, "zone")
    approved.edit(ZONE, "access: peer", "access: insider")
    approved.edit(ZONE, "name: Orrin", "name: Orrin\n    culture: kessen-uplands")
    approved.edit(ZONE, "id: lift", "id: lift\n        trust: secret")
    approved.edit(ZONE, "two crates", "ten crates")
    report = carry(approved)
    changed = report.partition("The culture or a tier has changed:")[2]
    assert ("Carried 0" in report, "Not carried: 5" in report, "No line has this base text" in report) == (True,) * 3
    assert (changed.count(FREIGHT), CAFE in changed, LIFT in report) == (2, True, False)


def test_a_newer_decision_stands(approved):
    rename(approved, "npc")
    approved("reject", approved.key(LIFT), "--by", "Test")
    approved("reject", approved.key(FREIGHT), "--by", "Test", "--retake")
    report = carry(approved)
    assert ("Carried 2" in report, report.partition("another decision")[2].count("approve by Test")) == (True, 2)
    assert (approved.line(LIFT)["state"], approved.line(FREIGHT)["state"]) == ("rejected", "missing")


def test_the_latest_decision_and_the_first_name_survive_several_renames(approved):
    rename(approved, "npc")
    carry(approved)
    approved("reject", approved.key(LIFT), "--by", "Second")
    approved.edit(ZONE, "id: dess\n", "id: des\n")
    assert "Not carried" not in carry(approved)
    assert {(r["first_by"], r["by"]) for r in approved.records()[-4:]} == {("Test", "Carrier"), ("Second", "Carrier")}
    assert approved.line(LIFT)["state"] == "rejected"


def test_renaming_back_does_not_revive_an_approval(approved):
    rename(approved, "npc")
    carry(approved)
    approved("reject", approved.key(LIFT), "--by", "Second")
    approved.edit(ZONE, "id: dess\n", "id: dessa\n")
    assert "Carried 1 decision" in carry(approved)
    assert (approved.line(LIFT)["state"], approved.line(LIFT)["conflict"]) == ("rejected", False)


@pytest.mark.parametrize(
    ("before", "after", "carried", "reason"),
    [
        ({"a": [LIFT]}, {"b": [LIFT], "c": [LIFT]}, [], "More than one"),
        ({"a": [LIFT], "b": [LIFT]}, {"c": [LIFT]}, [], "More than one"),
        ({"a": [LIFT, CAFE], "b": [LIFT]}, {"c": [LIFT, CAFE], "d": [LIFT]}, [("c", CAFE)], "More than one"),
        ({"a": [LIFT]}, {"a": [CAFE], "b": [LIFT]}, [], "Only another NPC"),
        ({"a": [LIFT], "b": [LIFT]}, {"c": [LIFT], "b": [LIFT]}, [("b", LIFT), ("c", LIFT)], "Carried 1"),
        (
            {"a": [{"text": LIFT, "id": "x"}]},
            {"b": [LIFT], "c": [{"text": LIFT, "id": "x"}]},
            [("c", LIFT)],
            "Carried 1",
        ),
        ({"a": [LIFT]}, {"b": [{"text": LIFT, "anchor": True}]}, [], "served as written"),
    ],
)
def test_a_line_that_several_npcs_say(studio, before, after, carried, reason):
    cast(studio, **before)
    reject(studio)
    cast(studio, **after)
    assert reason in carry(studio)
    assert decided(studio) == carried


def test_a_removed_npcs_decision_does_not_pass_to_a_colleague(studio):
    cast(studio, a=[LIFT, FREIGHT], b=[LIFT, CAFE])
    studio("reject", studio.key(CAFE), "--by", "Test")
    studio.edit(studio.ledger, studio.records()[0]["at"], "2020-01-01T00:00:00Z")
    reject(studio, "a")
    cast(studio, b=[LIFT, CAFE])
    assert "Only another NPC" in carry(studio)
    assert decided(studio) == [("b", CAFE)]


def test_competing_decisions_are_not_settled_by_carrying(baked):
    baked("approve", baked.key(LIFT), "--by", "Test")
    rival = baked.records()[0] | {"decision": "reject", "id": "0" * 16}
    baked.zone_ledger.write_text(json.dumps(rival) + "\n")
    rename(baked, "seed")
    assert "Competing decisions" in carry(baked)
    assert len(baked.records()) == 2


def ships(studio):
    """Whether the approved lift line is released. All other lines are decided."""
    studio("package", "--format", "csv", "-o", "out.csv", "--allow-incomplete")
    is_in_the_table = "slow today" in (studio.root / "out.csv").read_text("utf-8-sig")
    studio("status", "--check", code=0 if is_in_the_table else 1)
    return is_in_the_table


def reject_on_a_branch(studio):
    studio.commit()
    studio.git("checkout", "-b", "side")
    studio("reject", studio.key(LIFT), "--by", "Second")
    studio.commit()
    studio.git("checkout", "main")


@pytest.mark.parametrize("renames", [["npc"], ["seed", "zone"]])
def test_a_rejection_on_a_branch_reaches_a_carried_approval(approved, renames):
    reject_on_a_branch(approved)
    for what in renames:
        rename(approved, what)
        carry(approved)
    approved.commit()
    approved.git("merge", "side", "-m", "Merge")
    assert not ships(approved)
    assert "Carried 1 decision" in carry(approved)
    assert (approved.line(LIFT)["state"], approved.line(FREIGHT)["state"]) == ("rejected", "approved")


def test_decisions_under_two_keys_of_one_line_compete(approved):
    reject_on_a_branch(approved)
    rename(approved, "npc")
    carry(approved)
    approved("approve", approved.key(LIFT), "--by", "Test", "--note", "still good")
    approved.commit()
    approved.git("merge", "side", "-m", "Merge")
    assert (approved.line(LIFT)["conflict"], ships(approved)) == (True, False)
    assert "reject by Second" in approved("show", approved.key(LIFT)).out
    approved("approve", approved.key(LIFT), "--by", "Test")
    assert (ships(approved), carry(approved)) == (True, "Carried 0 decisions.\n")


def test_renaming_back_ships_no_rejected_line_even_without_carry(approved):
    approved.commit()
    rename(approved, "npc")
    carry(approved)
    renamed = approved.commit()
    approved("reject", approved.key(LIFT), "--by", "Second")
    approved.commit()
    approved.git("revert", "--no-edit", renamed)
    assert (ships(approved), approved.line(FREIGHT)["state"]) == (False, "approved")


def test_reverting_an_approval_takes_its_carried_copies_along(baked):
    baked("reject", *(line["key"] for line in baked.lines() if line["voiced"] and line["base"] != LIFT), "--by", "Test")
    baked.commit()
    baked("approve", baked.key(LIFT), "--by", "Test")
    approval = baked.commit()
    for what in ("npc", "seed"):
        rename(baked, what)
        carry(baked)
    baked.commit()
    baked.git("revert", "--no-edit", approval)
    assert (ships(baked), carry(baked)) == (False, "Carried 0 decisions.\n")
    assert "no longer stands: 1 line" in baked("status").out
    baked.git("cherry-pick", approval)
    assert ships(baked)


def test_an_old_id_that_a_new_npc_takes_is_another_speaker(studio):
    cast(studio, a=[LIFT])
    reject(studio)
    cast(studio, b=[LIFT])
    carry(studio)
    cast(studio, a=[LIFT], b=[LIFT])
    studio("approve", studio.lines()[0]["key"], "--by", "Test", "--text", LIFT)
    assert [line["state"] for line in studio.lines()] == ["approved", "rejected"]
