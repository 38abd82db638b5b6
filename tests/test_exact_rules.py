# ruff: noqa: E501 (a table reads best with one sample on each line)
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.studio import DATA
from voicebake.checks import entity, form, markup, numbers
from voicebake.domain import Kind, Subject, Tell, errors_in
from voicebake.language.text import canonical
from voicebake.language.words import split

CULTURE = "van-maanens-star"
CASES = DATA / "exact"
PAIRS = [json.loads(line) for line in (CASES / "exact-pairs.jsonl").read_text("utf-8").splitlines()]
LINES = [
    line if isinstance(line, str) else line["text"]
    for file in sorted(CASES.glob("*.yaml"))
    for line in yaml.safe_load(file.read_text("utf-8"))["npcs"][0]["dialogue"]
]
EXACT_RULES = (
    markup.check_markup, entity.check_names, entity.check_glossary, numbers.check_numbers, numbers.check_signs,
    form.check_intrusions, form.check_completeness, form.check_speech, form.check_behavior,
)  # fmt: skip
PIECES = r"""OK HEY NOT STOP Mara Mara: Dessa's Bay Tuesday Hello Yes Foreman I I-I ha-happened the a is not it and to gate
    crates one One first fifteen hundred 4 4B -40 $20 5km 1½ .5 3/4 % ° < . , ! ? ... — : " ' ( ) * _ & @ # - 🔑 İ ² 桃
    {player} {b} {/b} {w} {} {{ [b] [/b] [/] [name] <i> </i> </> <> <br> %s %d %1 %% \n \C[2] \C[0] \. \ $h -> #tag""".split()
ANY_LINE = st.one_of(
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", " ", "", "\n"])).map("".join), max_size=14).map("".join),
    st.text(max_size=40),
).map(canonical)  # fmt: skip


def exact_findings(sample, base, candidate, kind=Kind.DIALOGUE, **special):
    pair = sample.rulebook.compare(Subject(CULTURE, kind, base, **special), candidate)
    return [finding for rule in EXACT_RULES for finding in rule(pair)]


def errors(sample, base, candidate):
    return errors_in(sample.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, base), candidate))


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["id"])
def test_the_rules_alone_judge_every_exact_pair(sample, pair):
    assert (not errors(sample, pair["base"], pair["candidate"])) == (pair["verdict"] == "accept")


@pytest.mark.parametrize("line", LINES)
def test_an_odd_line_passes_against_itself(sample, line):
    assert not errors(sample, line, line)


@settings(max_examples=400)
@given(line=ANY_LINE, kind=st.sampled_from(Kind))
def test_no_exact_rule_faults_a_line_against_itself(sample, line, kind):
    assert exact_findings(sample, line, line, kind) == []


@settings(max_examples=200)
@given(line=ANY_LINE)
def test_any_line_passes_against_itself(sample, line):
    assert not errors(sample, line, line)


@settings(max_examples=200)
@given(base=ANY_LINE, data=st.data())
def test_any_reordering_gets_a_verdict_that_points_into_the_text(sample, base, data):
    candidate = canonical(" ".join(data.draw(st.permutations(base.split(" ")))))
    for finding in exact_findings(sample, base, candidate):
        assert 0 <= finding.span.start <= finding.span.end <= len(base if finding.span.side == "base" else candidate)


@pytest.mark.parametrize(
    ("written", "same", "different"),
    [
        ("-40", "minus forty", "+40"), ("−5", "-5", "5"), ("minus five", "five below zero", "five"), ("$20", "twenty dollars", "£20"),
        ("20 €", "€20", "20"), ("-$5", "minus $5", "$5"), ("7.5%", "7.5 percent", "7.5‰"), ("90°", "ninety degrees", "90"),
        ("5km", "5 km", "5 m"), ("5 kg", "five kilos", "5 lb"), ("5MW", "5 megawatts", "5mW"), ("20 m²", "20m²", "20 m"),
        ("<5", "under five", "≤5"), (">= 5", "at least 5", "> 5"), ("~30", "about thirty", "30"), ("50+", "50 or more", "50"),
        ("0.5", ".5", "5"), ("3/4", "3/4", "4/3"), ("½", "½", "¼"), ("x5", "x5", "x6"), ("5-10", "5 to 10", "5 to -10"),
        ("6 pm", "six in the evening", "6 am"), ("{n}%", "{n} percent", "{n}"), ("-{n}", "minus {n}", "{n}"),
        ("$5 or 10%", "10% or $5", "$10 or 5%"), ("-5 or 5", "5 or -5", "-5 or -5"),
    ],
)  # fmt: skip
def test_signs_and_units_are_part_of_the_number(sample, written, same, different):
    base = f"It is {written}, they say."
    assert exact_findings(sample, base, f"They say it's {same}.") == []
    assert "entity.number" in {finding.code for finding in exact_findings(sample, base, f"It's {different}, they say.")}


@pytest.mark.parametrize(
    ("base", "candidate", "tell"),
    [
        ("The fire started in the paint store, and it was probably accidental.", "Fire started in the paint store. Accident, probably.", None),
        ("If the stall is left unattended again, you will lose your permit.", "Stall's left unattended again? You lose your permit.", None),
        ("The lift is slow today.", "The lift? Slow today.", None),
        ("That trunk belongs to a customer.", "It belongs to a, to a customer. That trunk does.", Tell.NERVOUS),
        ("The ticket is fourteen credits.", "Ticket's... uh, fourteen credits.", Tell.ROUTINE_DEVIATION),
        ("He says the gate is shut.", "Gate's shut, he says.", None),
        ("On Tuesday Dessa left.", "Dessa left on Tuesday.", None),
        ("I paid Mara 20 credits.", "20 credits, I paid Mara.", None),
        ("Perhaps Dessa knows.", "Dessa knows, maybe.", None),
        ("Mara: The gate is shut.", "Mara: Gate's shut.", None),
        ("{i}The gate is shut.{/i}", "{i}Gate's shut.{/i}", None),
        (r"It is late\nThe gate is shut", r"It's late\nGate's shut", None),
        ("*sighs* The gate is shut.", "*sighs* Gate's shut.", None),
        ("OK, it is late.", "It's late, okay.", None),
        ("I do NOT want to go.", "I DON'T want to go.", None),
        ("LEAVE MY SHOP IF YOU WILL NOT PAY!", "PAY OR GET OUT OF MY SHOP!", None),
        ("HEY! Get off the track!", "Off the track! HEY!", None),
        ("W-where is D-Dessa?", "Dessa, w-where's she?", None),
    ],
)  # fmt: skip
def test_natural_recasts_pass_the_exact_rules(sample, base, candidate, tell):
    assert exact_findings(sample, base, candidate, tell=tell) == []


@pytest.mark.parametrize(
    ("base", "candidate", "code"),
    [
        ("GO AND ASK DORSEY!", "GO AND ASK HIM!", "entity.name"),
        ("GO AND ASK HIM!", "GO AND ASK DORSEY!", "entity.invented"),
        ("Use the EVA lock.", "Use the lock.", "entity.name"),
        ("Foreman Dorsey left.", "Dorsey left.", "entity.name"),
        ("DO NOT TOUCH THE CRATES!", "Don't touch the crates!", "form.kind"),
        ("OK.", "", "form.empty"),
    ],
)
def test_capitals_still_count(sample, base, candidate, code):
    assert [finding.code for finding in exact_findings(sample, base, candidate)] == [code]


def test_a_stutter_is_one_word(sample):
    spoken = [word.text for word in split("I-I d-d-don't re-read so-so Wh-what")]
    assert spoken == ["i", "do", "not", "re", "read", "so", "so", "what"]
    assert not errors(sample, "I do not know what happened.", "I don't know what ha-happened.")
