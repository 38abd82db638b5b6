"""`review --web` writes new takes at once, while the reviewer goes on."""

import threading

import pytest

from tests.support.chat_server import serving, voiced
from tests.support.studio import CAFE, LIFT, SECRET
from voicebake.engine import factory

NEW = "Lift's slow today."


@pytest.fixture
def model(baked, engine):
    """A file for the fake engine, which then writes `NEW` once `engine.go` is set."""
    good = engine.write
    # One take for each line, however many attempts a bake makes.
    engine.write = lambda base, _: good(base, 0)
    baked.cache.unlink()
    baked.bake()
    engine.go, engine.opened, engine.requests = threading.Event(), 0, []
    engine.write = lambda base, seed: engine.go.wait(30) and (NEW if base == LIFT else good(base, seed))
    (path := baked.root / "model.gguf").write_bytes(b"GGUF")
    yield str(path)
    engine.go.set()


def retake(tab, words, note=""):
    tab.find(words)
    tab.enter("t", note)
    tab.settle()


def test_takes_come_while_the_reviewer_goes_on(baked, engine, model, served):
    first, tab = baked.line(LIFT)["voiced"], served(model)
    tab.find("lift")
    tab.press("t")
    tab.write("less formal")
    tab.press("Enter")
    tab.shows("header", "Writing takes for 1 line")
    tab.find("cafe")
    tab.press("a")
    tab.shows("#message", "Approved")
    retake(tab, "freight guarded")
    tab.page.reload()
    tab.shows("header", "Writing takes for 2 lines")
    engine.go.set()
    tab.shows("header", "New takes for 2 lines")
    tab.press("w")
    if LIFT not in tab.text(".pair .base"):
        tab.press("w")
    tab.shows(".pair", NEW, "a new take")
    tab.shows(".wording", first, "an earlier take")
    tab.press("a")
    tab.shows("#message", f"Approved: {NEW}")
    asked, chosen = (record for record in baked.records() if record["base"] == LIFT)
    assert (asked["note"], asked["voiced"]) == ("less formal", first)
    assert (chosen["voiced"], chosen["passed_over"], chosen["edited"]) == (NEW, [first], False)
    assert "less formal" in engine.requests[0].turns[-1].content
    assert (engine.opened, baked.line(CAFE)["state"]) == (1, "approved")


def test_a_change_of_rules_does_not_bring_back_the_take_that_was_replaced(baked, engine, model, served):
    engine.write = lambda *_: NEW
    baked.cache.unlink()
    baked.bake()
    engine.write = lambda *_: "The lift is slow, today."
    tab = served(model)
    retake(tab, "lift")
    tab.shows("header", "New takes for 1 line")
    answer = baked.line(LIFT)["voiced"]
    baked.edit("voicebake.toml", "[checks.severity]", '[checks.severity]\n"form.fluency" = "off"')
    assert answer != NEW
    assert (baked.line(LIFT)["state"], baked.line(LIFT)["voiced"]) == ("pending", answer)


def test_new_takes_do_not_change_what_a_press_signs(baked, engine, model, served):
    first, tab = baked.line(LIFT), served(model)
    retake(tab, "lift")
    tab.press("b")
    tab.shows("#card", "Writing new takes", first["voiced"])
    engine.go.set()
    tab.shows(".wording", NEW)
    tab.press("a")
    tab.shows("#message", "Approved")
    record = baked.records()[-1]
    assert (record["voiced"], record["model"], record["passed_over"]) == (first["voiced"], first["model"], [NEW])


@pytest.mark.parametrize(("keys", "state"), [("u", "pending"), ("ba", "approved")])
def test_takes_that_are_no_longer_wanted_are_dropped(baked, engine, model, served, keys, state):
    first, tab = baked.line(LIFT)["voiced"], served(model)
    retake(tab, "lift")
    tab.press(*keys)
    retake(tab, "cafe")
    engine.go.set()
    tab.page.wait_for_selector("#retakes .spinner", state="detached")
    assert (baked.line(LIFT)["state"], baked.line(LIFT)["voiced"]) == (state, first)


def test_without_a_model_it_queues_and_downloads_nothing(baked, engine, served, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEBAKE_MODELS", str(tmp_path / "none"))
    tab, engine.opened = served(None), 0
    retake(tab, "lift", "less formal")
    tab.shows("#message", "smollm2-135m is not on this machine", "The next bake")
    assert (baked.line(LIFT)["state"], engine.opened, (tmp_path / "none").exists()) == ("stale", 0, False)


def test_no_secret_reaches_the_model(baked, engine, model, served):
    engine.go.set()
    tab = served(model)
    retake(tab, "lift", f"hint at this: {SECRET}")
    tab.shows("#message", "the note holds a secret")
    assert engine.requests == []


OPEN_ENGINE = factory.open_engine


def test_an_endpoint_writes_and_its_failure_is_told(baked, served, monkeypatch):
    monkeypatch.setattr(factory, "open_engine", OPEN_ENGINE)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with serving(lambda body, number: voiced(body) if number > 1 else (401, {"error": "no key"}, {})) as server:
        tab = served("served-model", server.flags[1])
        retake(tab, "lift")
        tab.shows("#message", "No take was written")
        assert baked.line(LIFT)["state"] == "stale"
        tab.press("b", "t", "Enter")
        tab.shows("header", "New takes for 1 line")
    assert (baked.line(LIFT)["state"], baked.line(LIFT)["model"]) == ("pending", "served:served-model")


def test_a_mistyped_model_is_told_at_once(baked, monkeypatch):
    assert "unknown model" in baked("review", "--web", "--by", "Test", "--model", "smol", code=2).err
    assert "go with --web" in baked("review", "--by", "Test", "--model", "fast", code=2).err
    monkeypatch.setenv("VOICEBAKE_MODEL", "fast")
    assert "needs a terminal" in baked("review", "--by", "Test", code=2).err
