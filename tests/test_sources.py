import json
import resource
import tempfile
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.studio import CAFE, LIFT, REPOSITORY, YARD
from tests.test_ron import to_ron
from voicebake.domain import Access, Kind, Tell, Trust
from voicebake.system.files import decode

CURLY = YARD.replace("has no", "hasn’t any “real”")


def with_line(studio, typed):
    studio.zone.write_text(YARD.replace(LIFT, typed), "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_encoding_reads_as_the_clean_file(studio, encoding, newline):
    studio.zone.write_text(CURLY, "utf-8")
    clean = studio.lines()
    studio.zone.write_bytes(CURLY.replace("\n", newline).encode(encoding))
    assert studio.lines() == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["aÉb", "€40™ ©", "ÀÉÎ ÑANDÚ ß", "£5 ½ °C", "# coding: cp1252 café"])
def test_a_short_or_odd_text_is_not_taken_for_another_encoding(encoding, text):
    assert decode(f"npcs: [{text}]\n".encode(encoding), "z.yaml") == f"npcs: [{text}]\n"


def test_bytes_that_no_encoding_explains_are_refused_at_their_line(studio):
    studio.zone.write_bytes(YARD.encode() + b"      - Ol\x81.\n")
    assert "zones/yard.yaml:28:1: error: the text is damaged" in studio("plan", code=2).err


@pytest.mark.parametrize(
    "saved",
    [
        YARD.encode() + "      - Olé.\n".encode("cp1252"),
        YARD.replace("é", "Ã©").encode(),
        YARD.replace("é", "\ufffd").encode(),
    ],
    ids=["mixed", "saved twice", "lost"],
)
def test_lint_and_a_bake_warn_of_a_garbled_line(studio, saved):
    studio.zone.write_bytes(saved)
    assert [p["line"] for p in studio("lint", "--json").json if p["code"] == "garbled"] == [25]
    assert "zones/yard.yaml:25:15: warning: this looks garbled" in studio("bake").err


def test_editors_leftovers_are_skipped(studio):
    for name in ("yard.yaml~", ".#yard.yaml", "~$yard.yaml", "._yard.yaml", "yard.yaml.bak", "#yard.yaml#"):
        (studio.root / "zones" / name).write_bytes(b"\0junk")
    run = studio("plan", "--json")
    assert (len(run.json), run.err) == (10, "")


@pytest.mark.parametrize("typed", ["No", "null", "12:30", "007", "1.10", "~", "2024-01-02", "0x1F"])
def test_yaml_text_stays_as_typed(studio, typed):
    with_line(studio, typed)
    assert studio.line(typed)["id"] == "lift"


@pytest.mark.parametrize("command", ["plan", "status", "bake", "package -o p --allow-incomplete", "export -o s.csv"])
def test_a_line_cut_short_warns_on_every_command(studio, command):
    with_line(studio, "Go to locker #12 now.")
    assert "zones/yard.yaml:11:15: warning: YAML takes '#12 now.'" in studio(*command.split()).err


@pytest.mark.parametrize(
    "typed", ["Listen: the lift is slow.", "{player}, the lift is slow.", "{player}", "[b]Slow[/b] lift."]
)
def test_a_line_that_needs_quotes_is_shown_quoted(studio, typed):
    with_line(studio, typed)
    error = studio("plan", code=2).err
    assert "zones/yard.yaml:11" in error
    assert f'text: "{typed}"' in error


def test_anchors_and_merge_keys(studio):
    studio.edit(
        "zones/yard.yaml", f"- text: {CAFE}", "- &quiet {text: One., trust: secret}\n      - {<<: *quiet, text: Two.}"
    )
    assert studio.line("Two.")["passthrough"] == "secret"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("trust: secret", "turst: secret", ["yard.yaml:18:9", "did you mean 'trust'"]),
        ("trust: secret", "trust: secrit", ["did you mean 'secret'"]),
        ("trust: secret", "trust: secret\n        trust: real", ["yard.yaml:19", "yard.yaml:18"]),
        ("id: orrin", "id: dessa", ["yard.yaml:22", "yard.yaml:4"]),
        ("Orrin owes me a shift.", LIFT, ["share one key", "yard.yaml:11"]),
        ("van-maanens-star", "van-manens-star", ["did you mean 'van-maanens-star'"]),
        ("id: yard", "id: ../../outside", ["cannot be an id"]),
        ("    name: Orrin", "\tname: Orrin", ["not tabs"]),
        (LIFT, "x" * 2001, ["over 2,000 characters"]),
    ],
)
def test_a_fault_is_named_with_its_place(studio, old, new, expected):
    studio.edit("zones/yard.yaml", old, new)
    error = studio("bake", code=2).err
    assert all(part in error for part in expected), error


def test_listed_fields_are_ignored_but_never_a_near_miss(studio):
    studio.edit("voicebake.toml", "ignore_fields = []", 'ignore_fields = ["portrait", "trusts"]')
    studio.edit("zones/yard.yaml", "name: Orrin", "name: Orrin\n    portrait: {file: a.png}")
    studio("plan")
    studio.edit("zones/yard.yaml", "trust: secret", "trusts: secret")
    assert "did you mean 'trust'" in studio("plan", code=2).err


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [("seed = 9", "seed = ", "voicebake.toml:2"), ("entailment =", "entailmnt =", "did you mean 'entailment'")],
)
def test_config_faults(studio, old, new, expected):
    studio.edit("voicebake.toml", old, new)
    assert expected in studio("plan", code=2).err


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bomb.yaml", BOMB, "aliases"),
        ("deep.yaml", "[" * 100_000, "deep"),
        ("deep.ron", "[" * 100_000, "deep"),
        ("huge.yaml", "#" * (17 << 20), "over 16 MiB"),
    ],
    ids=["aliases", "yaml depth", "ron depth", "size"],
)
def test_limits_refuse_under_a_cap_on_memory(studio, name, text, message):
    (studio.root / "zones" / name).write_text(text)
    run = studio.finish(
        "plan", module="voicebake", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (1 << 30,) * 2)
    )
    assert run.code == 2
    assert message in run.err


def test_terminal_escapes_are_shown_and_not_obeyed(studio):
    with_line(studio, r'"The \e[2Jlift is [bold]slow\u202e."')
    shown = studio("status", "--lines").out
    assert r"The \x1b[2Jlift is [bold]slow\u202e." in shown
    assert "\x1b" not in shown + studio("status", "--json").out


def test_roles_hand_down_behaviors_and_reachable_expands(studio):
    studio.edit("zones/yard.yaml", "npcs:", "roles: [{id: hand, typical_behaviors: [coils a rope]}]\nnpcs:")
    studio.edit("zones/yard.yaml", "name: Orrin", "name: Orrin\n    role: hand\n    tell_states: reachable")
    assert studio.line("coils a rope")["npc"] == "orrin"
    assert [line["tell"] for line in studio.lines() if line["base"] == CAFE] == [
        None,
        "angry",
        "friendly",
        "routine_deviation",
    ]


def test_missing_markers_are_drawn_by_the_seed(studio):
    def markers():
        return [npc.markers for npc in studio.project().sources.zones[0].npcs]

    first = markers()
    assert first == markers()
    assert all(own.greeting and own.filler_words for own in first)
    studio.edit("voicebake.toml", "seed = 9", "seed = 10")
    assert markers() != first


lines = st.fixed_dictionaries(
    {
        "text": st.text(st.characters(exclude_categories=["C", "Z"]) | st.just(" "), min_size=1, max_size=20).filter(
            str.strip
        )
    },
    optional={
        "access": st.sampled_from(["Peer", "HOSTILE", "insider"]),
        "trust": st.sampled_from(["Secret", "real"]),
        "anchor": st.booleans(),
        "tell_states": st.lists(st.sampled_from(["RoutineDeviation", "routine-deviation", "angry"]), max_size=2),
    },
)


@given(lines)
def test_ron_and_yaml_agree(sample, line):
    zone = {"id": "z", "culture": "van-maanens-star", "npcs": [{"id": "n", "name": "N", "dialogue": [line]}]}
    read = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("z.ron", to_ron(zone)), ("z.yaml", yaml.safe_dump(zone, allow_unicode=True))):
            Path(folder, name).write_text(text, "utf-8")
            read.append([(entry.key, entry.passthrough) for entry in sample.entries_in(Path(folder, name))])
    assert read[0] == read[1] != []


def test_the_schema_fits_the_samples_and_init_wires_it_up(studio):
    for kind, file in (
        ("zone", "zones/kessen-orchard"),
        ("culture", "cultures/kessen-uplands"),
        ("setting", "cultures/setting"),
    ):
        schema = json.loads(studio("schema", kind).out)
        assert schema == json.loads((studio.root / "schemas" / f"{kind}.json").read_text())
        jsonschema.validate(yaml.safe_load((REPOSITORY / f"{file}.yaml").read_text("utf-8")), schema)
    assert (
        (studio.root / "cultures/setting.yaml")
        .read_text("utf-8")
        .startswith("# yaml-language-server: $schema=../schemas/")
    )


def test_sova_transit_covers_the_domain(sample):
    (zone,) = sample.catalogue.zones(["sova-transit"])
    entries = sample.catalogue.entries([zone.id])
    assert len(zone.npcs) == 20
    for npc in zone.npcs:
        kinds = [line.kind for line in npc.lines]
        assert kinds.count(Kind.DIALOGUE) == 10
        assert kinds.count(Kind.BEHAVIOR) >= 3
    assert {e.line.access for e in entries} == set(Access)
    assert {e.line.trust for e in entries} == set(Trust)
    assert {e.tell for e in entries} == {None, *Tell}
    assert len({e.line.id for e in entries if (e.line.id or "").startswith("test-") and not e.passthrough}) == 5
