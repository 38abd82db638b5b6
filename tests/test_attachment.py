import pytest

from voicebake.domain import Kind, Subject

CULTURE = "van-maanens-star"


def codes(project, base, text):
    return {finding.code for finding in project.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, base), text)}


@pytest.mark.parametrize(
    ("code", "base", "sound", "faulty"),
    [
        ("person", "You broke the lamp.", "Broke the lamp, you did.", "Broke the lamp."),
        ("person", "They have locked the gate.", "They've locked the gate.", "Locked the gate."),
        ("person", "Your pass expired on Monday.", "Your pass expired Monday.", "Pass expired Monday."),
        ("person", "The boys lost their keys.", "Boys lost their keys.", "Boys lost keys."),
        (
            "attachment",
            "The lift is broken. I heard the foreman cut the cable.",
            "Lift's broken. Foreman cut the cable, I heard.",
            "Lift's broken, I heard. Foreman cut the cable.",
        ),
        (
            "attachment",
            "Stay off the ramp until the paint has dried.",
            "Stay off the ramp. Until the paint's dried.",
            "Stay until the paint's dried. Off the ramp.",
        ),
    ],
)
def test_words_that_come_apart_are_doubted(sample, code, base, sound, faulty):
    assert f"meaning.{code}" in codes(sample, base, faulty) - codes(sample, base, sound)


@pytest.mark.parametrize(
    ("base", "text"),
    [
        ("I broke the lamp.", "Broke the lamp."),
        ("My knees hurt.", "Knees hurt."),
        ("Have you seen the cat?", "Seen the cat?"),
        ("If you want work, ask at the dock.", "Want work? Ask at the dock."),
        ("The clerk left, and she took the ledger.", "Clerk left. Took the ledger."),
    ],
)
def test_what_goes_without_saying_may_be_dropped(sample, base, text):
    assert not codes(sample, base, text) & {"meaning.person", "meaning.attachment"}


@pytest.mark.parametrize(
    ("base", "text", "is_doubted"),
    [
        ("The pump was broken.", "Pump's broken.", True),
        ("The doors are not locked.", "Doors weren't locked.", True),
        ("She was a pilot.", "She's a pilot.", True),
        ("Was it in the shed?", "Is it in the shed?", True),
        ("The pump was repaired.", "Pump's been repaired.", False),
        ("The pump was repaired.", "Pump got repaired.", False),
        ("It was cold, and it is cold still.", "Was cold. It's cold still.", False),
        ("The driver's mate was drunk.", "Driver's mate was drunk.", False),
    ],
)
def test_a_state_keeps_its_tense(sample, base, text, is_doubted):
    assert ("meaning.tense" in codes(sample, base, text)) == is_doubted


@pytest.mark.parametrize(
    ("base", "text", "is_doubted"),
    [
        # "Only" keeps what it limits.
        ("A dog only barks when it is hungry.", "Only a dog barks when it's hungry.", True),
        ("A dog only barks when it is hungry.", "Dog barks only when it's hungry.", False),
        ("It is sold by request only.", "Only by request, it's sold.", False),
        ("I only own thirty.", "Only own thirty.", False),
        # A stage direction is not spoken.
        ("(sighs) It is late.", "Sighs, it's late.", True),
        ("It is late. (She yawns.) Go home.", "It's late. She yawns. Go home.", True),
        ("(sighs) It is late.", "(sighs) It's late.", False),
        ("Use the lift (the old one).", "Use the lift. The old one.", False),
        # A clause stays with its claim.
        ("I hide when the bell rings. The dogs bark.", "I hide. When the bell rings, dogs bark.", True),
        ("The pump leaks. If it rains, the cellar floods.", "Pump leaks if it rains. Cellar floods.", True),
        ("He left because the pay was late. She stayed.", "He left. Because the pay was late, she stayed.", True),
        ("I hide when the bell rings. The dogs bark.", "When the bell rings, I hide. Dogs bark.", False),
        ("The pump leaks. If it rains, the cellar floods.", "Pump leaks. Cellar floods if it rains.", False),
        # A describing word stays on its side of a possessive.
        ("That is the old miller's dog.", "That's the miller's old dog.", True),
        ("I found the captain's drunk brother.", "Found the drunk captain's brother.", True),
        ("I found the old captain's old boots.", "Found the old captain's old boots.", False),
        ("That is the old miller's dog.", "Old miller's dog, that.", False),
    ],
)
def test_words_stay_with_what_they_were_said_of(sample, base, text, is_doubted):
    assert ("meaning.attachment" in codes(sample, base, text)) == is_doubted
