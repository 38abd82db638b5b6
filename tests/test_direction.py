"""An NPC's voice and examples, a line's direction, a retake's note, and max_length."""

import shutil

import pytest
from pydantic import ValidationError

from tests.support.studio import CAFE, CRATES, DATA, LIFT, SECRET
from voicebake.runtime.requests import Utterance

NPC, LINE = "    name: Dessa\n", "        id: lift\n"
ASKED = {
    "voice": (NPC, "    voice: {}\n"),
    "sample": (NPC, "    examples: [{}]\n"),
    "example": (NPC, "    examples: [{{base: It is shut., voiced: {}}}]\n"),
    "example's base": (NPC, "    examples: [{{voiced: Shut., base: {}}}]\n"),
    "trait": (NPC, "    traits: [{}]\n"),
    "direction": (LINE, "        direction: {}\n"),
}


def ask(studio, what, text):
    place, field = ASKED[what]
    studio.edit("zones/yard.yaml", place, place + field.format(f'"{text}"'))


def sent(engine):
    return "\n".join(turn.content for request in engine.requests for turn in request.turns)


def lift(studio):
    return studio("show", "lift", "--json").json[0]


@pytest.mark.parametrize("what", ASKED)
def test_each_reaches_the_prompt_as_data_and_changes_the_fingerprint_but_not_the_key(baked, engine, what):
    before, text = lift(baked), "slow {{ 7 * 7 }} and low"
    ask(baked, what, text)
    assert (lift(baked)["state"], baked.line(CAFE)["state"]) == ("stale", "pending")
    baked.bake()
    after = lift(baked)
    assert (after["key"], after["state"]) == (before["key"], "pending")
    assert after["fingerprint"] != before["fingerprint"]
    assert text in sent(engine).lower()


@pytest.mark.parametrize("profile", ["recast", "free", "compact", "hybrid", "full"])
def test_templates_that_know_nothing_of_direction_get_it_too(studio, profile):
    shutil.rmtree(studio.root / "prompts")
    shutil.copytree(DATA / "b71c6f6/project/prompts", studio.root / "prompts")
    for what in ("voice", "example", "trait", "direction"):
        ask(studio, what, f"my {what}")
    studio.edit("zones/yard.yaml", "id: yard\n", "id: yard\nmax_length: 77\n")
    project = studio.project()
    prompt = project.recipe.renderer_of(profile).render(project.catalogue.entry("lift"), note="my\nnote")
    assert [turn.role for turn in prompt.turns[-3:]] == ["user", "assistant", "user"]
    assert prompt.turns[-2].content == "my example"
    assert prompt.turns[-1].content.endswith(LIFT)
    for text in ("my voice", "my trait", "my direction", "my note", "77 characters"):
        assert text in prompt.turns[-1].content.lower()


@pytest.mark.parametrize("what", ASKED)
def test_one_that_holds_a_secret_is_left_out(studio, engine, what):
    ask(studio, what, f"thinking: {SECRET.upper()}")
    run = studio("lint", code=1)
    assert "left out of prompts" in run.out
    studio.bake()
    assert lift(studio)["state"] == "pending"
    assert "third panel" not in (sent(engine) + run.out).lower()


def test_a_direction_that_swallowed_trust_secret_holds_its_line_back(studio, engine):
    studio.edit("zones/yard.yaml", LINE, f"{LINE}        direction: >\n          low\n          trust: secret\n")
    assert "direction holds what looks like the field `trust`" in studio("bake").err
    assert LIFT not in sent(engine)


def test_a_retakes_note_reaches_every_attempt_and_leaves_nothing_stale(baked, engine):
    plain = lift(baked)["fingerprint"]
    baked("reject", "lift", "--retake", "--note", "less formal", "--by", "Ana")
    engine.requests.clear()
    engine.write = lambda base, _: "Lift's slow today." if len(engine.requests) > 1 else ""
    assert baked.bake()["generated"] == 1
    assert ["less formal" in request.turns[-1].content for request in engine.requests] == [True, True]
    noted = lift(baked)["fingerprint"]
    assert noted != plain
    baked.edit("cultures/setting.yaml", "terms: [god,", "terms: [zeppelin, god,")
    assert baked.bake()["generated"] == 0
    assert (lift(baked)["state"], lift(baked)["fingerprint"]) == ("pending", noted)
    baked("approve", "lift", "--by", "Ana")
    assert baked("status", "--outdated", "--json").json == []


def test_a_note_that_holds_a_secret_is_left_out(baked, engine):
    baked("reject", "lift", "--retake", "--note", f"hint that {SECRET}", "--by", "Ana")
    run = baked("bake")
    assert "the note on" in run.err
    assert "third panel" not in sent(engine) + run.err + run.out


def test_the_nearest_max_length_holds(studio):
    studio.edit("zones/yard.yaml", "id: yard\n", "id: yard\nmax_length: 50\n")
    studio.edit("zones/yard.yaml", NPC, f"{NPC}    max_length: 60\n")
    studio.edit("zones/yard.yaml", LINE, f"{LINE}        max_length: 20\n")
    limits = {entry.line.text: entry.subject.max_length for entry in studio.project().catalogue.all_entries}
    assert [limits[text] for text in (CAFE, CRATES, LIFT)] == [50, 60, 20]
    assert "has 23 characters, and max_length is 20" in studio("lint").out
    studio.bake()
    assert lift(studio)["state"] == "failed"
    refusal = studio("approve", "lift", "--text", "The lift's slow today.", "--by", "Ana", code=1)
    assert "has 22 characters" in refusal.err
    studio("approve", "lift", "--text", "Lift's slow today.", "--by", "Ana")
    studio.edit("zones/yard.yaml", "max_length: 20", "max_length: 17")
    assert "max_length is 17" in studio("package", "-o", "p", "--allow-incomplete", code=1).err


@pytest.mark.parametrize("value", ["0", "-3", "short", "1.5"])
def test_a_bad_max_length_is_refused_at_its_line(studio, value):
    studio.edit("zones/yard.yaml", "id: yard\n", f"id: yard\nmax_length: {value}\n")
    assert "yard.yaml:2:13: error: max_length" in studio("lint", code=1).out


YARN = "title: A\n---\n{}\nWill: Stay. #line:b\n===\n"


@pytest.mark.parametrize(
    ("name", "content", "direction"),
    [
        ("a.csv", 'speaker,text,DIRECTION,Max Length\nWill,Go.,"Low, to Hope",40\nWill,Stay.,,\n', "Low, to Hope"),
        ("a.po", '#. speaker: Will\n#. direction: Low, to Hope\n#. max_length: 40\nmsgid "Go."\nmsgstr ""\n\n'
         '#. speaker: Will\nmsgid "Stay."\nmsgstr ""\n', "Low, to Hope"),
        ("a.yarn", YARN.format("Will: Go. #line:a #direction:Low #max_length:40"), "Low"),
        ("a.yarn", YARN.format("Will: Go. #line:a #max_length:40 // direction: Low, to Hope"), "Low, to Hope"),
        ("a.yarn", YARN.format("// Direction: Low, to Hope\n// max_length: 40\nWill: Go. #line:a"), "Low, to Hope"),
    ],
)  # fmt: skip
def test_scripts_give_a_direction_and_a_limit(studio, name, content, direction):
    studio.script(name, content)
    lines = [entry.line for entry in studio.project().catalogue.all_entries]
    assert [(line.direction, line.max_length) for line in lines] == [(direction, 40), (None, None)]


def test_a_direction_cell_can_still_mark_a_secret(studio):
    studio.script("a.csv", "speaker,text,direction\nWill,The key is under the mat.,SECRET\n")
    assert studio.lines()[0]["passthrough"] == "secret"


def test_a_games_own_fields_of_these_names_stay_ignored(baked):
    baked.edit("voicebake.toml", "ignore_fields = []", 'ignore_fields = ["voice", "direction", "example"]')
    baked.edit("zones/yard.yaml", NPC, f"{NPC}    voice: {{pitch: 3}}\n    example: 1\n")
    ask(baked, "direction", "north")
    assert lift(baked)["state"] == "pending"
    baked.edit("zones/yard.yaml", '"north"', "secret")
    assert lift(baked)["passthrough"] == "secret"
    baked.script("a.csv", "speaker,text,direction\nWill,Go.,north\n")
    assert baked.project().catalogue.all_entries[0].line.direction is None


@pytest.mark.parametrize("text", ["x" * 101, "one\ntwo"])
def test_a_request_cannot_supply_a_prompt(text):
    def request(npc=(), line=()):
        return Utterance.model_validate(
            {"npc": {"id": "a", "name": "A", **dict(npc)}, "line": {"text": "Go.", **dict(line)}}
        )

    assert request({"voice": "low", "examples": ["Aye."] * 3}, {"direction": "slowly"}).line.direction == "slowly"
    npcs = [{"voice": text}, {"traits": [text]}, {"examples": [text]}, {"examples": [{"base": text, "voiced": "a"}]}]
    for fields in (*({"npc": npc} for npc in (*npcs, {"examples": ["Aye."] * 4})), {"line": {"direction": text}}):
        with pytest.raises(ValidationError, match="up to"):
            request(**fields)
