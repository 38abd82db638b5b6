"""The review page in a real browser: exported as a file, and served by `review --web`."""

import json
import re
import time
from itertools import cycle

from tests.support.studio import CAFE, CRATES, FREIGHT, LIFT, VOICEABLE
from tests.test_judge import doubting  # noqa: F401
from voicebake.pack.reader import Pack
from voicebake.pages.review_page import review_page

EDIT = "Lift's slow today."
UNHEDGED = "The freight was moved before the inspection."
FILL_STORAGE = """() => {
  for (let size = 1 << 22; size; size >>= 1) try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""


def test_decide_edit_reload_save_import_package(baked, exported):
    tab = exported()
    tab.find("lift")
    tab.enter("e", EDIT)
    tab.find("cafe")
    tab.enter("n", "too flat")
    tab.find("crates")
    tab.enter("c", "a good verb")
    tab.page.reload()
    tab.shows("header", "2 of 5 decided", "3 changes not saved")
    tab.shows("#card", CRATES, "a good verb")
    tab.press("a")
    tab.find("freight")
    tab.press("a", "t", "u", "Enter")
    tab.shows("#card", "Nothing left to review")
    tab.save(baked.root / "decisions.json", "Zoë")
    tab.shows("header", "5 of 5 decided", "All saved to a file")

    assert "Recorded: 4 approve, 1 reject" in baked("import", "decisions.json").out
    assert {(r["base"], r["by"], r["note"], r["edited"]) for r in baked.records()} == {
        (LIFT, "Zoë", None, True),
        (CAFE, "Zoë", "too flat", False),
        (CRATES, "Zoë", "a good verb", False),
        (FREIGHT, "Zoë", None, False),
    }
    baked("package", "-o", baked.pack)
    with Pack(baked.pack) as pack:
        assert (pack.lookup("yard", "dessa", LIFT).text, pack.lookup("yard", "orrin", CAFE).source) == (EDIT, "base")
    assert {url.partition(":")[0] for url in tab.requests} == {"file"}


def test_a_line_shows_its_speaker_differences_facts_variants_and_history(studio, exported):
    studio.edit("zones/yard.yaml", "    name: Dessa\n", "    name: Dessa\n    role: loader\n    traits: [cautious]\n")
    studio.edit("zones/yard.yaml", "id: lift\n", f"id: lift\n      - {{text: {LIFT}, id: 'gate:2'}}\n")
    studio.bake()
    studio("reject", studio.key(FREIGHT), "--by", "Other", "--note", "too stiff")
    tab = exported("review.html", "--undecided")
    tab.find("freight")
    reason = studio.line(FREIGHT, "guarded")["drift_reason"]
    tab.shows("#card", "Dessa", "loader", "cautious", "peer (relaxed)", "guarded (complete and closed", reason)
    tab.shows(".pair .base .hedge", "I think")
    assert "Look" in "".join(tab.page.locator(".pair ins").all_inner_texts())
    tab.shows(".chips", "I think hedge")
    tab.shows(".variants", "neutral", "Rejected", "guarded")

    tab = exported("all.html", "--by-npc")
    tab.shows("#list", "hauls two crates", "lift is slow", "freight was moved")
    assert "café" not in tab.text("#list")
    tab.page.get_by_role("button", name=re.compile("Rejected · peer")).click()
    tab.shows(".history", "Rejected by Other", "too stiff")
    tab.page.get_by_label("NPC", exact=True).select_option("Orrin")
    tab.shows("#card", CAFE)
    tab.find("gate:2")
    tab.shows(".tags", "id lift and 1 more")


def test_a_runner_up_a_retake_and_an_override(studio, engine, exported):
    studio.edit("voicebake.toml", "attempts = 2", "attempts = 1")
    wordings, good = cycle([EDIT, "Look, the lift's slow today."]), engine.write
    engine.write = lambda base, seed: (
        next(wordings) if base == LIFT else UNHEDGED if base == FREIGHT else good(base, seed)
    )
    studio.bake()
    best, tab = studio.line(LIFT)["voiced"], exported()
    tab.shows("#card", "Failed", "Certainty: lost the hedge 'I think'")
    tab.press("a", "Enter")
    tab.shows("dialog", "give a reason")
    tab.write("she is sure by now")
    tab.press("Enter", "t")
    tab.find("lift")
    tab.press("2", "a")
    tab.save(studio.root / "d.json", "Test")
    studio("import", "d.json")
    assert {best, studio.line(LIFT)["voiced"]} == {EDIT, "Look, the lift's slow today."}
    assert [(r["decision"], r["override"], r["edited"]) for r in studio.records()] == [
        ("approve", "she is sure by now", False),
        ("retake", None, False),
        ("approve", None, False),
    ]
    studio.bake()
    assert "Already recorded: 3" in studio("import", "d.json").out


def test_an_edit_shows_at_once_what_it_has_lost(studio, exported):
    base = "Kessa says {gold} and {gold} are probably not in Bay 4 with the 25 crates."
    studio.edit("zones/yard.yaml", LIFT, f'"{base}"')
    tab = exported()
    tab.find("kessa")
    tab.press("e")
    for old, new, lost in [
        ("{gold} and ", "", ["placeholder {gold}"]),
        ("Kessa", "She", ["name Kessa"]),
        ("Bay 4", "Bay 40", ["name Bay 4"]),
        ("25", "250", ["number 25"]),
        ("probably ", "", ["hedge probably"]),
        ("probably", "definitely", ["hedge probably"]),
        (" not", "", ["negation not"]),
        ("are probably not in Bay 4 with the 25", "aren’t in Bay Four, I reckon, with the twenty-five", []),
    ]:
        tab.write(base.replace(old, new))
        assert tab.page.locator("dialog .lost").all_inner_texts() == [f"✗ lost the {fact}" for fact in lost]
    tab.write("Half an edit")
    tab.page.reload()
    assert tab.page.locator("dialog textarea").input_value() == "Half an edit"


def test_refused_rows_are_mended_and_nothing_else_is_lost(baked, exported):
    tab = exported()
    tab.find("freight")
    tab.enter("e", UNHEDGED)
    tab.press("Enter")
    tab.find(" ")
    tab.press(*"a" * (VOICEABLE - 1))
    tab.save(baked.root / "d.json", "Test")
    baked("reject", baked.key(CAFE), "--by", "Other")
    message = baked("import", "d.json", code=2).err
    assert len(baked.records()) == 1

    tab.enter("m", "".join(f"> {line}\n" for line in message.replace("; ", ";\n").splitlines()))
    tab.shows("#list .head", "Line 1 of 2")
    tab.find("freight")
    tab.shows("#card .banner", "refused this row: epistemic: lost the hedge 'I think'")
    tab.enter("e", "Freight was moved before the inspection, I think.")
    tab.find(" ")
    tab.shows("#card .banner", "this line was baked or decided again")
    tab.press("x")
    tab.shows("header", "2 changes not saved")
    tab.save(baked.root / "d.json")
    assert "Recorded: 4 approve" in baked("import", "d.json").out
    assert baked.line(FREIGHT)["voiced"] == "Freight was moved before the inspection, I think."


def test_work_outlives_a_tab_and_stays_with_its_export(baked, exported, open_tab):
    first = exported()
    first.press("a")
    twin = open_tab(first.page.url)
    twin.shows("header", "1 of 5 decided")
    twin.press("r")
    first.shows("header", "2 of 5 decided")
    first.page.close()
    twin.page.close()
    other = exported("other.html")
    other.shows("header", "0 of 5 decided")
    assert not other.text("#notices")

    replaced = exported()
    replaced.shows("header", "0 of 5 decided")
    with replaced.page.expect_download() as download:
        replaced.page.get_by_role("button", name="Save that work").click()
        replaced.write("Test")
        replaced.press("Enter")
    download.value.save_as(baked.root / "d.json")
    assert "Would record: 1 approve, 1 reject" in baked("import", "d.json", "--dry-run").out

    other.page.set_input_files("#file", baked.zone)
    other.shows("#message", "not a decisions file")
    other.page.set_input_files("#file", baked.root / "d.json")
    other.shows("header", "2 of 5 decided", "All saved", "Signed Test")


def test_full_storage_gives_up_only_work_that_is_in_a_file(baked, exported):
    saved, unsaved, tab = exported("saved.html"), exported("unsaved.html"), exported()
    saved.press(*"aaaaa")
    saved.save(baked.root / "d.json", "Test")
    unsaved.press("a")
    tab.page.evaluate(FILL_STORAGE)
    tab.press("a")
    for each, decided in ((tab, 1), (unsaved, 1), (saved, 0)):
        each.page.reload()
        each.shows("header", f"{decided} of 5 decided")


def test_a_browser_that_keeps_nothing_says_so_and_still_saves(baked, exported):
    tab = exported()
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full'); }; }")
    tab.press("a")
    tab.shows("#notices", "cannot keep your work")
    assert len(tab.save(baked.root / "d.json", "Test")["decisions"]) == 1


def test_no_text_runs_as_markup_or_script(studio, exported):
    markup = "</script><!--<script>window.ran=1</script><img src=x onerror=window.ran=1> constructor {{ 7*7 }}"
    studio.edit("zones/yard.yaml", LIFT, json.dumps(f"The lift {markup} \u202e is slow."))
    studio.edit("zones/yard.yaml", "name: Dessa", f"name: {json.dumps(markup)}")
    studio.bake()
    key = next(line["key"] for line in studio.lines() if line["id"] == "lift")
    studio("reject", key, "--retake", "--by", markup, "--note", markup)
    tab = exported()
    tab.page.get_by_label("Filter").select_option("all")
    tab.find(key)
    for selector in (".speaker h2", ".pair .base", ".history"):
        tab.shows(selector, markup)
    tab.shows(".pair .base", "\\u202e")
    tab.enter("n", markup)
    assert tab.save(studio.root / "d.json", markup)["decisions"][0]["note"] == markup
    tab.page.emulate_media(media="print")
    tab.shows("#printout", markup)
    assert tab.page.evaluate("() => [window.ran, document.images.length]") == [None, 0]


def test_a_page_of_low_risk_lines_holds_only_what_is_on_screen(studio, engine, open_tab, all_low_risk):
    studio.add_lines(40)
    studio.bake()
    studio("export", "big", "-o", "big.html")
    tab = open_tab((studio.root / "big.html").as_uri())
    tab.press("p")
    shown = tab.page.locator(".batch li").count()
    assert 5 < shown < 40
    assert tab.page.locator(".batch li").last.bounding_box()["y"] < tab.page.locator(".buttons").bounding_box()["y"]
    tab.press("ArrowDown", "Space", "a")
    tab.shows("header", f"{shown - 1} of 40 decided")
    tab.press("u")
    tab.shows("header", "0 of 40 decided")


def test_a_phone_needs_only_buttons_and_paper_gets_every_line(baked, exported):
    tab = exported()
    tab.page.set_viewport_size({"width": 360, "height": 640})
    voiced, buttons = (tab.page.locator(part).bounding_box() for part in (".pair .voiced", "footer"))
    assert voiced["y"] + voiced["height"] < buttons["y"]
    for name in ("Approve", "Reject", "Retake", "Undo", "Skip", "Back", "Menu"):
        tab.click(name)
    tab.shows("header", "2 of 5 decided")
    tab.page.get_by_label("Filter").select_option("unsaved")
    tab.shows("#list .head", "of 2")
    assert tab.page.evaluate("() => document.documentElement.scrollWidth") <= 360
    tab.page.get_by_label("Filter").select_option("undecided")
    tab.page.emulate_media(media="print")
    tab.shows("#printout", LIFT, CAFE, "Approved", "Rejected")
    assert (tab.page.locator("tbody tr").count(), tab.page.locator("footer").is_visible()) == (VOICEABLE, False)


def test_a_key_that_is_held_down_decides_one_line(baked, exported):
    tab = exported()
    for _ in range(3):
        tab.page.keyboard.down("a")
    tab.shows("header", "1 of 5 decided")


def test_ten_thousand_lines_open_quickly(baked, exported, open_tab):
    data = json.loads(exported().page.locator("#data").text_content())
    lines = [data["lines"][n % VOICEABLE] | {"key": f"{n:032x}", "place": n, "family": n} for n in range(10_000)]
    (baked.root / "big.html").write_text(review_page("big", data | {"lines": lines}), "utf-8")
    started = time.monotonic()
    tab = open_tab((baked.root / "big.html").as_uri())
    tab.shows("header", "0 of 10,000 decided")
    # Loose, for a busy machine. What keeps it quick is that the document does not grow with the lines.
    assert time.monotonic() - started < 15
    assert tab.page.locator("*").count() < 1000


def test_the_served_page_records_straight_in_the_ledger(baked, served):
    tab = served()
    tab.find("crates")
    tab.enter("c", "a good verb")
    tab.find(" ")
    tab.press(*"a" * VOICEABLE)
    tab.shows("header", "5 of 5 decided", "Recording as Test")
    tab.press("u", "r")
    tab.shows("#message", "Rejected")
    tab.press("u")
    tab.shows("#message", "Undone")
    tab.shows("header", "4 of 5 decided")
    tab.page.reload()
    tab.shows("header", "4 of 5 decided")
    tab.press("t", "Enter", "q")
    tab.shows("body", "Finished")
    assert [r["decision"] for r in baked.records()] == ["approve"] * VOICEABLE + ["undo", "reject", "undo", "retake"]
    assert next(r["note"] for r in baked.records() if r["base"] == CRATES) == "a good verb"
    assert len(baked.ledgers) == 1


def test_the_served_page_asks_the_judge_and_buries_no_other_decision(doubting, baked, served):  # noqa: F811
    tab = served()
    tab.find("lift")
    tab.enter("e", "Today's slow, the lift.")
    tab.shows("#message", "Warning: the judge doubts", "Approved")
    assert (LIFT, "Today's slow, the lift.") in doubting.asked
    tab.press("b")
    tab.shows("#card", "Check · Meaning: the judge doubts", "Warned: the judge doubts")

    baked("reject", baked.key(CAFE), "--by", "Other")
    tab.find("cafe")
    tab.press("a")
    tab.shows("#message", "decided elsewhere")
    tab.shows("#card", "Rejected by Other")
    assert baked.line(CAFE)["state"] == "rejected"
