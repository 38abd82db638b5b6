# ruff: noqa: E501 (a table reads best with one sample on each line)
import json
import re
import time

import pytest

from tests.support.studio import DATA, FREIGHT, REPOSITORY
from voicebake.checks.check import BEHAVIORS, DIALOGUE
from voicebake.checks.listed import CHECKS
from voicebake.domain import Access, Affect, Kind, Severity, Signals, Subject, Tell, errors_in
from voicebake.evaluation.pairs import read_pairs
from voicebake.guards.rulebook import known_codes
from voicebake.models.judge import SHIPPED_JUDGE

CULTURE = "van-maanens-star"
LIFT = "The lift is broken."
BEHAVIOR = {"kind": Kind.BEHAVIOR}
HIGH = {"affect": Affect.HIGH}

# code: base, a candidate that has the finding, one that has none, and what is special about the line
SAMPLES = {
    "epistemic.lost": ("I think the lift is broken.", "Lift's broken.", "Think the lift's broken.", {}),
    "epistemic.added": (LIFT, "Lift's probably broken.", "Lift's broken.", {}),
    "epistemic.force": ("It might rain.", "It'll probably rain.", "Might rain.", {}),
    "epistemic.swap": ("I think it is late.", "I reckon it's late.", "I think it's late.", {}),
    "epistemic.source": ("I saw the cart leave.", "They saw the cart leave.", "Saw the cart leave.", {}),
    "epistemic.negation": ("The seal is not new.", "Seal's new.", "Seal isn't new.", {}),
    "entity.placeholder": ("It costs {gold} coins.", "It costs {coins} coins.", "Costs {gold} coins.", {}),
    "entity.name": ("The tram goes to Tanner Bridge.", "Tram goes to the bridge.", "Tram goes to Tanner Bridge.", {}),
    "entity.term": ("Go to freight staging.", "Go to staging.", "Head to freight staging.", {"glossary": ("freight staging",)}),
    "entity.number": ("It costs fifteen credits.", "Costs fifty credits.", "Costs 15 credits.", {}),
    "entity.invented": ("Ask the clerk.", "Ask Marrow, the clerk.", "Look, ask the clerk.", {}),
    "meaning.reversed": ("The price went up.", "Price went down.", "Price went up.", {}),
    "meaning.relation": ("It shuts before dark.", "It shuts after dark.", "Shuts before dark.", {}),
    "meaning.amount": ("Some of the crates are wet.", "All of the crates are wet.", "Some of the crates are wet.", {}),
    "meaning.obligation": ("You must sign here.", "You can sign here.", "You have to sign here.", {}),
    "meaning.order": ("I lock the gate at night.", "Lock the gate at night.", "Look, I lock the gate at night.", {}),
    "meaning.question": ("Is the lift broken?", "The lift's broken.", "Lift's broken, is it?", {}),
    "meaning.person": ("She paid the fine.", "Paid the fine.", "She's paid the fine.", {}),
    "meaning.sentence": ("The lift is broken. I must go.", "Lift's broken.", "Lift's broken. Gotta move.", {}),
    "meaning.pause": ("No, go in.", "No go in.", "No. Go in.", {}),
    "tell.false": ("counts the crates", "counts the crates with exaggerated calm", "tallies the crates", BEHAVIOR),
    "meaning.tense": ("The driver was drunk.", "Driver's drunk.", "Driver was drunk.", {}),
    "meaning.attachment": ("I think the lift is broken. The stairs are open.", "Lift's broken. Stairs are open, I think.", "Lift's broken, I think. Stairs are open.", {}),
    "meaning.dropped": ("The lift is broken, so use the north stairs.", "Lift's broken.", "Lift's broken, so use the north stairs.", {}),
    "meaning.added": (LIFT, "Lift's broken, and the cable snapped overnight.", "Look, the lift's broken.", {}),
    "meaning.reworded": ("The soup is thin.", "Soup's watery.", "Soup's thin.", {}),
    "lore.term": ("There is a major leak.", "There's a major leak, sergeant.", "There's a major leak.", {}),
    "lore.banter": ("The lift is slow.", "Lift's slow like a tired barge.", "Lift's slow.", {}),
    "oath.misplaced": (LIFT, "Void take it, the lift's broken.", "Lift's broken.", {}),
    "oath.invented": ("The hose has split!", "By the stars, the hose has split!", "Stars, the hose has split!", HIGH),
    "register.address": ("Show your pass.", "Show your pass, sir.", "Right, show your pass.", {}),
    "register.tone": ("Move along.", "Please move along.", "Move along.", {"access": Access.HOSTILE}),
    "register.lost": ("I have logged the fault.", "I've noted the fault.", "I've logged the fault.", {"access": Access.AUTHORITY}),
    "register.contraction": ("It is late.", "It's late.", "It is late, neighbour.", {"culture": "kessen-uplands"}),
    "tell.named": (LIFT, "Lift's broken. I'm nervous.", "Lift's broken. Broken, yeah.", {"tell": Tell.NERVOUS}),
    "tell.longer": (LIFT, "The lift is broken, the lift is.", "Lift's broken.", {"tell": Tell.ANGRY}),
    "tell.padding": (LIFT, "Well, lift's broken.", "Lift's broken.", {"tell": Tell.ANGRY}),
    "tell.question": (LIFT, "Lift's broken. Why do you ask?", "Lift's broken. That's all.", {"tell": Tell.GUARDED}),
    "tell.invitation": (LIFT, "Lift's broken. Let me know.", "Lift's broken.", {"tell": Tell.GUARDED}),
    "tell.volunteered": (LIFT, "Lift's broken. The night crew cut the cable.", "Lift's broken.", {"tell": Tell.GUARDED}),
    "tell.explained": (LIFT, "Lift's broken. Gotta go meet the inspector.", "Lift's broken. Gotta move.", {"tell": Tell.ROUTINE_DEVIATION}),
    "tell.dramatic": (LIFT, "The lift! It's broken!", "Lift's broken.", {"tell": Tell.NERVOUS}),
    "tell.sentimental": (LIFT, "Lift's broken, sweetheart.", "Lift's broken. Take it easy.", {"tell": Tell.FRIENDLY, "access": Access.PEER}),
    "form.empty": (LIFT, "", "Lift's broken.", {}),
    "form.lines": (LIFT, "Lift's\nbroken.", "Lift's broken.", {}),
    "form.markup": ("The [b]lift[/b] is broken.", "The [b]lift[/b] is *broken*.", "The [b]lift[/b] is busted.", {}),
    "form.direction": (LIFT, "(sighs) Lift's broken.", "Lift's broken.", {}),
    "form.options": (LIFT, "Lift's broken. / Lift's busted.", "Lift's busted.", {}),
    "form.label": (LIFT, "Line: Lift's broken.", "Lift's broken.", {}),
    "form.quoted": (LIFT, '"Lift\'s broken."', "Lift’s broken.", {}),
    "form.commentary": (LIFT, "Here's the line, lift's broken.", "Lift's broken.", {}),
    "form.length": ("Wait.", "Wait and wait, wait right along and keep on waiting.", "Look, wait.", {}),
    "form.max-length": (LIFT, "Look, lift's broken.", "Lift's broken.", {"max_length": 14}),
    "form.cut-off": ("The lift is by the gate.", "Lift's by the", "Lift's by the gate.", {}),
    "form.repetition": (LIFT, "The lift is broken. The lift is broken.", "Lift's broken.", {}),
    "form.kind": ("checks a manifest", "I check a manifest", "looks over a manifest", BEHAVIOR),
    "form.grammar": ("Nobody replaces the seal.", "Nobody replace the seal.", "Nobody swaps the seal.", {}),
}  # fmt: skip
FROM_SIGNALS = {
    "meaning.entailment": Signals(entailment=(0.001, 0.001), judge=SHIPPED_JUDGE.identity),
    "form.fluency": Signals(surprise=4.0),
}


def judge(sample, base, candidate, signals=None, **special):
    return sample.rulebook.findings(
        Subject(**{"culture": CULTURE, "kind": Kind.DIALOGUE, "base": base} | special), candidate, signals
    )


def test_the_docs_list_every_check_as_it_declares_itself():
    def row(check):
        kinds = {DIALOGUE: "dialogue", BEHAVIORS: "behaviors"}.get(check.kinds, "both")
        return f"| `{check.code}` | {check.severity} | {kinds} | {check.description} |"

    listed = re.findall(r"^\| `\w+\.[\w-]+` .*", (REPOSITORY / "docs/checks.md").read_text("utf-8"), re.M)
    assert listed == [row(CHECKS[code]) for code in sorted(CHECKS)]


def test_a_note_is_shown_and_counts_for_nothing(studio, engine):
    engine.write = lambda base, _: base.replace("I think", "I reckon")
    studio.edit("voicebake.toml", '"epistemic.swap" = "warning"', '"epistemic.swap" = "off"')
    studio.bake()
    silent = studio.line(FREIGHT)
    studio.edit("voicebake.toml", '"epistemic.swap" = "off"', '"epistemic.swap" = "note"')
    assert studio.line(FREIGHT) == silent
    assert "note epistemic.swap" in studio("show", silent["key"]).out


def test_every_check_has_samples():
    assert {*SAMPLES, *FROM_SIGNALS} == {code for code in known_codes() if "." in code}


@pytest.mark.parametrize("code", SAMPLES)
def test_each_check_fails_one_sample_and_passes_another(sample, code):
    base, bad, good, special = SAMPLES[code]
    (finding, *_) = [finding for finding in judge(sample, base, bad, **special) if finding.code == code]
    assert 0 <= finding.span.start <= finding.span.end <= len(base if finding.span.side == "base" else bad)
    assert judge(sample, base, good, **special) == ()


@pytest.mark.parametrize(
    ("base", "candidate", "tell", "repeats"),
    [
        ("I do not know who has the gauge.", "I do not know who has the gauge. I do not know who has the gauge.", None, True),
        ("He will be at the dock.", "He will be at the dock, he will be at the dock.", None, True),
        ("It is not mine.", "It's not mine. It's not mine.", None, True),
        ("It is not mine.", "It's not mine. It's not mine.", Tell.NERVOUS, False),
        ("It is not mine. It is not mine.", "It's not mine. It's not mine.", None, False),
        ("It is broken. It is broken.", "It is busted. It is busted.", None, False),
        ("It is on the left, and that is on the right.", "It is on the left, and it is on the right.", None, False),
    ],
)  # fmt: skip
def test_small_words_are_a_repetition_in_a_long_run_or_a_whole_sentence(sample, base, candidate, tell, repeats):
    assert ("form.repetition" in [finding.code for finding in judge(sample, base, candidate, tell=tell)]) == repeats


@pytest.mark.parametrize("code", FROM_SIGNALS)
def test_what_models_say_is_judged_too(sample, code):
    assert [finding.code for finding in errors_in(judge(sample, LIFT, "Lift's broken.", FROM_SIGNALS[code]))] == [code]


@pytest.mark.parametrize(
    ("base", "candidate", "special", "passes"),
    [
        ("Use the blade on the shelf.", "Use the saw on the shelf.", {}, True),
        ("The guard left.", "I saw the guard leave.", {}, False),
        ("It was packed according to the rules.", "It was packed by the rules.", {}, True),
        ("I did not open it.", "Didn't open it. Didn't open it, I mean.", {"tell": Tell.NERVOUS}, True),
        ("I did not open it. I sold it.", "Didn't open it. Didn't sell it.", {"tell": Tell.NERVOUS}, False),
        ("The pump never fails.", "Pump hardly ever fails.", {}, False),
        ("The glue needs a day before it is set.", "Glue needs a day to set.", {}, True),
        ("takes most of the bench", "hogs most of the bench", BEHAVIOR, True),
        ("nods to the clerk", "salutes the clerk", BEHAVIOR, False),
        ("Some of it will have to go.", "Some of it'll got to go.", {}, False),
        ("Refunds are not issued.", "Right, a refunds are not issued.", {}, False),
        ("The lamp is lit.", "Lamp's lit.", {}, True),
        ("The tram has come.", "Tram's came.", {}, False),
        ("The can was dented.", "The can got dented.", {}, True),
        ("Use the shelf nearest the door.", "Use the shelf near the door.", {}, False),
        ("It is a cheap room.", "It's the cheapest room.", {}, False),
        ("This room is more quiet.", "This room's quieter.", {}, True),
        ("It is sitting properly.", "It's sitting properlY.", {}, False),
        ("McAdam is late.", "McAdam's late.", {}, True),
    ],
)
def test_words_with_two_senses(sample, base, candidate, special, passes):
    assert (not errors_in(judge(sample, base, candidate, **special))) == passes


def test_a_statement_reads_as_an_order_whatever_its_verb_becomes(sample):
    findings = judge(sample, "I don't discuss my customers.", "Don't talk about my customers.")
    assert [finding.code for finding in findings] == ["meaning.order"]


def test_a_cultures_own_form_of_address_breaks_no_tier(studio):
    def codes():
        return [finding.code for finding in judge(studio.project(), LIFT, "Lift's broken, friend.")]

    assert "register.tone" in codes()
    studio.edit(f"cultures/{CULTURE}.yaml", "contractions: true", "contractions: true\naddress: [friend]")
    assert codes() == []


def test_a_finding_points_at_its_words(sample):
    (finding,) = judge(sample, FREIGHT, "The freight was moved before the inspection.")
    assert (finding.message, finding.span) == ("lost the hedge 'I think'", ("base", 0, 7))


@pytest.mark.parametrize("placeholder", ["{player}", "${{name}}", "{ $site }", "<name_g>", "%s", "[b]now[/b]"])
def test_placeholders_survive_exactly(sample, placeholder):
    base = f"It is for {placeholder} today."
    assert judge(sample, base, f"It's for {placeholder} today.") == ()
    for mangled in (placeholder.upper(), placeholder[:-1], f"{placeholder} {placeholder}"):
        assert "entity" in {finding.rule for finding in errors_in(judge(sample, base, f"It's for {mangled} today."))}


def test_a_blocked_word_is_fine_in_the_base_or_in_an_innocent_sense(sample):
    assert judge(sample, "The chapel is closed.", "Chapel's shut.") == ()
    assert not errors_in(judge(sample, "rubs the side of his head", "rubs his temple", **BEHAVIOR))


@pytest.mark.parametrize("unit", ["{", "<a", "[b", "not ", "I think ", "A ", "1 ", "the crate, ", "Go. ", "\u0301"])
def test_hostile_text_takes_time_in_proportion(sample, unit):
    def seconds(length):
        text, started = (unit * length)[:length], time.process_time()
        judge(sample, f"x {text}", f"{text} y")
        return time.process_time() - started

    seconds(100)
    assert seconds(1990) < 24 * min(seconds(250), seconds(249)) + 0.5


GOOD_BUT_REFUSED = "o135 blind-098 blind-174".split()
LEFT_TO_THE_JUDGE = """o037 o049 o064 o086 o096 o142 o147 o187 o076 o097 o193 blind-002 blind-029 blind-034 blind-050
    blind-063 blind-079 blind-085 blind-131 blind-144 blind-155 blind-156 blind-179 blind-184
    blind-187 blind-199 blind-207 blind-211 blind-212""".split()


def test_the_rules_alone_hold_their_ground_on_the_tuning_pairs(sample):
    pairs = read_pairs(DATA / "pairs-tuning.jsonl", sample.rulebook, CULTURE)
    wrong = [
        pair
        for pair in pairs
        if (pair.verdict == "accept") == bool(errors_in(sample.rulebook.findings(pair.subject, pair.candidate)))
    ]
    assert [pair.id for pair in wrong if pair.verdict == "accept"] == GOOD_BUT_REFUSED
    assert [pair.id for pair in wrong if pair.verdict == "reject"] == LEFT_TO_THE_JUDGE


@pytest.mark.model
def test_real_model_outputs_are_judged_as_labelled(real_studio):
    file = DATA / "pairs-model-outputs.jsonl"
    labels = {pair["id"]: pair["verdict"] == "accept" for pair in map(json.loads, file.read_text().splitlines())}
    verdicts = real_studio("check", file, "--culture", CULTURE, "--json", code=1).json
    assert [verdict["id"] for verdict in verdicts if verdict["ok"] != labels[verdict["id"]]] == []


def check(studio, *pairs, code):
    (studio.root / "pairs.jsonl").write_text("\r\n\r\n".join(map(json.dumps, pairs)), "utf-16")
    return studio("check", "pairs.jsonl", "--culture", CULTURE, "--json", code=code)


def test_a_project_sets_severities_and_placeholders(studio):
    swap = {"id": "a", "base": "I think it is late.", "candidate": "I reckon it's late.", "verdict": "reject"}
    custom = {"id": "b", "base": "It is for hero_1 today.", "candidate": "It's for hero_2 today."}
    run = check(studio, swap, custom, code=0)
    assert run.json[0]["findings"][0].items() >= {"rule": "epistemic", "severity": Severity.WARNING}.items()
    assert "entailment model is off" in run.err
    studio.edit("voicebake.toml", '"epistemic.swap" = "warning"', '"epistemic.swap" = "error"')
    studio.edit("voicebake.toml", "placeholders = []", "placeholders = ['hero_\\d']")
    assert [verdict["ok"] for verdict in check(studio, swap, custom, code=1).json] == [False, False]


def test_bad_pairs_are_named_by_line(studio):
    error = check(studio, {"base": "A."}, {"base": "A.", "candidate": "A.", "acess": "peer"}, [], code=2).err
    assert "pairs.jsonl:1:1: error: the field 'candidate' is missing" in error
    assert "pairs.jsonl:3:1: error: unknown field 'acess'" in error
    assert "pairs.jsonl:5:1" in error
