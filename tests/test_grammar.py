import pytest

from voicebake.domain import Kind, Subject

CULTURE = "van-maanens-star"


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


@pytest.mark.parametrize(
    ("kind", "base", "take", "is_refused"),
    [
        (Kind.DIALOGUE, "I am not ready.", "I ain't ready.", False),
        (Kind.DIALOGUE, "You are not ready.", "You ain't ready.", False),
        (Kind.DIALOGUE, "I am not ready.", "I is not ready.", True),
        (Kind.BEHAVIOR, "stirs the pot", "stirs the pot now and then", False),
        (Kind.BEHAVIOR, "stirs the pot", "stirs the pot a good while", False),
        (Kind.BEHAVIOR, "stirs the pot", "stirs the pot and then", True),
    ],
)
def test_dialect_and_idiom_are_no_slips_of_form(sample, kind, base, take, is_refused):
    findings = sample.rulebook.findings(Subject(CULTURE, kind, base), take)
    assert any(finding.rule == "form" for finding in findings) == is_refused


@pytest.mark.parametrize(("take", "is_refused"), [("then wipes the bar", True), ("wipes the bar down", False)])
def test_a_behavior_follows_nothing(sample, take, is_refused):
    findings = sample.rulebook.findings(Subject(CULTURE, Kind.BEHAVIOR, "wipes the bar"), take)
    assert any(finding.code == "form.kind" for finding in findings) == is_refused
