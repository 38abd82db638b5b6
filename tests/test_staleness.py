"""What an edit makes stale, and which earlier decision a changed line is shown with."""

import pytest

from tests.support.studio import CAFE, LIFT, VOICEABLE
from tests.test_sheets import approving, exported, load, save
from voicebake.guards import rulebook
from voicebake.review.rekeying import likeness
from voicebake.workflows.review_session import ReviewSession
from voicebake.workflows.signoff import reviewer_for

CULTURE = "cultures/van-maanens-star.yaml"


def count(studio, state):
    return sum(line["state"] == state for line in studio.lines())


def test_only_what_shapes_the_text_makes_it_stale(baked, monkeypatch):
    original = (baked.root / CULTURE).read_text("utf-8")
    baked.edit(CULTURE, "\ndiction:\n", "\nclosing_tags: [see]\ndiction:\n")
    assert count(baked, "stale") == VOICEABLE
    (baked.root / CULTURE).write_text(original, "utf-8")
    baked.edit(CULTURE, "\ndiction:\n", "\ndiction:\n  sluggish: [slow]\n")
    baked.edit("cultures/setting.yaml", "terms: [god,", "terms: [hauls, god,")
    monkeypatch.setattr(rulebook, "lexicon_identity", lambda: "another")
    assert (count(baked, "stale"), count(baked, "failed")) == (0, 1)


@pytest.mark.parametrize(("base", "old", "new"), [(LIFT, "today.", "today!"), (CAFE, "café", "cafe")])
def test_review_shows_the_old_approval_before_any_bake(approved, base, old, new):
    voiced = approved.line(base)["voiced"]
    approved.edit("zones/yard.yaml", old, new)
    project = approved.project()
    (line,) = ReviewSession(project, [], reviewer_for(project, "Test")).queue
    assert (line.state, line.earlier.base, line.offers[0].text) == ("missing", base, voiced)


def test_the_old_approval_is_checked_against_the_new_base(approved):
    approved.edit("zones/yard.yaml", "Bay 4", "Bay 5")
    row = exported(approved)[-1]
    assert "the base has changed: Test approved" in row["warnings"]
    save(approved, approving([row]))
    assert "Bay 5" in load(approved, code=2).err


def test_a_typo_is_matched_in_a_short_line_and_among_many(studio):
    texts = ["Mornign.", *(f"The crate marked {number} is in teh store." for number in range(50))]
    studio.zone.write_text(f"id: yard\nculture: van-maanens-star\nnpcs: [{{id: a, name: A, dialogue: {texts}}}]")
    save(studio, approving([row | {"voiced": row["base"]} for row in exported(studio)]))
    load(studio)
    studio.edit("zones/yard.yaml", "teh", "the")
    studio.edit("zones/yard.yaml", "ign", "ing")
    assert [row["voiced"] for row in exported(studio)] == texts


def test_a_new_seed_compares_no_texts(approved, monkeypatch):
    approved.edit("voicebake.toml", "seed = 9", "seed = 10")
    approved.edit("zones/yard.yaml", f"- text: {CAFE}", f"- text: {CAFE}\n      - A new line.")
    monkeypatch.setattr(likeness, "SequenceMatcher", None)
    assert sum(line["stranded"] for line in approved.lines()) == VOICEABLE
