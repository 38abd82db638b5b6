# ruff: noqa: E501 (a table reads best with one sample on each line)
import subprocess
import sys
import time

import pytest

from voicebake.checks.markup import check_markup
from voicebake.domain import Kind, Subject
from voicebake.guards.rulebook import Rulebook
from voicebake.language.markup import why_unvoiceable

CULTURE = "van-maanens-star"

# A base, a recast that keeps its markup, and those that break it.
LINES = [
    ("%s owes me %d coins.", "%s? Owes me %d coins.", "%d coins, %s owes me.", "%s owes me d coins."),
    ("I have %d crates and %d barrels.", "Got %d crates. And %d barrels.", "Got %d barrels and %d crates."),
    ("It runs from %s to %s.", "Runs from %s to %s.", "Runs to %s from %s."),
    ("%1$s owes me %2$d coins.", "%2$d coins, %1$s owes me.", "%1$s owes me %d coins."),
    ("It weighs %-8.2lf tons, or %zu sacks.", "Weighs %-8.2lf tons. %zu sacks.", "Weighs %8.2lf tons. %zu sacks."),
    ("{} gave me {:.1f} tons.", "{} gave me {:.1f} tons, see.", "{:.1f} tons, {} gave me."),
    ("%1 has %L2 coins and %n crate(s).", "%L2 coins, %1 has. And %n crate(s).", "%1 has %L2 coins and %n crates."),
    ("Type '{' and it''s open.", "It''s open if you type '{'.", "Type { and it''s open.", "Type '{' and it's open."),
    ("{ -brand } pays { $n } a day.", "{ $n } a day, { -brand } pays.", "{-brand} pays { $n } a day."),
    ("I keep the {b}red key{/b} here.", "The {b}red key{/b}? I keep it here.", "I keep the {b}red{/b} key here.", "I keep the {b}{/b}red key here."),
    ("I {i}do not{/i} know.", "I {i}don't{/i} know.", "I don't {i}know{/i}."),
    ("I do {i}not{/i} know.", "I {i}don't{/i} know.", "{i}I{/i} don't know."),
    ("It was late.{w} The gate was shut.{nw}", "Late, it was.{w} Gate was shut.{nw}", "It was late. The gate{w} was shut.{nw}", "It was late.{nw} Gate was shut.{w}"),
    ("Press [[A] or {{ for [p.names[0]!t].", "For [p.names[0]!t], press [[A] or {{.", "Press [A] or {{ for [p.names[0]!t]."),
    ("Old Mara: The gate is shut. #line:a1", "Old Mara: Gate's shut. #line:a1", "Gate's shut, Old Mara. #line:a1", "Old Mara: Gate's shut. #line:a2"),
    ("It is [wave][shake]cold[/] in there.", "In there? [wave][shake]Cold[/].", "It's [wave][shake]cold in there[/]."),
    ("Go now. <<if $late>>", "Now go. <<if $late>>", "<<if $late>> Go now."),
    ("<> and then I left. -> hall", "<> and I left. -> hall", "And I left. <> -> hall", "<> and I left."),
    ("Take the [b][i]blue[/i][/b] one.", "The [b][i]blue[/i][/b] one. Take it.", "Take the [b][i]blue[/b][/i] one.", "Take the [i][b]blue[/b][/i] one."),
    ("The [b]key[/b] is in the [b]cellars[/b].", "[b]Cellar[/b] has the [b]key[/b].", "The [b]key[/b] is [b]in[/b] the cellars."),
    ("Use [img]res://key.png[/img] here.", "Here, use [img]res://key.png[/img].", "Use [img]res://keys.png[/img] here."),
    ("<i>The lift is broken.</i>", "<i>Look, lift's busted.</i>", "<i>Lift's</i> broken."),
    ("<i>The lift is broken.</i> Take the stairs.", "Take the stairs. <i>Lift's busted.</i>", "Lift's broken. <i>Take the stairs.</i>"),
    ("It costs <#f00>15</color> coins.", "<#f00>Fifteen</color> coins.", "It costs 15 <#f00>coins</color>."),
    ("Run. <color=red>The roof is falling.", "Run. <color=red>Roof's coming down.", "<color=red>Run. Roof's falling."),
    ("Press <sprite=3> at the <Key>gate</>.", "At the <Key>gate</>, press <sprite=3>.", "<Key>Press</> <sprite=3> at the gate."),
    (r"\N[1] has \V[\V[2]]\G in the \C[2]bank\C[0].\^", r"In the \C[2]bank\C[0], \N[1] has \V[\V[2]]\G.\^", r"\N[1] has \V[\V[2]]\G in the \C[0]bank\C[2].\^", r"\N[1] has \V[\V[2]]\G\^ in the \C[2]bank\C[0]."),
    ("It is late.\nThe gate is shut.", "Gate's shut.\nIt's late.", "It's late. The gate\nis shut.", "It's late.\n\nGate's shut."),
    ("The gate by the\nriver is shut.", "It's shut, the gate\nby the river.", "The gate by the river's shut."),
    ("[happy] It is good to see you, @.$h", "[happy] @, good to see you.$h", "Good to see you, @. [happy]$h", "[happy] $h Good to see you, @."),
    ("&The man looks up.", "&Man looks up.", "The man &looks up."),
    ("That is *my* crate.", "*My* crate, that.", "That's my *crate*.", "That's my crate."),
    ("I saw $guide.name at six.", "Saw $guide.name at six.", "Saw $guide.names at six.", "Saw $guide.type at six.", "Saw $guide at six."),
    ("I saw $units[$i].name|s go.", "Saw $units[$i].name|s go.", "Saw $units[$i].names go.", "Saw $units[$j].name|s go."),
    ("It was $name. I know it.", "I know it was $name.", "It was $name.I know it."),
    ("I owe $(a + b) to $who?you|.", "To $who?you|, I owe $(a + b).", "I owe $(a - b) to $who?you|.", "I owe $(a + b) to $who?ye|."),
    ("That is <span color='red'>my</span> boat.", "That’s <span color='red'>my</span> boat.", "That's <span color=‘red’>my</span> boat.", "That's <span\u00a0color='red'>my</span> boat."),
    ('Ask {$f("a")} for it.', 'For it, ask {$f("a")}.', "Ask {$f(“a”)} for it."),
    ("%s says it is up 10 percent.", "Up 10 percent, %s says.", "%s says it's up 10%."),
    ("$name wants five dollars.", "Five dollars, $name wants.", "$name wants $5."),
    ("<b>Bread</b> and salt, less than 5.", "<b>Bread</b> and salt. Under 5.", "<b>Bread</b> & salt, under 5.", "<b>Bread</b> and salt, <5."),
    ("female^I am ready to sail.", "I'm ready to sail.", "male^I'm ready to sail.", "Aye, female^I'm ready to sail."),
    ("Said to a guest (female)^You are late.", "You're late.", "Guest^You're late."),
    ("f^You are late.", "You're late.", "m^You're late."),
    ("It grows as x^n does.", "Grows as x^n does.", "N does."),
    ("race+female^{w}Go on.", "{w}Go on, then.", "Go on.{w}"),
    ("I am ready to sail.", "I'm ready to sail.", "female^I'm ready to sail."),
    ("Press Ctrl^C to stop it.", "To stop it, press Ctrl^C.", "C to stop it."),
    ("Run.[/b] The roof is falling.", "Run.[/b] Roof's falling.", "Run. Roof's falling.[/b]"),
    ("Bread & salt, for {player}.", "{player} gets bread and salt.", "Bread & salt, for {player}. =)"),
]  # fmt: skip


def faults(rulebook, base, candidate):
    return list(check_markup(rulebook.compare(Subject(CULTURE, Kind.DIALOGUE, base), candidate)))


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[0])
def test_markup_is_structure(sample, line):
    base, good, *broken = line
    assert faults(sample.rulebook, base, base) == faults(sample.rulebook, base, good) == []
    for candidate in broken:
        codes = {finding.code for finding in faults(sample.rulebook, base, candidate)}
        assert codes and codes <= {"entity.placeholder", "form.markup"}, candidate


@pytest.mark.parametrize(
    "tag",
    ["[font_size=40]", "<uppercase>", "<SmallCaps>", "[wave amp=50 freq=2]", "[shake]", "<rotate=45>", '<link="a">', "{k=.5}", "{outlinecolor=#000}", "{rb}", "<span color='red'>", r"\FS[30]"],
)  # fmt: skip
def test_an_unclosed_tag_holds_its_place(sample, tag):
    base = f"You will {tag}never cross the river."
    assert faults(sample.rulebook, base, f"You'll {tag}never get across the river.") == []
    for moved in (f"{tag}You'll never cross the river.", f"You'll never {tag}cross the river."):
        assert faults(sample.rulebook, base, moved), moved


@pytest.mark.parametrize(
    "value", ["<sprite name=a>", "{image=a.png}", '<img id="a"/>', "[color]", "{size}", "<player>"]
)
def test_a_picture_or_a_variable_may_move(sample, value):
    assert faults(sample.rulebook, f"Take {value} to the gate.", f"To the gate, take {value}.") == []


@pytest.mark.parametrize("take", ["I'm ready to sail.", "female^I'm ready to sail."])
def test_no_rule_asks_for_a_context_prefix(sample, take):
    assert sample.rulebook.findings(Subject(CULTURE, Kind.DIALOGUE, "female^I am ready to sail."), take) == ()


@pytest.mark.parametrize("mark", ["@", "%", "<", "[", "/", "_", "*", "§"])
def test_a_placeholder_may_be_one_character(sample, mark):
    options = sample.rulebook.options.model_copy(update={"placeholders": (f"\\{mark}",)})
    rulebook = Rulebook(sample.rulebook.setting, sample.rulebook.cultures, options, None)
    subject = Subject(CULTURE, Kind.DIALOGUE, f"It is for {mark}")
    assert rulebook.findings(subject, f"It's for {mark}") == ()
    assert "entity.placeholder" in {finding.code for finding in rulebook.findings(subject, "It's for you")}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no words") for text in ["{player}", "...", "42", "%s", "", "<chitchat>", "🔑!", "-40°C", "Mara: ...", r"\N[1]\.", "@@hero@@?", "{player}'s"]),
        ("桃はまだです。", "Latin"),
        ("Нажмите OK.", "Latin"),
        ("I hold {n, plural, one {# crate} other {# crates}}.", "ICU"),
        ("{g,select,male{He}other{They}} left.", "ICU"),
        ("{ $n ->\n  [one] A crate.\n *[other] Crates.\n}", "Fluent"),
        ('I ate [plural value={$n} one="a pie" other="% pies" /].', "Yarn"),
        ("I have {0} {0}|plural(one=crate,other=crates).", "Unreal"),
        ("It is {&Monday|{day}} today.", "alternative"),
        ("* Hello [back!] right back to you!", "alternative"),
        ("Well. {met_mara: I know her.}", "condition"),
        ("Well. {not (a and b):Come in.}", "condition"),
        ("I moved ['them' if n > 1 else 'it'].", "condition"),
        ("Go <<if $late>>now<<endif>>.", "condition"),
        ("Go [if late]now[/if].", "condition"),
    ],
)  # fmt: skip
def test_a_line_that_cannot_be_voiced_has_a_reason(text, reason):
    assert reason in why_unvoiceable(text, [r"@@\w+@@"])


@pytest.mark.parametrize(
    "text",
    [
        "No.", "[b]Run[/b]", "Zoë’s café.", "_Run_", "It is {x:.2f} or {0:d MMM}, {n, number}.", "Hi, {{ name|upper }}.",
        "Pay { NUMBER($n, minimumFractionDigits: 2) } now.", r"Wait.\| It is \{big\|small\}.", "{a=jump:hall}Go{/a} if you can, or else stay.",
        "{b}Pay{/b} if you can, or else go.", "The sign says 桃 on it.",
    ],
)  # fmt: skip
def test_other_lines_can_be_voiced(text):
    assert why_unvoiceable(text, ()) is None


def test_routing_loads_no_dictionary():
    script = "import sys, voicebake.language.markup as m; m.why_unvoiceable('Go, {a}.', ()); sys.exit('lemminflect' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    "unit",
    [
        "{",
        "{a if ",
        "[[a]",
        "[img]",
        "<<",
        "<b>a ",
        "<i>a</i>",
        "%s ",
        "a\n",
        "a-",
        "-$1",
        "{(a)",
        "* ",
        "\\",
        "$a.",
        "$(",
        "a^",
        "[a b ",
    ],
)
def test_hostile_markup_takes_time_in_proportion(sample, unit):
    def seconds(length):
        text, started = f"Go {(unit * length)[:length]} on", time.process_time()
        why_unvoiceable(text, ())
        faults(sample.rulebook, text, text)
        return time.process_time() - started

    seconds(100)
    assert seconds(1990) < 24 * seconds(250) + 0.2
