import json
from xml.etree import ElementTree

import pytest

from tests.support.studio import LIFT, SECRET

FAULTY = f"""\
id: faulty
culture: van-maanens-star
roles: [{{id: hand}}]
npcs:
  - id: pim
    name: Pim
    role: hnad
    traits: [bolt]
    colour: red
    observable_behaviors: [works, {"lifts and " * 8}lowers a crate]
    dialogue:
      - "Between us: {SECRET.lower()}"
      - Pray that the sergeant is late.
      - Void take it, the lift is late.
      - {{text: The lift is late., tell_states: [nervous]}}
      - Ask Dessa.
      - {{text: Go on., access: friend}}
      - Go on.
      - {"The lift is very slow and " * 70}late.
  - {{id: far, name: Far, culture: nowhere}}
"""


def test_a_fresh_project_passes_strictly(studio, tmp_path):
    studio("init", tmp_path / "fresh")
    fresh = studio.at(tmp_path / "fresh")
    assert fresh("lint", "--strict").out == "No problems.\n"
    assert "renamed" not in fresh("plan").out


def test_one_run_reports_every_problem(studio):
    (studio.root / "zones" / "faulty.yaml").write_text(FAULTY)
    (studio.root / "zones" / "broken.ron").write_text("Zone(id: 'x)")
    studio.edit("cultures/van-maanens-star.yaml", "voiced: Shift your cart.", "voiced: Thank god, shift your cart.")
    studio.edit("cultures/van-maanens-star.yaml", "The shed is used for spare parts, and I don't have the key.", SECRET)
    studio.edit("prompts/free.jinja", "{% endif %}", "")
    problems = studio("lint", "--json", code=1).json
    assert {(p["line"], p["code"]) for p in problems if p["file"] == "zones/faulty.yaml"} >= {
        (7, "unknown-role"), (9, "schema"), (10, "placeholder"), (10, "length"),
        (12, "secret-repeated"), (13, "lore"), (14, "oath"), (15, "unreachable-tell"), (16, "names-npc"),
        (17, "schema"), (18, "duplicate"), (19, "length"), (19, "budget"), (20, "unknown-culture"),
    }  # fmt: skip
    assert {(p["file"], p["code"]) for p in problems} >= {
        ("zones/broken.ron", "syntax"), ("prompts/free.jinja", "template"),
        ("cultures/van-maanens-star.yaml", "lore"), ("cultures/van-maanens-star.yaml", "secret-repeated"),
    }  # fmt: skip
    assert "     9 |     colour: red\n       |     ^" in studio("lint", code=1).out


def test_every_line_over_the_budget_is_reported_and_none_under_it(studio):
    texts = [f"The pump is {'very ' * words}old." for words in (1, 300, 30, 340, 20)]
    lines = "".join(f"      - {text}\n" for text in texts)
    zone = f"id: long\nculture: van-maanens-star\nnpcs:\n  - id: a\n    name: Ansa\n    dialogue:\n{lines}"
    (studio.root / "zones" / "long.yaml").write_text(zone)
    assert [p["line"] for p in studio("lint", "--json").json if p["code"] == "budget"] == [8, 10]


def test_warnings_pass_unless_strict(studio):
    assert "0 errors, 1 warning" in studio("lint").out
    studio("lint", "--strict", code=1)


def test_lint_for_ci(studio, monkeypatch):
    studio.edit("zones/yard.yaml", "trust: secret", "turst: secret")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(studio.root.parent))
    assert "::error file=game/zones/yard.yaml,line=18,col=9," in studio("lint", "--format", "github", code=1).out
    studio("lint", "--format", "junit", "-o", "out/lint.xml", code=1)
    suite = ElementTree.parse(studio.root / "out/lint.xml").find("testsuite")
    assert (suite.get("failures"), suite.get("skipped")) == ("1", "1")


def test_status_for_ci_keeps_text_as_text(studio):
    studio.edit("zones/yard.yaml", LIFT, r'"100% | <b>@all</b>\n::error::x \x01"')
    annotations = studio("status", "--check", "--format", "github", code=1).out.splitlines()
    assert len(annotations) == 5
    assert "100%25 | <b>@all</b>%0A::error::x" in annotations[1]
    assert r"100% \| &lt;b&gt;@&#8203;all" in studio("status", "--format", "markdown").out
    assert len(ElementTree.fromstring(studio("status", "--format", "junit").out).findall("*/*/failure")) == 5


def test_status_check_holds_once_every_line_is_decided(baked):
    assert "5 lines without a decision" in baked("status", "--check", code=1).err
    baked.approve_all()
    baked("status", "--check")


@pytest.mark.parametrize(
    ("line", "is_an_oath"), [("The stars came out early.", False), ("Thank the stars it held.", True)]
)
def test_lint_and_check_agree_about_oath_words(studio, line, is_an_oath):
    studio.edit("zones/yard.yaml", LIFT, line)
    base = "It held." if is_an_oath else line
    (studio.root / "pair.jsonl").write_text(json.dumps({"base": base, "candidate": line}))
    (verdict,) = studio("check", "pair.jsonl", "--culture", "van-maanens-star", "--json", code=None).json
    assert ("oath" in {finding["rule"] for finding in verdict["findings"]}) == is_an_oath
    assert ("oath" in {problem["code"] for problem in studio("lint", "--json", code=None).json}) == is_an_oath


def look_alikes(studio):
    return [problem["message"] for problem in studio("lint", "--json").json if problem["code"] == "look-alike"]


@pytest.mark.parametrize(
    "typed", ["t\u00a0is", "t\u202fis", "t \u200bis", "t\u00ad is", "t \u0456s", "t is\ufeff", "t ｉs"]
)
def test_a_character_that_hides_in_a_line_is_named(studio, typed):
    studio.edit("zones/yard.yaml", "lift is", f"lif{typed}")
    (message,) = look_alikes(studio)
    assert f"U+{ord(max(typed)):04X}" in message


@pytest.mark.parametrize(
    "text", ["Zoë’s café — “here”…", "Go 👩\u200d🚀 ❤\ufe0f 1\ufe0f\u20e3", "He said привет, or нет.", "10 μm"]
)
def test_other_characters_are_left_alone(studio, text):
    studio.edit("zones/yard.yaml", LIFT, text)
    assert look_alikes(studio) == []


@pytest.mark.parametrize(("signed", "pasted"), [("it is", "it\u00a0is"), ("it\u00a0is", "it is"), ("it's", "it’s")])
def test_a_sign_off_that_a_look_alike_strands_is_reported(studio, signed, pasted):
    studio.edit("zones/yard.yaml", LIFT, text := f"Today {signed} slow.")
    studio("approve", studio.key(text), "--by", "Test", "--text", text)
    assert look_alikes(studio) == []
    studio.edit("zones/yard.yaml", signed, pasted)
    (message,) = look_alikes(studio)
    assert message.startswith("this has lost its sign-off, since character 9 is U+")
