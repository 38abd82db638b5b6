"""An override waives the errors that it names, and never broken markup."""

import json

import pytest

from tests.support.studio import CAFE, LIFT, VOICEABLE
from tests.test_clearance import refusal, rewrite

FORGE = "Welcome to <b>my <i>old</i> forge</b>, {player}."


def override(studio, base, text, code=0):
    return studio("approve", studio.key(base), "--by", "Test", "--text", text, "--override", "house voice", code=code)


def block(studio, term):
    studio.edit("cultures/setting.yaml", "\nblocked:\n", f"\nblocked:\n  - {{topic: no {term}, terms: [{term}]}}\n")


@pytest.mark.parametrize(
    ("base", "text"),
    [
        (FORGE, "My <b><i>old</i> forge</b>, {playr}."),
        (FORGE, "My <b><i>old</i> forge</b>, {player."),
        (FORGE, "My <b><i>old</i> forge, {player}."),
        (FORGE, "My <b>old <i>forge</b> here</i>, {player}."),
        (FORGE, "My </b><i>old</i> forge<b>, {player}."),
        (LIFT, "The [b]lift[/b] is slow today."),
        (LIFT, "The *lift is slow today."),
        ("You gave %s all %d coins.", "All %d coins went to %s."),
        ("You gave %s all %d coins.", "You gave all %d coins."),
    ],
)
def test_new_or_broken_markup_is_never_waived(studio, base, text):
    studio.edit("zones/yard.yaml", LIFT, json.dumps(base))
    assert "no override waives markup" in override(studio, base, text, code=1).err
    override(studio, base, base)
    rewrite(studio, voiced=text, override="from an old release", waived=None)
    assert "is approved as" in refusal(studio)


@pytest.mark.parametrize("text", ["Welcome to <b>my <i>old</i> forge</b>.", "Welcome to my old forge, {player}. ♪"])
def test_a_whole_placeholder_or_pair_may_be_left_out(studio, text):
    studio.edit("zones/yard.yaml", LIFT, json.dumps(FORGE))
    assert "waives entity.placeholder: lost the" in override(studio, FORGE, text).out
    studio("package", "-o", studio.pack, "--allow-incomplete", "--recheck")


def test_a_later_finding_is_not_waived_even_under_the_same_check(approved):
    block(approved, "mugs")
    assert "no mugs" in override(approved, CAFE, "The café in Bay 4 has no spare mugs or jugs.").out
    assert "waives: lore" in approved("show", approved.key(CAFE)).out
    approved("package", "-o", approved.pack)
    block(approved, "jugs")
    error = refusal(approved)
    assert ("no jugs" in error, "no mugs" in error) == (True, False)
    approved("approve", approved.key(CAFE), "--by", "Test", "--override", "house voice")
    approved("package", "-o", approved.pack, "--recheck")


def test_an_old_override_waives_every_later_rule_and_is_counted(approved):
    override(approved, CAFE, "The café in Bay 5 has no spare mugs.")
    assert "name no findings" not in approved("status").out
    rewrite(approved, CAFE, waived=None)
    block(approved, "mugs")
    approved("package", "-o", approved.pack)
    report = approved("status").out
    assert ("every check but markup: 1." in report, f"Signed by Test ({VOICEABLE})." in report) == (True, True)


def test_every_gate_refuses_what_package_does(approved):
    approved("approve", approved.key(LIFT), "--by", "Test", "--text", "The hoist is slow today.")
    approved("package", "-o", approved.pack)
    approved.edit("zones/yard.yaml", "npcs:", "glossary: [hoist]\nnpcs:")
    for gate in (("package", "-o", "new.pack"), ("verify", approved.pack), ("status", "--check")):
        assert "adds the term 'hoist'" in approved(*gate, code=1).err
    for report in ("junit", "github", "markdown"):
        assert "adds the term 'hoist'" in approved("status", "--check", "--format", report, code=1).out
