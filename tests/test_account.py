# ruff: noqa: E501 (a table reads best with one sample on each line)
import pytest

from training import corpus
from voicebake.domain import Kind, Subject, Tell
from voicebake.language.lexicon import SHARED_SWAPS

CULTURE = "van-maanens-star"


def unaccounted(project, base, text, culture=CULTURE, kind=Kind.DIALOGUE):
    balance = project.rulebook.compare(Subject(culture, kind, base), text).balance
    return [word.text for word in balance.lost], [word.text for word in balance.added]


@pytest.mark.parametrize(
    ("base", "text"),
    [
        ("Your permit will be revoked if the stall is left unattended again.", "Stall's left unattended again? You lose your permit."),
        ("The safe is usually empty on Fridays, because the wages have gone out.", "Fridays, the safe's usually empty. Wages have gone out."),
        ("The fire began in the paint store, and it was probably accidental.", "Fire started in the paint store. Accident, probably."),
        ("The rent increased.", "Rent went up."),
        ("Every visitor must sign.", "Every visitor has to sign."),
        ("If you want work, ask at the office.", "You want work, ask at the office."),
        ("If you pay, you can enter.", "Pay and you can go in."),
    ],
)  # fmt: skip
def test_a_recast_passes_the_rules_and_the_account(sample, base, text):
    assert sample.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, base), text) == ()


@pytest.mark.parametrize(
    ("base", "text", "lost", "added"),
    [
        ("He ran toward the gate.", "He ran to the gate.", ["toward"], []),
        ("The parcel is for the cook.", "Parcel's from the cook.", ["for"], ["from"]),
        ("Only the crew may enter.", "Crew may enter.", ["only"], []),
        ("I cannot open it.", "I won't open it.", ["can"], ["will"]),
        ("Water consumption has doubled.", "Water's doubled.", ["consumption"], []),
        ("Leave if the bell rings.", "Leave. Bell rings.", ["if"], []),
        ("If you have a pass, go in.", "You have a pass, go in.", ["if"], []),
        ("The lift is slow.", "Lift's slow again.", [], ["again"]),
    ],
)
def test_a_word_that_carries_a_fact_is_named(sample, base, text, lost, added):
    assert unaccounted(sample, base, text) == (lost, added)


@pytest.mark.parametrize(
    ("tell", "question", "is_sound"),
    [
        (Tell.FRIENDLY, "Ten suit you?", True),
        (Tell.FRIENDLY, "You know the way?", True),
        (Tell.FRIENDLY, "You know the cook?", False),
        (Tell.FRIENDLY, "Want a free meal?", False),
        (None, "Ten suit you?", False),
    ],
)
def test_only_a_friendly_line_may_close_on_a_question_and_it_tells_nothing(sample, tell, question, is_sound):
    subject = Subject(CULTURE, Kind.DIALOGUE, "The canteen is open until ten.", tell=tell)
    assert (sample.rulebook.findings(subject, f"Canteen's open till ten. {question}") == ()) == is_sound


def test_a_swap_has_a_direction_and_a_part_of_speech(sample):
    assert unaccounted(sample, "They purchased the lamp.", "They bought the lamp.") == ([], [])
    assert unaccounted(sample, "They got the lamp.", "They purchased the lamp.") == ([], ["purchased"])
    assert unaccounted(sample, "The permit is here.", "The allow is here.") == (["permit"], ["allow"])


def test_the_swaps_in_a_cultures_examples_join_its_lexicon_alone(studio):
    base, text = "Who took the lamp?", "Who took the glim?"
    assert unaccounted(studio.project(), base, text) == (["lamp"], ["glim"])
    example = "  - {base: The lamp is out., voiced: The glim's out.}\n"
    studio.edit(f"cultures/{CULTURE}.yaml", "examples:\n", f"examples:\n{example}")
    assert unaccounted(studio.project(), base, text) == ([], [])
    assert unaccounted(studio.project(), base, text, "kessen-uplands") == (["lamp"], ["glim"])


def test_a_cultures_own_word_is_no_invented_name_when_it_opens_a_sentence(studio):
    subject = Subject(CULTURE, Kind.DIALOGUE, "The food is cold.")
    assert "entity.invented" in [f.code for f in studio.project().rulebook.findings(subject, "Scran's cold.")]
    studio.edit(f"cultures/{CULTURE}.yaml", "\ndiction:\n", "\ndiction:\n  food: [scran]\n")
    assert studio.project().rulebook.findings(subject, "Scran's cold.") == ()


def test_the_shared_lexicon_is_well_formed():
    rows = [line.split("\t") for line in SHARED_SWAPS.read_text("utf-8").splitlines()]
    assert {part for part, _, _ in rows} == {"verb", "noun", "adj", "adv", "other"}
    assert len({(part, head) for part, head, _ in rows}) == len(rows) > 2000


def test_the_adapter_is_taught_only_what_the_account_accepts():
    project = corpus.project()
    rows = [row for file in sorted((corpus.FOLDER / "voice").glob("*.tsv")) for row in corpus.rows(file)[::10]]
    balances = {r["voiced"]: project.rulebook.compare(corpus.entry_of(r).subject, r["voiced"]).balance for r in rows}
    assert [text for text, balance in balances.items() if balance.lost or balance.added] == []


@pytest.mark.parametrize("folder", ["measure", "replay"])
def test_nothing_that_is_measured_is_trained_on(tmp_path, folder):
    sources = corpus.FOLDER / folder
    project = corpus.scratch_project(tmp_path, sources.glob("zones/*.yaml"), sources.glob("cultures/*.yaml"))
    measured = {entry.line.text for entry in project.catalogue.all_entries}
    rows = [row for file in corpus.FOLDER.glob("*/*.tsv") for row in corpus.rows(file) if "base" in row]
    held_out = {file.stem for file in sources.glob("cultures/*.yaml")}
    assert [row["base"] for row in rows if row["culture"] in held_out or row["base"] in measured] == []
