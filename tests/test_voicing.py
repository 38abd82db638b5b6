import re
from collections import Counter

import pytest

from voicebake.domain import Access, Kind, Subject, Tell
from voicebake.engine.interface import FORBIDDEN, PART_OF_A_CHARACTER
from voicebake.voicing.steered.openers_and_beats import opener_for, with_beat
from voicebake.voicing.steered.steering import Steering
from voicebake.voicing.steered.word_rules import fits_the_grammar
from voicebake.voicing.weights import FAITHFUL, FREE

BASE = "I think the pump is not repaired, because I have not paid {player}."


def pair_of(sample, base, candidate="", culture="van-maanens-star", **special):
    return sample.rulebook.compare(Subject(culture, Kind.DIALOGUE, base, **special), candidate)


@pytest.mark.parametrize("prices", [FAITHFUL, FREE])
@pytest.mark.parametrize(
    ("text", "piece"),
    [
        ("I", " reckon"),
        ("I think the", " holy"),
        ("I think the", " weeky"),
        ("I think the", " pumps"),
        ("I think the pump", "-"),
        ("I think the pump", " '"),
        ("I think the pump", " ain"),
        ("I think the pump", "\n"),
        ("I think the pump", PART_OF_A_CHARACTER),
        ("I think the pump is", " probably"),
        ("I think the pump is not repaired", ""),
        ("I think the pump is not repaired, because I", "'ve"),
    ],
)
def test_known_faults_are_stopped_at_the_sampler(sample, prices, text, piece):
    assert Steering(pair_of(sample, BASE), prices).bias(text, piece) == FORBIDDEN


@pytest.mark.parametrize(
    ("base", "text", "piece"),
    [
        ("It is sitting properly.", "It is sitting properl", "Y"),
        ("Some of it will have to go.", "Some of it will", " gotta"),
        ("Refunds are not issued.", "", "Got "),
        ("Take the crates nearest the door.", "Take the crates", " near the"),
        ("The motor of the tram was warm.", "The", " tram was"),
        ("Are you buying?", "You", "'re"),
        ("None of them has gone.", "None of them", "'s"),
        ('He said "wait", and nobody came.', 'He said "wait", and', ' "'),
        ("The panel above you is loose.", "The panel above you", "'s"),
        ("If so, stay. Stall permits are free.", "If so, stay,", " Stall"),
        ("It is late, and the motor of Tram Six is warm.", "It is late, and", " T"),
        ("Every crate that remained has been tested.", "Every crate", " remained"),
        ("I don't discuss my customers.", "", "Don't"),
        ("Bags travel free.", "Bags", "'"),
        ("The boots will be issued.", "The boots", "'"),
        ("It can wait until this evening.", "It can wait till", " evening"),
        ("The entrance is wet.", "The entrance", "'s"),
        ("The camera has not worked.", "The camera", "'s"),
        ("The boots will be issued.", "The boots", "'ll"),
    ],
)
def test_awkward_speech_is_stopped_at_the_sampler(sample, base, text, piece):
    assert Steering(pair_of(sample, base), FAITHFUL).bias(text, piece) < -2


def test_a_nervous_echo_keeps_its_denial(sample):
    text = "It was counted, and nothing was missing."
    assert with_beat(pair_of(sample, text, text, tell=Tell.NERVOUS), 0) == f"{text} Nothing was missing, I mean."


@pytest.mark.parametrize("pieces", [r" ?\S+", r" ?\w+| ?\S", r" ?\S"], ids=["chunks", "words", "characters"])
@pytest.mark.parametrize("opening", ["", "Look,"])
@pytest.mark.parametrize(
    "base",
    [
        BASE,
        'The [b]café[/b] - Bay 4.5 - isn’t "open"... is it?',
        "A 10% cut; well-paid, no!",
        "From 09:00 to 11:30 it costs 1,250.50, or 3/4 of that.",
        "The workers' hall is at O'Dell's, by Lift B-12 (the old one).",
        "Dr. Vey paid $40 at 6 p.m. for No. 7 & the 2nd one.",
        "Hello, ${{name}}: take %s to <name_g> and { $site }.",
    ],
)
def test_a_take_can_always_reach_the_end_of_its_base(sample, pieces, opening, base):
    guide, text = Steering(pair_of(sample, base), FAITHFUL, opening), opening
    for piece in re.findall(pieces, f" {base}" if opening else base):
        assert guide.bias(text, piece) > FORBIDDEN, (text, piece)
        text += piece
    assert guide.bias(text, "") > FORBIDDEN


def test_each_culture_pulls_its_own_way(sample):
    station, uplands = (
        Steering(pair_of(sample, BASE, culture=c), FAITHFUL) for c in ("van-maanens-star", "kessen-uplands")
    )
    assert station.bias("I think the pump", "'s") > 0
    assert uplands.bias("I think the pump", "'s") == FORBIDDEN
    assert station.bias("I think the pump is not", " fixed") > 0 < uplands.bias("I think the pump is not", " mended")


@pytest.mark.parametrize("tell", [tell for tell in Tell if tell is not Tell.ANGRY])
def test_a_tell_gets_a_beat_that_passes_the_checks(sample, tell):
    pair = pair_of(
        sample, "I was home before the inspection.", "I was home before the inspection.", tell=tell, access=Access.PEER
    )
    for seed in range(3):
        text = with_beat(pair, seed)
        assert text.startswith(pair.subject.base + " ")
        assert sample.rulebook.findings(pair.subject, text) == ()


def test_no_opener_is_on_more_than_a_fifth_of_an_npcs_lines(sample):
    entries = [e for e in sample.catalogue.all_entries if not e.passthrough and e.line.kind is Kind.DIALOGUE]
    used = Counter(
        (e.npc, opener_for(e, sample.rulebook.compare(e.subject, ""), 0)) for e in entries if e.line.affect == "neutral"
    )
    lines = Counter(e.npc for e in sample.catalogue.all_entries if e.line.kind is Kind.DIALOGUE)
    assert len({opener for _, opener in used}) >= 6
    assert all(count <= lines[npc] / 5 + 1e-9 for (npc, opener), count in used.items() if opener)


@pytest.mark.parametrize(("base", "wording"), [("It has arrived.", "came"), ("It is a strange smell.", "odd")])
def test_a_swap_that_would_break_the_grammar_is_not_offered(sample, base, wording):
    side = pair_of(sample, base).base
    word = next(word for word in side.words if word.is_content)
    assert not fits_the_grammar(side, [word], wording)
    assert fits_the_grammar(side, [word], "turned" if wording == "came" else "funny")
