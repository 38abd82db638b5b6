"""The free strategy, which any model without our adapter gets."""

import shutil
from collections import Counter

import pytest

from tests.support.chat_server import base_of, reply, serving
from tests.support.fake_engine import base_in
from tests.support.studio import CRATES, DATA, LIFT
from tests.test_judge import Stub
from voicebake.domain import Affect, Kind, Signals, Subject
from voicebake.guards.guards import Case, Guards
from voicebake.language.text import unquoted
from voicebake.models.adapters import has_adapter
from voicebake.voicing import free
from voicebake.voicing.ranking import candidate_of
from voicebake.workflows import project

BOLD = "That lift's dragging its feet today."


def best(studio, base):
    return studio("show", studio.key(base), "--json").json[0]["attempts"][0]


@pytest.fixture
def served(real_studio):
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    return real_studio


def test_a_bold_take_is_chosen_at_the_first_request_and_the_account_only_advises(served):
    with serving(lambda body, _: reply(f'"{BOLD}"' if base_of(body) == LIFT else base_of(body))) as server:
        served.bake(*server.flags)
    take = best(served, LIFT)
    assert (take["text"], take["strategy"], take["policy"]) == (BOLD, "free", "free")
    assert [(finding["code"], finding["severity"]) for finding in take["findings"]] == [("meaning.reworded", "note")]
    (request,) = (body for *_, body in server.seen if base_of(body) == LIFT)
    assert request["max_tokens"] > 50


def test_the_prompt_has_every_layer(sample):
    setting, renderer = sample.sources.setting, sample.recipe.renderer_of("free")
    for entry in sample.catalogue.all_entries:
        if not entry.passthrough and entry.line.kind is Kind.DIALOGUE:
            npc, culture, tier = (
                entry.npc,
                sample.sources.cultures[entry.npc.culture],
                setting.access[entry.line.access],
            )
            wanted = [*setting.prohibitions, culture.voice, *culture.principles, culture.examples[0].voiced]
            wanted += [npc.markers.speech_register, *npc.markers.filler_words, npc.markers.greeting, npc.mood or ""]
            wanted += [
                *(setting.traits[trait] for trait in npc.traits),
                tier.feel,
                tier.never,
                setting.tells.get(entry.tell, ""),
            ]
            wanted += culture.oaths if entry.line.affect is Affect.HIGH else ()
            prompt = str(renderer.render(entry))
            assert [part for part in wanted if part not in prompt] == []
    logged = next(entry for entry in sample.catalogue.all_entries if "logged the discrepancy" in entry.line.text)
    assert "Keep word for word: logged, discrepancy, reviewed" in str(renderer.render(logged))


def test_a_released_project_needs_no_new_template(studio, tmp_path, engine):
    old = studio.at(shutil.copytree(DATA / "b71c6f6/project", tmp_path / "old"))
    old.bake("--model", "smollm3-3b")
    assert best(old, LIFT)["strategy"] == "free"
    assert "Everyone is short of time" in engine.requests[0].turns[0].content


def test_a_projects_own_profile_is_used_as_it_is(studio, engine):
    (studio.root / "prompts/mine.jinja").write_text('{% call turn("system") %}Our own words.{% endcall %}')
    studio.edit("voicebake.toml", 'profile = "recast"', 'profile = "mine"')
    studio.bake()
    assert (engine.requests[0].turns[0].content, best(studio, LIFT)["strategy"]) == ("Our own words.", "free")


def test_a_project_that_names_no_profile_has_the_adapter(studio):
    studio.edit("voicebake.toml", 'profile = "recast"', "")
    assert "+voice-" in studio.bake("--model", "smollm2-1.7b")["model"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("smollm2-1.7b@voice", True),
        ("fast@tuned-2", True),
        ("ours@voice", True),
        ("smollm2-1.7b", False),
        ("big@2026", False),
    ],
)
def test_a_served_models_name_says_whether_it_has_our_adapter(sample, name, expected):
    assert has_adapter(f"served:{name}") == expected
    assert sample.recipe.strategy(f"served:{name}").renderer.profile == ("recast" if expected else "free")


@pytest.mark.parametrize(
    ("written", "base", "take"),
    [
        ("“Lift's slow.”", LIFT, "Lift's slow."),
        ("'Lift's slow.'", LIFT, "Lift's slow."),
        ('"Slow," he said. "Very."', LIFT, None),
        ('"Go," she said, "now."', 'She said "go" and "now".', None),
        ('"Sign says "shut"."', 'The sign says "shut".', 'Sign says "shut".'),
        ('"Lift\'s slow."', '"The lift is slow."', None),
    ],
)
def test_quotation_marks_round_a_reply_go_unless_they_are_the_bases(written, base, take):
    assert unquoted(written, base) == (take or written)


def test_a_behavior_written_as_a_sentence_gets_its_bases_form(studio, engine):
    engine.write = lambda *_: "Hauls two crates to the loading ramp, back straight."
    studio.bake()
    assert studio.line(CRATES)["voiced"] == "hauls two crates to the loading ramp, back straight"


def test_a_change_of_punctuation_alone_is_neither_a_copy_nor_a_voicing(studio, engine):
    engine.write = lambda base, _: base.replace("slow today", "slow. Today")
    studio.bake()
    copy, take = studio("show", studio.key(LIFT), "--json").json[0]["attempts"]
    assert (copy["text"], take["unchanged"], take["is_servable"]) == (LIFT, False, False)
    assert take["drift"] > 0


@pytest.mark.parametrize(("text", "is_served"), [(BOLD, False), ("Today the lift's slow.", True)])
def test_run_time_mode_serves_a_free_take_only_if_the_account_is_clean(sample, text, is_served):
    policy, signals = free.POLICY.unreviewed(), Signals(entailment=(1.0, 1.0), judge=sample.rulebook.judge)
    pair = sample.rulebook.compare(Subject("van-maanens-star", Kind.DIALOGUE, LIFT), text)
    (ruling,) = Guards(sample.rulebook).examine_all([Case(pair.subject, text, signals, policy.standard)])
    assert candidate_of(ruling, 1, "free", policy).is_servable == is_served


def test_the_environment_names_the_server_and_a_project_cannot(studio, monkeypatch):
    with serving(lambda *_: reply(BOLD)) as server:
        monkeypatch.setenv("VOICEBAKE_ENDPOINT", server.flags[1])
        monkeypatch.setenv("VOICEBAKE_MODEL", "large")
        assert studio.bake()["model"] == "served:large"
        assert not [line for line in studio("plan", "--json").json if line["generate"]]
    studio.edit("voicebake.toml", "seed = 9", f'seed = 9\nendpoint = "{server.flags[1]}"')
    assert "unknown field 'endpoint'" in studio("bake", code=2).err


def test_try_takes_an_endpoint(served):
    with serving(lambda *_: reply(BOLD)) as server:
        (tried,) = served("try", LIFT, "--npc", "dessa", "--json", *server.flags).json
    assert (tried["voiced"], tried["strategy"]) == (BOLD, "free")


def stamping(pattern):
    """A model that stamps a line's first take, and few of its others."""
    asked = Counter()

    def write(base, _):
        asked[base] += 1
        return (pattern if asked[base] != 3 else "{}").format(
            base.replace("The crate", "Crate").removesuffix(".")
        ) + "."

    return write


@pytest.mark.parametrize("pattern", ["Look, {}", "Word to the wise: {}", "{}, and there it ends", "{}, eh"])
def test_no_opener_or_tag_is_on_more_than_a_fifth_of_an_npcs_lines(studio, engine, pattern):
    studio.add_lines(10)
    engine.write = stamping(pattern)
    assert studio("zone", "big", "--json").json[0]["unchanged"] == 0
    stamp = pattern.replace("{}", "").strip(" ,:")
    assert sum(stamp in line["voiced"] for line in studio("status", "big", "--json").json) == 2
    assert f"leave out: {stamp.lower()}" in engine.requests[-1].turns[-1].content


def test_an_edit_redoes_one_line_which_respects_the_stamps_on_the_others(studio, engine):
    studio.add_lines(10)
    engine.write = stamping("Look, {}")
    studio("zone", "big")
    plain = next(line for line in studio("status", "big", "--json").json if "Look" not in line["voiced"])
    studio.edit("zones/big.yaml", plain["base"], plain["base"].replace("store", "shed"))
    assert studio("zone", "big", "--json").json[0]["generated"] == 1
    assert sum("Look" in line["voiced"] for line in studio("status", "big", "--json").json) == 2


def test_one_oath_is_not_on_all_of_a_zones_exclamations(studio, engine):
    npcs = [
        f"{{id: n{n}, name: Hand{n}, dialogue: [{{text: The crate {n} is loose., affect: high}}]}}" for n in range(10)
    ]
    studio.zone.write_text(f"id: yard\nculture: van-maanens-star\nnpcs: [{', '.join(npcs)}]")
    engine.write = stamping("Void take it! {}")
    studio.bake()
    assert sum("Void" in line["voiced"] for line in studio.lines()) == 2


def test_a_server_is_asked_for_one_take_at_a_time(served):
    texts = iter(["Lift's probably slow today.", BOLD])
    with serving(lambda body, _: reply(next(texts) if base_of(body) == LIFT else base_of(body))) as server:
        served.bake(*server.flags)
    asked = Counter(base_of(body) for *_, body in server.seen)
    assert (asked[LIFT], asked[CRATES], served.line(LIFT)["voiced"]) == (2, 5, BOLD)


@pytest.mark.parametrize(("slips", "policy", "strategy"), [(False, "free", "free"), (True, "free, wary", "base")])
def test_a_model_that_often_slips_is_held_to_a_stricter_cut(studio, engine, monkeypatch, slips, policy, strategy):
    studio.edit("voicebake.toml", "entailment = false", "entailment = true")
    monkeypatch.setattr(project, "Judge", lambda *_: Stub((0.9, 1.0)))
    studio.add_lines(20)
    asked = Counter()

    def write(base, _):
        asked[base] += 1
        return base.replace("The crate", "Crate").replace(" is", " is probably" if slips and asked[base] == 1 else "'s")

    engine.write = write
    studio("zone", "big")
    last = best(studio, base_in(engine.requests[-1].turns[-1].content))
    assert (last["policy"], last["strategy"]) == (policy, strategy)
