"""The exact rules read a free rewrite, and still refuse a change of fact where that is exact."""

import pytest

from voicebake.domain import Access, Kind, Subject, errors_in

CULTURE = "van-maanens-star"
FILE = f"cultures/{CULTURE}.yaml"


def errors(project, base, take, **special):
    kind = Kind.BEHAVIOR if base[0].islower() else Kind.DIALOGUE
    return [
        finding.code for finding in errors_in(project.rulebook.findings(Subject(CULTURE, kind, base, **special), take))
    ]


@pytest.mark.parametrize(
    ("base", "take"),
    [
        ("copies the totals into a book", "copies the totals into a book, figure by figure"),
        ("I checked the totals.", "Went through the totals, figure by figure."),
        ("The drill is barely used.", "That drill has hardly seen service."),
        ("cuts the rope", "cuts the rope in one stroke"),
        ("Come whenever you like.", "Come as often as you like."),
        ("The lift is broken.", "Alas, the lift is broken."),
        ("The fair starts today.", "'Tis today the fair begins."),
        ("The strap is too short.", "Strap's not long enough."),
        ("oils a hinge", "oils a hinge with no wasted motion"),
        ("You may use the cart.", "Cart's yours to use."),
        ("Declare the cargo before you unload it.", "Declare the cargo first, and unload after."),
        ("I have nothing to sell you.", "You'll buy nothing off me."),
        ("Sign today and they go free.", "The position is this: sign today, and they go free."),
        ("The code is 0451.", "Code's zero four five one."),
        ("Go to the third dock.", "Go to dock three."),
        ("Third time this week.", "Three times this week."),
        ("Now press 4, then 7.", "Now press 7 after 4."),
        ("Meet me at 09:00.", "Meet me at nine."),
        ("I saw the cart leave.", "Saw the cart leave."),
        ("Few people know.", "Only a few people know."),
    ],
)
def test_free_english_passes(sample, base, take):
    assert errors(sample, base, take) == []


@pytest.mark.parametrize(
    ("base", "take", "code"),
    [
        ("The locker is 007.", "Locker's 7.", "entity.number"),
        ("The locker is 007.", "Locker's seven.", "entity.number"),
        ("Open the fourth hatch.", "Open four hatches.", "entity.number"),
        ("Bring 2 crates.", "Bring the 2nd crate.", "entity.number"),
        ("The combination is 8-4-6.", "Combination's 6-4-8.", "entity.number"),
        ("Ring five, then two.", "Ring two, then five.", "entity.number"),
        ("It takes between one and three days.", "Takes three days.", "entity.number"),
        ("She told me the bay is shut.", "Told me the bay's shut.", "epistemic.source"),
        ("The cook saw the cart leave.", "Saw the cart leave.", "epistemic.source"),
        ("The bay is clear. Bring the lamp.", "Bay's clear.", "meaning.sentence"),
        (
            "Your parcel is on the shelf. I need to go.",
            "That parcel of yours sits on the shelf.",
            "meaning.sentence",
        ),
        ("We sold the cart.", "Sold the cart.", "meaning.person"),
        ("Few traders come here.", "A few traders come here.", "meaning.amount"),
        ("There is a little water left.", "There's little water left.", "meaning.amount"),
        ("No, stop the belt.", "No stop the belt.", "meaning.pause"),
        ("No rats are left.", "No. Rats are left.", "meaning.pause"),
        ("We should leave, Orla.", "We should leave Orla.", "meaning.pause"),
        ("The hatch is not locked, so push it.", "That hatch is locked, so give it a shove.", "epistemic.negation"),
    ],
)
def test_an_exact_change_of_fact_is_refused(sample, base, take, code):
    assert code in errors(sample, base, take)


def test_a_culture_declares_its_own_negations(studio):
    base, take = "There is nothing left, and I do not care.", "There's nowt left, and I dinnae care."
    assert errors(studio.project(), base, take) == ["epistemic.negation"]
    studio.edit(FILE, "contractions: true", "contractions: true\nnegations: {nowt: nothing, dinnae: do not}")
    assert errors(studio.project(), base, take) == []
    assert errors(studio.project(), "I care.", "I dinnae care.") == ["epistemic.negation"]


def with_example(studio, base, voiced):
    studio.edit(FILE, "examples:\n", f"examples:\n  - {{base: '{base}', voiced: '{voiced}'}}\n")
    return studio.project()


def test_length_follows_the_cultures_examples(studio):
    base, take = (
        "The shop is shut today.",
        "Let it be known to all who pass this way that the shop stands shut for the whole of today.",
    )
    assert errors(studio.project(), base, take) == ["form.length"]
    assert (
        errors(
            with_example(studio, "The gate is open.", "Let all who come this way know that the gate stands open."),
            base,
            take,
        )
        == []
    )


def test_a_tone_or_a_comparison_in_the_examples_is_the_cultures_own(studio):
    base, take = "The lift is slow.", "Be advised, the lift is slow as a barge."
    assert errors(studio.project(), base, take, access=Access.PEER) == ["lore.banter", "register.tone"]
    project = with_example(studio, "The gate is shut.", "The gate is hereby shut like a fist.")
    assert errors(project, base, take, access=Access.PEER) == []


def test_a_behavior_never_reads_as_one_of_the_projects_own_tells(studio):
    base, take = "wipes the counter", "wipes the counter, tapping it with a ring"
    assert errors(studio.project(), base, take) == []
    studio.edit("zones/yard.yaml", "checks surroundings repeatedly", "taps a ring")
    assert errors(studio.project(), base, take) == ["tell.false"]
    assert errors(studio.project(), "taps a ring on the counter", "raps and taps a ring on the counter") == []
    (studio.root / "pairs.jsonl").write_text(f'{{"kind": "behavior", "base": "{base}", "candidate": "{take}"}}')
    assert "tell_behaviors" in studio("check", "pairs.jsonl", "--culture", CULTURE, code=1).out
