"""A project that has nothing of the sample's world."""

import re

import pytest

from voicebake.domain import Access, Kind, Subject, Tell, errors_in

SHEET = """\
id,speaker,text,affect
gate_1,Mira,The captain rode his horse to the temple.,
gate_2,Mira,"By the gods, the damned bridge is down!",high
"""
LORE = re.compile(r"Reach|Maanen|Kessen|Sova|span gate|religion|military|Earth|holoscreen|[Vv]oid take")


@pytest.fixture
def here(studio, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/lines.csv").write_text(SHEET)
    return studio.at(tmp_path / "own")


@pytest.fixture
def own(here):
    here("init", "--from", "lines.csv")
    here.edit("voicebake.toml", "entailment = true", "entailment = false")
    return here


def prompts(studio, profile):
    project = studio.project()
    return [str(project.recipe.renderer_of(profile).render(entry)) for entry in project.catalogue.all_entries]


def test_gods_captains_and_horses_draw_no_warning(own):
    assert own("lint", "--strict", "--json").json == []
    subject = Subject("locals", Kind.DIALOGUE, "He left.")
    findings = own.project().rulebook.findings(subject, "The captain left on his horse, bless him, damn it.")
    assert not {finding.rule for finding in findings} & {"lore", "oath"}


def test_nothing_mentions_the_samples_lore(own):
    files = [path.read_text("utf-8") for path in own.root.rglob("*") if path.is_file()]
    assert not [text for text in (*files, *prompts(own, "free"), *prompts(own, "recast")) if LORE.search(text)]
    assert len((own.root / "cultures/setting.yaml").read_text().splitlines()) < 25


def test_a_blank_project_works_with_the_zone_that_it_shows_and_every_option_on(here):
    here("init", "--blank")
    here.edit("voicebake.toml", "entailment = true", "entailment = false")
    here("lint", "--strict")
    assert here.bake()["generated"] == 0
    (here.root / "zones/village.yaml").write_text((here.root / "zones/README.md").read_text().split("```")[1][4:])
    for path in (here.root / "cultures").iterdir():
        path.write_text(re.sub(r"(?m)^# (?=[a-z_]+:|  )", "", path.read_text()))
    here.edit("cultures/locals.yaml", "contractions: false", "contractions: true")
    here("lint", "--strict")
    assert here.bake()["states"]["pending"] == 2


@pytest.mark.parametrize("text", ["{}", "tells: {RoutineDeviation: wanders off}\naccess: {Peer: {feel: a, never: b}}"])
def test_a_setting_gets_defaults_for_what_it_leaves_out(own, text):
    (own.root / "cultures/setting.yaml").write_text(text)
    setting = own.project().sources.setting
    assert (set(setting.access), set(setting.tells)) == (set(Access), set(Tell))
    assert (setting.tells[Tell.ROUTINE_DEVIATION] == "wanders off") == (text != "{}")
    assert (setting.access[Access.PEER].feel == "a") == (text != "{}")
    assert setting.traits["bold"] == "Says it outright."


def test_a_trait_needs_no_declaring(own):
    own.edit("zones/lines.yaml", "name: Mira", "name: Mira, traits: [Superstitious, bold]")
    own("lint", "--strict")
    assert "Bold, superstitious. Says it outright.\n" in prompts(own, "free")[0]
    assert "bold superstitious" in prompts(own, "recast")[0]


def test_a_culture_can_allow_a_tone_that_a_tier_bars(own):
    def codes(take):
        findings = own.project().rulebook.findings(Subject("locals", Kind.DIALOGUE, "Can I see your pass?"), take)
        return [finding.code for finding in errors_in(findings)]

    assert "register.tone" in codes("Might I see your pass?")
    own.edit("cultures/locals.yaml", "name: Locals", "name: Locals\nallowed_tones: [servile]")
    assert codes("Might I see your pass?") == []
    assert "register.tone" in codes("Can I see your pass, sweetheart?")
    own.edit("cultures/locals.yaml", "[servile]", "[servil]")
    assert "unknown tone 'servil'; did you mean 'servile'" in own("lint", code=1).out


@pytest.mark.parametrize(
    "example",
    [
        "{base: If you want tea, just ask., voiced: Tea? Ask.}",
        "{base: Yes, it is., voiced: Aye.}  # a note",
        "{base: Hello {player}., voiced: Hail {player}.}",
    ],
)
def test_a_record_on_one_line_is_not_told_to_become_a_text(own, example):
    own.edit("cultures/locals.yaml", "examples:\n", f"examples:\n  - {example}\n")
    report = own("lint", code=1).out
    assert "each text in double quotes of its own" in report
    assert '"{base' not in report


def test_a_dialects_denial_is_told_where_to_be_declared(own):
    example = "  - {base: There is nothing in the barn., voiced: There is nowt in the barn.}\n"
    own.edit("cultures/locals.yaml", "examples:\n", f"examples:\n{example}")
    assert "`negations: {nowt: nothing}`" in own("lint").out
    own.edit("cultures/locals.yaml", "# negations:", "negations:")
    own("lint", "--strict")


def test_a_named_npc_is_listed_once(own):
    own.edit("zones/lines.yaml", "npcs:\n", "npcs:\n  - {id: orla, name: Captain Orla}\n")
    own.edit("lines.csv", "The captain", "Captain Orla")
    assert "this names Captain Orla, so" in own("lint").out
