import pytest

from voicebake.domain import Kind, Signals, Subject, Tell
from voicebake.guards.guards import Guards, Ruling
from voicebake.voicing.ranking import candidate_of
from voicebake.voicing.recast.awkwardness import evidence
from voicebake.voicing.recast.strategy import POLICY

CULTURE = "van-maanens-star"
PUMP = "I repaired the pumps yesterday."


def signs(sample, base, take, tell=None):
    pair = sample.rulebook.compare(Subject(CULTURE, Kind.DIALOGUE, base, tell=tell), take)
    return {name for name, value in evidence(Ruling(pair, Signals(), ())).items() if value}


@pytest.mark.parametrize(
    ("take", "tell", "sign"),
    [
        ("Repaired the pumps yesterday. The pumps.", None, "repeats"),
        ("I repaired the pumps yesterday. You repaired the pumps?", Tell.FRIENDLY, "asks what it said"),
        ("Repaired the pumps yesterday, I did.", None, "strands a word"),
        ("The pumps I repaired yesterday.", None, "fronts an object"),
        ("I repaired the pump yesterday.", None, "changes a word's form"),
        ("So then I repaired the pumps yesterday.", None, "adds small words"),
        ("Yesterday, I repaired the pumps.", None, "jumps back"),
    ],
)
def test_each_sign_is_seen(sample, take, tell, sign):
    assert sign in signs(sample, PUMP, take, tell)


@pytest.mark.parametrize(
    ("base", "take", "tell"),
    [
        (PUMP, "Fixed the pumps yesterday.", None),
        (PUMP, "I repaired... I repaired the pumps yesterday.", Tell.NERVOUS),
        ("I do not know where it is.", "Don't know where it is.", None),
    ],
)
def test_a_plain_recast_shows_only_what_it_did(sample, base, take, tell):
    assert signs(sample, base, take, tell) <= ({"adds small words"} if tell else set())


def test_a_clumsy_recast_may_not_be_served(sample):
    def is_servable(text):
        ruling = Guards(sample.rulebook).examine(Subject(CULTURE, Kind.DIALOGUE, PUMP), text, Signals(surprise=0.5))
        return candidate_of(ruling, 1, "recast", POLICY).is_servable

    assert [
        is_servable(text) for text in ("I fixed the pumps yesterday.", "The pumps I repaired yesterday, I did.")
    ] == [True, False]


@pytest.mark.parametrize(("take", "is_refused"), [("You ought wait.", True), ("You ought to wait.", False)])
def test_ought_needs_its_to(sample, take, is_refused):
    findings = sample.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, "You should wait."), take)
    assert any(finding.code == "form.grammar" for finding in findings) == is_refused


@pytest.mark.parametrize(
    ("base", "slip", "sound"),
    [
        ("Is it late, or is it early?", "Is it late, or's early?", "Late, or is it early?"),
        ("Do you have a pass?", "Do you've got a pass?", "You've got a pass?"),
        ("Do you have a pass?", "Do you've a pass?", "Do you have a pass, then?"),
        ("It is on an unused shelf.", "It's on a unused shelf.", "It's on an unused shelf."),
        ("It is a useful tool.", "It's an useful tool.", "It's a useful tool."),
    ],
)
def test_slips_of_contraction_and_article_are_refused(sample, base, slip, sound):
    def codes(take):
        return {finding.code for finding in sample.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, base), take)}

    assert ("form.grammar" in codes(slip), "form.grammar" in codes(sound)) == (True, False)


def test_an_order_keeps_its_verb_before_its_object(sample):
    order = "Put out that lamp before you leave."
    assert "shuffles an order" in signs(sample, order, "That lamp, put out before you leave.")
    assert "shuffles an order" not in signs(sample, order, "Before you leave, put out that lamp.")


@pytest.mark.parametrize(("take", "is_refused"), [("then wipes the bar", True), ("wipes the bar down", False)])
def test_a_behavior_follows_nothing(sample, take, is_refused):
    findings = sample.rulebook.findings(Subject(CULTURE, Kind.BEHAVIOR, "wipes the bar"), take)
    assert any(finding.code == "form.kind" for finding in findings) == is_refused
