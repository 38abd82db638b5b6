"""No slip of the hand, second tab or restart makes the page sign the wrong text or lose typed work."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.studio import CAFE, FREIGHT, LIFT
from tests.test_notes import noted  # noqa: F401
from voicebake.pages.review_page import review_page

EDIT = "Lift's slow today."
UNHEDGED = "The freight was moved before the inspection."
WORDINGS = [EDIT, "Look, the lift's slow today.", "Listen, the lift's slow today."]


@pytest.fixture(params=["exported", "served"])
def page(request, open_tab):
    return request.getfixturevalue(request.param)


@pytest.fixture
def with_runners_up(studio, engine):
    studio.edit("voicebake.toml", "attempts = 2", "attempts = 1")
    wordings, good = cycle(WORDINGS), engine.write
    engine.write = lambda base, seed: next(wordings) if base == LIFT else good(base, seed)
    studio.bake()
    return studio


def recorded(studio, tab):
    """The ledger, once the tab's work has reached it."""
    tab.settle()
    if tab.page.url.startswith("file:"):
        tab.save(studio.root / "d.json", None if "Signed" in tab.text("header") else "Test")
        studio("import", "d.json")
    return studio.records()


def show_all(tab, words):
    tab.page.get_by_label("Filter").select_option("all")
    tab.find(words)


def test_a_double_press_decides_one_line(baked, page):
    tab = page()
    tab.page.get_by_role("button", name="Approve", exact=True).dblclick(delay=30)
    tab.settle()
    tab.shows("header", "1 of 5 decided")
    for key in ("r", "a"):
        tab.page.keyboard.press(key)
    assert [record["decision"] for record in recorded(baked, tab)] == ["approve", "reject"]


@pytest.mark.parametrize("key", ["Enter", "a"])
def test_a_second_press_after_a_screenful_signs_nothing_and_unticked_lines_stay_out(baked, page, all_low_risk, key):
    tab = page()
    tab.press("p", "Space")
    held, shown = tab.text(".batch li:first-child .base"), tab.page.locator(".batch li").count()
    for _ in range(2):
        tab.page.keyboard.press(key)
    tab.shows("header", f"{shown - 1} of 5 decided")
    tab.settle()
    tab.page.reload()
    tab.press("p")
    tab.shows("#message", "No low-risk lines")
    tab.shows("#card", held, "held back")
    assert len(recorded(baked, tab)) == shown - 1


def test_presses_during_a_wait_decide_nothing(baked, served):
    tab = served()
    with tab.server.at_work:
        tab.press("a")
        tab.shows("#message", "Recording…")
        tab.page.wait_for_timeout(500)
        tab.page.keyboard.press("a")
        tab.page.get_by_role("button", name="Reject", exact=True).click()
    tab.shows("#message", "Approved")
    assert len(recorded(baked, tab)) == 1


def test_letters_in_a_dropdown_decide_nothing(baked, exported):
    tab = exported("review.html", "--by-npc")
    for name in ("NPC", "Filter", "Order"):
        tab.page.get_by_label(name, exact=True).focus()
        tab.press("a", "r", "t")
    tab.shows("header", "0 of 5 decided")


def test_each_tab_undoes_only_its_own_step(baked, page, open_tab):
    first = page()
    first.find("lift")
    first.press("a")
    first.shows("header", "1 of 5 decided")
    second = open_tab(first.page.url)
    second.press("u")
    second.shows("#message", "Nothing to undo")
    show_all(second, "lift")
    second.press("r")
    second.shows("#message", "Rejected")
    first.page.reload()
    first.press("u")
    first.shows("#message", "a later decision from elsewhere stands")
    recorded(baked, first)
    assert baked.line(LIFT)["state"] == "rejected"


def test_undo_takes_back_a_pick_or_a_note_and_no_other_lines_decision(with_runners_up, page):
    tab = page()
    tab.find("cafe")
    tab.press("r")
    tab.find("lift")
    first = tab.text(".pair .voiced")
    tab.press("2")
    tab.enter("c", "hm")
    tab.press("u")
    tab.shows("#message", "Undone")
    assert (tab.text(".pair .voiced") != first, "hm" in tab.text("#card").split()) == (True, False)
    tab.press("u")
    assert tab.text(".pair .voiced") == first
    assert [record["base"] for record in recorded(with_runners_up, tab)] == [CAFE]


@pytest.mark.parametrize(("key", "decision"), [("a", "approve"), ("r", "reject"), ("t", "retake")])
def test_a_pick_outlasts_another_tabs_note_and_is_what_is_decided(with_runners_up, page, open_tab, key, decision):
    tab = page()
    tab.find("lift")
    first = tab.text(".pair .voiced")
    tab.press("2")
    picked, other = tab.text(".pair .voiced"), open_tab(tab.page.url)
    other.find("lift")
    other.enter("c", "read it aloud")
    tab.shows("#card", "read it aloud")
    tab.press(key)
    if tab.page.locator("dialog").count():
        tab.press("Enter")
    (record,) = recorded(with_runners_up, tab)
    assert (record["decision"], record["voiced"], record["edited"], picked != first) == (decision, picked, False, True)


def test_a_later_word_replaces_an_imported_one(baked, exported):
    tab = exported()
    for words in ("lift", "cafe"):
        tab.find(words)
        tab.press("a")
    first = tab.save(baked.root / "first.json", "Test")
    baked("import", "first.json")
    tab.press("u")
    show_all(tab, "lift")
    tab.enter("n", "too flat")
    recorded(baked, tab)
    assert (len(first["decisions"]), baked.line(LIFT)["state"], baked.line(CAFE)["state"]) == (2, "rejected", "pending")
    assert baked("import", "first.json").err.count("has a later decision") == 2
    assert (baked.line(LIFT)["state"], baked.line(CAFE)["state"]) == ("rejected", "pending")

    show_all(tab, "lift")
    tab.press("a")
    last = recorded(baked, tab)[-1]
    assert (baked.line(LIFT)["state"], last["note"], last["edited"]) == ("approved", None, False)
    baked("reject", baked.key(LIFT), "--by", "Other")
    show_all(tab, "lift")
    tab.enter("e", EDIT)
    tab.save(baked.root / "d.json")
    assert "decided again since the export" in baked("import", "d.json", code=2).err


def test_of_a_loaded_file_and_the_work_here_the_later_wins(baked, exported):
    here, there = exported("here.html"), exported("there.html")
    for tab, words, key in [(here, "lift", "a"), (there, "lift", "r"), (there, "cafe", "a"), (here, "cafe", "r")]:
        tab.find(words)
        tab.press(key)
    there.save(baked.root / "there.json", "Test")
    here.page.set_input_files("#file", baked.root / "there.json")
    here.shows("#message", "1 replaced earlier work", "1 had later work")
    assert [record["decision"] for record in recorded(baked, here)] == ["reject", "reject"]


def test_esc_keeps_an_edit_and_asks_about_a_note(baked, page):
    tab = page()
    tab.find("lift")
    tab.press("e")
    assert "Shift+Enter" not in tab.text("dialog")
    tab.write("Lift's\nslow")
    tab.press("Shift+Enter", "Escape")
    tab.shows("#card", "Unfinished edit", "Lift's slow")
    tab.press("e")
    assert tab.page.locator("dialog textarea").input_value() == "Lift's slow"
    tab.press("Escape", "c")
    tab.write("half a note")
    tab.press("Escape")
    tab.shows("dialog", "Cancel again")
    tab.press("Escape")
    tab.click("Discard")
    assert "Unfinished edit" not in tab.text("#card")


def test_typed_work_outlives_the_server(baked, served):
    tab = served()
    tab.find("cafe")
    tab.enter("c", "ask Ana")
    tab.find("crates")
    tab.press("t", "Enter", "b")
    tab.enter("c", "plainer, please")
    tab.shows("#message", "The note is with the decision")
    assert (baked.records()[-1]["decision"], baked.records()[-1]["note"]) == ("retake", "plainer, please")
    tab.press("q")
    tab.shows("dialog", "unrecorded edit or note on 1 line", "ask Ana")
    tab.press("Escape")
    tab.find("lift")
    tab.press("e")
    with tab.page.expect_response("**/keep"):
        tab.write("Half an edit")
    tab.server.shutdown()
    tab.server.server_close()
    tab.press("Enter")
    tab.shows("dialog", "Not done: `voicebake review --web` has stopped")

    tab = served()
    expect(tab.page.locator("dialog textarea")).to_have_value("Half an edit")
    tab.press("Escape")
    tab.find("cafe")
    tab.press("a")
    assert recorded(baked, tab)[-1]["note"] == "ask Ana"


def test_an_override_shows_its_loss_and_a_reason_that_can_be_edited(baked, page):
    tab = page()
    tab.find("freight")
    tab.enter("e", UNHEDGED)
    tab.page.get_by_label("Why approve it anyway?").fill("she is sure")
    tab.press("Enter")
    recorded(baked, tab)
    tab.press("b")
    tab.shows("#card", "✗ lost the hedge I think", "she is sure")
    tab.click("Edit the reason")
    tab.write("she saw it")
    tab.press("Enter")
    last = recorded(baked, tab)[-1]
    assert (last["base"], last["voiced"], last["override"]) == (FREIGHT, UNHEDGED, "she saw it")

    tab = page()
    show_all(tab, "freight")
    tab.shows("#card", "✗ lost the hedge I think", "Waived · Certainty", "she saw it")


def test_the_risk_is_that_of_the_wording_shown(with_runners_up, exported, open_tab, all_low_risk):
    data = json.loads(exported().page.locator("#data").text_content()) | {"id": "other", "lowDrift": 0.05}
    line = next(line for line in data["lines"] if line["base"] == LIFT)
    line["offers"][0]["drift"], line["offers"][1]["drift"] = 0.2, 0.96
    (path := with_runners_up.root / "risky.html").write_text(review_page("risky", data), "utf-8")
    tab = open_tab(path.as_uri())
    tab.find("lift")
    tab.shows(".why", "Some risk")
    tab.press("2")
    tab.shows(".why", "High risk", "96%")


def test_a_phone_shows_the_warning_and_the_chosen_wording(studio, engine, exported):
    studio.edit("voicebake.toml", "[checks.severity]", '[checks.severity]\n"meaning.dropped" = "warning"')
    studio.edit("voicebake.toml", "attempts = 2", "attempts = 1")
    wordings, good = cycle(["The lift is slow.", "Look, the lift is slow."]), engine.write
    engine.write = lambda base, seed: next(wordings) if base == LIFT else good(base, seed)
    studio.bake()
    tab = exported()
    tab.find("lift")
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.page.locator(".wording", has_text="nothing stands for").first.click()
    for part in (".pair .voiced", ".findings"):
        box = tab.page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= tab.page.locator("footer").bounding_box()["y"]


def test_a_note_is_quiet(noted, exported):  # noqa: F811
    tab = exported()
    tab.find("lift")
    tab.shows("#card", "Low risk", "Nothing found")
    tab.shows(".notes", "nothing stands for 'today'")
    tab.shows("#filter", "With findings (0)")
    tab.press("p")
    tab.shows(".batch", LIFT)
