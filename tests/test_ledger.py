"""Git is the ledger's other editor, and people are its third."""

import json
import shutil

import pytest

from tests.support.studio import CAFE, CRATES, LIFT
from voicebake.workflows.review_session import ReviewSession
from voicebake.workflows.signoff import reviewer_for

CLIPPED = "Lift's slow today."
GATES = (("package", "-o", "voices.pack", "--allow-incomplete"), ("status", "--check"))


def decided(studio, command, base, *flags):
    studio(command, studio.key(base), "--by", "Test", *flags)
    return studio.commit()


def states(studio, *bases):
    by_base = {line["base"]: line["state"] for line in studio.lines()}
    return [by_base[base] for base in bases]


def as_release_0_1_wrote_it(studio):
    text = "".join(path.read_text("utf-8") for path in studio.ledgers)
    for path in studio.ledgers:
        path.unlink()
    studio.zone_ledger.write_text(text, "utf-8")
    (studio.root / "reviews/.gitattributes").write_text("*.jsonl text eol=lf merge=union\n")


def test_revert_drop_and_cherry_pick_do_what_they_say(baked):
    bases, start = (LIFT, CAFE, CRATES), baked.commit()
    first, middle, last = (decided(baked, "approve", base) for base in bases)
    baked.git("revert", "--no-edit", middle)
    assert states(baked, *bases) == ["approved", "pending", "approved"]
    baked.git("rebase", "--onto", first, middle, last)
    assert states(baked, *bases) == ["approved", "pending", "approved"]
    baked.git("checkout", start)
    baked.git("cherry-pick", last)
    assert states(baked, *bases) == ["pending", "pending", "approved"]


def test_one_lines_history_survives_losing_its_middle(baked):
    original, _ = baked.line(LIFT)["voiced"], decided(baked, "approve", LIFT)
    rejection, edit = decided(baked, "reject", LIFT), decided(baked, "approve", LIFT, "--text", CLIPPED)
    baked.git("revert", "--no-edit", rejection)
    assert baked.line(LIFT).items() >= {"state": "approved", "voiced": CLIPPED, "conflict": False}.items()
    baked.git("revert", "--no-edit", edit)
    assert baked.line(LIFT).items() >= {"state": "approved", "voiced": original}.items()


def test_a_zones_ledger_is_read_beside_the_new_files_and_never_written(approved):
    as_release_0_1_wrote_it(approved)
    before, _ = approved.zone_ledger.read_bytes(), approved.commit()
    rejection = decided(approved, "reject", LIFT)
    assert states(approved, LIFT, CAFE) == ["rejected", "approved"]
    assert approved.zone_ledger.read_bytes() == before
    approved.git("revert", "--no-edit", rejection)
    assert states(approved, LIFT) == ["approved"]


def test_a_sitting_has_one_file_until_git_has_it(baked):
    baked.commit()
    project = baked.project()
    session = ReviewSession(project, [], reviewer_for(project, "Zoë O'Neil/QA"))

    def approve():
        session.decide([session.reviewer.approve(session.current)])

    approve(), approve()
    assert len(baked.ledgers) == 1
    baked.commit()
    approve()
    assert [line[:2] for line in baked.git("status", "--porcelain").splitlines()] == ["??"]
    baked.git("stash", "--include-untracked")
    approve()
    assert len(baked.records()) == 3


def test_an_import_that_spans_zones_is_one_write(baked):
    baked.add_lines(2)
    keys = [line["key"] for line in baked.lines() if not line["passthrough"]]
    (baked.root / "sheet.csv").write_text("key,decision\n" + "".join(f"{key},reject\n" for key in keys))
    baked("import", "sheet.csv", "--by", "Test")
    assert len(baked.ledgers) == 1
    assert {record["zone"] for record in baked.records()} == {"yard", "big"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("too flat", 'too "flat'),
        lambda text: text.replace("too flat", 'too "flat').rstrip(),
        lambda text: text.replace("}\n", "\n"),
        lambda text: text[:-40],
        lambda text: text[:12] + "\0" * 99,
    ],
    ids=["stray quote", "stray quote and no line end", "no brace", "torn late", "torn early"],
)
def test_a_broken_rejection_never_lets_the_approval_ship(approved, damage):
    approved("reject", approved.key(LIFT), "--by", "Test", "--note", "too flat")
    approved.ledger.write_text(damage(approved.ledger.read_text()))
    for gate in GATES:
        assert f"reviews/{approved.ledger.name}:1:" in approved(*gate, code=2).err


def test_a_tear_is_settled_only_by_deciding_its_line_again(approved):
    approved("reject", approved.key(LIFT), "--by", "Test")
    torn = approved.ledger
    torn.write_text(fragment := torn.read_text()[:-40])
    approved("reject", approved.key(CAFE), "--by", "Test")
    approved("status", "--check", code=2)
    approved("reject", approved.key(LIFT), "--by", "Test")
    assert not approved("status", "--check").err
    assert torn.with_suffix(".torn").read_text() == fragment + "\n"


@pytest.mark.parametrize("name", ["{} - Copy", "Copy of {}", "{} (1)", "{}-20260101"])
@pytest.mark.parametrize("is_a_zones", [False, True])
def test_a_copy_brings_nothing_back(baked, name, is_a_zones):
    baked("approve", baked.key(LIFT), "--by", "Test")
    if is_a_zones:
        as_release_0_1_wrote_it(baked)
    copy = baked.ledger.rename(baked.ledger.with_stem(name.format(baked.ledger.stem)))
    run = baked("status", "--json")
    assert f"reviews/{copy.name}:1:1: warning: this looks like a copy" in run.err
    assert "approved" not in {line["state"] for line in run.json}


def test_a_rejection_that_only_a_copy_holds_stops_a_release(approved):
    as_release_0_1_wrote_it(approved)
    copy = shutil.copy(approved.zone_ledger, approved.root / "reviews/backup.jsonl")
    assert "backup.jsonl:1:1: warning: this looks like a copy" in approved(*GATES[0]).err
    approved("reject", approved.key(LIFT), "--by", "Other")
    rejection = approved.ledgers[1]
    copy.write_bytes(copy.read_bytes() + rejection.read_bytes())
    rejection.unlink()
    for gate in GATES:
        assert "backup.jsonl:1:1: error: only this copy says that Other took back" in approved(*gate, code=2).err


def test_a_renamed_ledger_still_counts_and_is_announced(approved):
    approved.ledger.rename(approved.root / "reviews/spring.jsonl")
    assert "spring.jsonl:1:1: warning: voicebake did not name this file" in approved("status", "--check").err


def test_a_ledger_that_moved_with_its_zone_is_no_copy(approved):
    approved.edit("zones/yard.yaml", "id: yard", "id: yard-east")
    approved.ledger.rename(approved.root / "reviews/yard-east.jsonl")
    run = approved("status")
    assert ("5 decisions" in run.out, run.err) == (True, "")


def test_a_killed_commands_draft_is_cleared_away(baked):
    baked("approve", baked.key(LIFT), "--by", "Test")
    draft = baked.ledger.with_name(f".{baked.ledger.name}.99999999.0123abcd.part")
    draft.write_text(json.dumps(baked.records()[0]))
    baked("approve", baked.key(CAFE), "--by", "Test")
    assert not draft.exists()
