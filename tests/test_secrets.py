"""Text that must not reach a model, a sheet or a CI log, although nobody marked it."""

import shutil

import pytest

from tests.support.studio import DATA, LIFT, SECRET
from voicebake.domain import Kind, Line, Position, Trust
from voicebake.plan.secrets import Secrets
from voicebake.plan.stray_fields import stray_field


def sent(engine):
    return "\n".join(turn.content for request in engine.requests for turn in request.turns)


def published(studio, engine):
    """Everything that leaves the writer's machine."""
    runs = [studio("bake"), studio("export", "-o", "s.csv"), studio("lint", code=None), studio("gc")]
    runs += [studio("status", "--format", "junit"), studio("lint", "--format", "github", code=None)]
    return "".join([sent(engine), (studio.root / "s.csv").read_text(), *(run.out + run.err for run in runs)]).lower()


def problems(studio, code):
    return [(p["line"], p["severity"]) for p in studio("lint", "--json", code=None).json if p["code"] == code]


def test_a_repeated_secret_is_withheld_and_located(studio, engine):
    shutil.copyfile(DATA / "secrets/secret-repeated.yaml", studio.zone)
    text = published(studio, engine)
    assert ("not cold today" in text, "poisoned" in text, "floorboard" in text) == (True, False, False)
    assert problems(studio, "secret-repeated") == [(6, "error"), (10, "error"), (18, "error")]


@pytest.mark.parametrize(
    "field",
    [
        f"cultural_markers: {{greeting: {SECRET}}}",
        f"cultural_markers: {{speech_register: {SECRET}}}",
        "cultural_markers: {filler_words: [I hid the ledger, behind the third panel]}",
        f"role: {SECRET}",
    ],
)
def test_no_description_of_any_npc_carries_a_secret(studio, engine, field):
    studio.edit("prompts/recast/line.jinja", "{{ tags.line(", "{{ role }}{{ markers }}{{ tags.line(")
    studio.edit("prompts/free/line.jinja", "Speaker:", "{{ role }}{{ markers }}\nSpeaker:")
    studio.edit("zones/yard.yaml", "name: Orrin", f"name: Orrin\n    {field}")
    assert "zones/yard.yaml:24:" in (run := studio("bake")).err
    assert "spare cups" in sent(engine)
    assert "third panel" not in sent(engine) + run.err


def test_a_secret_in_a_culture_stops_every_command_that_generates(studio, engine):
    studio.edit("cultures/van-maanens-star.yaml", "The canteen is open until ten.", SECRET)
    for command in (["bake"], ["eval"], ["try", LIFT, "--npc", "dessa"]):
        assert "holds the secret at zones/yard.yaml:17" in studio(*command, code=2).err
    assert not engine.opened


def test_a_line_that_is_made_secret_leaves_no_trace_in_reports(approved, engine):
    approved("approve", approved.key(LIFT), "--by", "Test", "--text", f"Slow lift. {SECRET}", "--override", "why not")
    approved.edit(
        "zones/yard.yaml", "spare cups.", "spare cups. #x\n        trust: secret\n      - Bay 4 has no spare jugs."
    )
    engine.requests.clear()
    text = published(approved, engine)
    assert ("jugs" in text, "cups" in text, "third panel" in text) == (True, False, False)


def test_a_field_that_slipped_into_a_text_keeps_the_line_back(studio, engine):
    shutil.copyfile(DATA / "secrets/block-scalar-secret.yaml", studio.zone)
    with studio.zone.open("a") as zone:
        zone.write("      - Yes, I moved the freight myself.\n")
    assert "freight" not in published(studio, engine)
    assert problems(studio, "field-in-text") == [(7, "warning")]


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("I did it.\ntrust: secret", "trust"),
        ("I did it Trust: 'Secret' # hush", "trust"),
        ("I did it. trust: secrit", "trust"),
        ("counts the crates anchor: true", "anchor"),
        ("counts the crates access: peer id: crates", "access"),
        ("Go on tell_states: [guarded]", "tell_states"),
        ("Go on. - text: Stop.", "text"),
        ("Access: denied.", None),
        ("A word on trust: earn it.", None),
        ("They have two kinds of access: public and paid.", None),
        ("Your name: {name}. The tram is at 12:30.", None),
    ],
)
def test_what_looks_like_a_field(text, field):
    assert stray_field(text) == field


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        ("So: i POISONED the foreman’s tea!", True),
        ("I <b>poisoned</b> the _foremans_ tea", True),
        ("(aside) [I poisoned the foreman's tea]", True),
        ("I cannot talk about it.", False),
        ("The foreman's tea is cold.", False),
    ],
)
def test_a_telling_sentence_of_a_secret_is_found_however_it_is_typed(text, is_found):
    secret = Line(
        Kind.DIALOGUE, "I poisoned the foreman's tea. I cannot talk about it.", Position("z"), trust=Trust.SECRET
    )
    assert bool(Secrets([secret]).found_in(text)) == is_found


def test_a_rename_is_announced_by_plan_and_bake(baked):
    baked.edit("zones/yard.yaml", "id: orrin\n    name: Orrin", "id: cook\n    name: Oren")
    baked.cache.rename(baked.root / "shard.db")
    baked("merge", "shard.db")
    assert [line["base"] for line in baked("plan", "--json").json if line["former_names"]] == ["Orrin owes me a shift."]
    for command in ("plan", "bake"):
        assert "renamed or removed: 1 line.\n  zones/yard.yaml:21:15: dessa names Orrin" in baked(command).out
    assert "renamed" not in baked("plan").out


def test_without_a_cache_the_id_gives_the_rename_away(studio):
    studio.edit("zones/yard.yaml", "name: Orrin", "name: Oren")
    assert studio.bake()["no_longer_passthrough"] == 1
