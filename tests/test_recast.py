"""The recast strategy and its adapter, with the fake engine."""

import io
import re
from collections import Counter

import pytest

from tests.support import toy_model
from tests.support.fake_engine import voicing
from tests.support.studio import FREIGHT, LIFT
from voicebake.cache.store import Store
from voicebake.domain import Kind
from voicebake.models import adapters
from voicebake.models.presets import licence_of, resolve_model
from voicebake.pack.bundle import Bundle
from voicebake.pack.reader import Pack

CULTURE = "van-maanens-star"


@pytest.fixture
def tuned(studio):
    """The default model, whose adapter the fake engine never opens."""
    studio.edit("voicebake.toml", 'model = "smollm2-135m"', 'model = "smollm2-1.7b"')
    return studio


def test_without_the_judge_nothing_that_a_careless_model_adds_is_served(tuned, engine):
    engine.sample = toy_model.sample
    tuned.bake()
    takes = [take for line in tuned.lines() for take in tuned("show", line["key"], "--json").json[0]["attempts"]]
    assert any(re.search("probably|sergeant|never", take["text"]) for take in takes)
    assert not [line for line in tuned.lines() if re.search("probably|sergeant|never", line["voiced"] or "")]


def test_the_prompt_offers_a_speakers_own_fillers(sample):
    entry = next(e for e in sample.catalogue.all_entries if e.line.kind is Kind.DIALOGUE and not e.passthrough)
    assert f"says {'/'.join(entry.npc.markers.filler_words)} " in sample.recipe.renderer.render(entry).turns[-1].content


def test_a_closing_tag_is_on_some_lines_and_not_all(tuned, engine):
    tuned.edit(f"cultures/{CULTURE}.yaml", "contractions: true", "contractions: true\nclosing_tags: ['aye?']")
    tuned.add_lines(12)
    engine.write = lambda base, seed: base.replace("The crate", "Crate")
    tuned("zone", "big")
    tagged = Counter(line["voiced"].endswith("store, aye?") for line in tuned("status", "big", "--json").json)
    assert 0 < tagged[True] <= 12 / 5


@pytest.mark.parametrize(("take", "strategy"), [("Slow today, the lift.", "recast"), ("Lift's slow.", "base")])
def test_show_says_which_strategy_wrote_a_line(tuned, engine, take, strategy):
    engine.write = lambda *_: take
    tuned.bake()
    assert f"by the {strategy} strategy" in tuned("show", tuned.key(LIFT)).out


@pytest.mark.parametrize(("first", "takes"), [("Look, lift's slow today.", [1]), (LIFT, [1, 4])])
def test_more_takes_are_written_only_when_the_first_does_not_convince(tuned, engine, first, takes):
    texts = iter([first])
    engine.sample = lambda *_: next(texts, "Slow today, the lift.")
    tuned("try", LIFT, "--culture", CULTURE)
    assert [len(request.samplings) for request in engine.requests] == takes


def bake_afresh(studio, engine, *, writes_ahead):
    """Every line's takes, and the number of requests that they took."""
    studio.cache.unlink(missing_ok=True)
    engine.writes_ahead, engine.requests = writes_ahead, []
    studio.bake()
    with Store(studio.cache) as store:
        return {key: row.candidates for key, row in store.load().items()}, len(engine.requests)


def test_writing_the_retry_ahead_changes_no_line(tuned, engine):
    engine.write = lambda base, seed: base if seed % 3 else voicing(base, 0).replace("Look, ", "")
    (takes, requests), (ahead, fewer) = (bake_afresh(tuned, engine, writes_ahead=flag) for flag in (False, True))
    assert ahead == takes
    assert fewer == len(takes) < requests


def test_takes_written_ahead_are_dropped_when_the_retry_has_another_prompt(tuned, engine):
    tuned.edit("prompts/recast/line.jinja", "{{ tags.line(", "{{ '[not again]\\n' if avoid }}{{ tags.line(")
    engine.write = lambda base, _: voicing(base, 0)
    takes, requests = bake_afresh(tuned, engine, writes_ahead=True)
    assert sum("[not again]" in request.turns[-1].content for request in engine.requests) == requests - len(takes) > 0


def test_the_adapter_applies_only_to_its_model_and_profile(tmp_path):
    ours = adapters.with_adapter(resolve_model("smollm2-1.7b"), "recast", tmp_path)
    assert ours.identity.endswith(f"+{ours.adapter.name}")
    for name, profile in (("smollm2-1.7b", "compact"), ("qwen2.5-1.5b", "recast")):
        assert adapters.with_adapter(resolve_model(name), profile, tmp_path) == resolve_model(name)


@pytest.mark.parametrize("own", [False, True])
def test_a_pack_names_our_adapter_and_carries_a_projects_own(tuned, own):
    if own:
        (tuned.root / "adapters").mkdir()
        (tuned.root / "adapters" / "smollm2-1.7b.lora.gguf").write_bytes(b"own")
    tuned.bake()
    tuned.approve_all()
    tuned("package", "-o", tuned.pack)
    with Pack(tuned.pack) as pack:
        adapter, (model,) = Bundle.model_validate(pack.bundle()).adapter, pack.manifest["models"]
    assert (adapter.name, adapter.base64) == (model["adapter"]["name"], "b3du" if own else None)
    assert "Apache-2.0" in model["adapter"]["licence"]


def test_try_shows_every_take_and_stores_nothing(tuned, engine):
    takes = iter(["Freight got moved before the inspection.", "Freight got moved before the inspection, I think."] * 4)
    engine.write = lambda *_: next(takes)
    before = set(tuned.root.rglob("*"))
    out = tuned("try", FREIGHT, "--culture", CULTURE).out
    assert out.startswith("neutral: Freight got moved before the inspection, I think.\n")
    assert "failed, recast: Freight got moved before the inspection.\n      error epistemic.lost" in out
    assert set(tuned.root.rglob("*")) == before


def test_a_take_that_passed_and_was_not_chosen_says_why(tuned, engine):
    engine.write = lambda *_: "The lift is slow and filthy today."
    tuned.bake()
    for run in (tuned("try", LIFT, "--culture", CULTURE), tuned("show", "lift")):
        chosen, _, passed_over = run.out.partition("filthy today.\n")
        assert ("held back" in chosen, "held back" in passed_over) == (False, True)


def test_try_with_every_tell_and_with_bad_input(tuned):
    assert len({line["tell"] for line in tuned("try", LIFT, "--npc", "dessa", "--tell", "all", "--json").json}) == 6
    assert "dessa" in tuned("try", LIFT, "--npc", "desa", code=2).err
    assert "no words to voice" in tuned("try", "{player}", "--culture", CULTURE, code=2).err


def test_try_keeps_the_model_and_picks_up_edits_to_the_culture(tuned, engine, monkeypatch):
    class Typing(io.StringIO):
        def __iter__(self):
            yield LIFT
            tuned.edit(f"cultures/{CULTURE}.yaml", "Never formal.", "Always sleepy.")
            yield from ("...", LIFT)

    monkeypatch.setattr("sys.stdin", Typing())
    assert len(tuned("try", "--culture", CULTURE, "--json").json) == 2
    assert ["sleepy" in engine.requests[index].turns[0].content for index in (0, -1)] == [False, True]
    assert engine.opened == 1


def test_the_fast_preset_shares_its_models_adapter_and_licence_but_not_its_lines(tmp_path):
    fast, whole = (adapters.with_adapter(resolve_model(name), "recast", tmp_path) for name in ("fast", "smollm2-360m"))
    assert fast.adapter == whole.adapter != adapters.with_adapter(resolve_model("smollm2-1.7b"), "recast", None).adapter
    assert fast.adapter.path.is_file()
    assert fast.identity != whole.identity
    assert fast.path != whole.path
    assert licence_of(fast.identity) == "Apache-2.0"
