import asyncio
from itertools import cycle

from tests.support.studio import CAFE, FREIGHT, LIFT, VOICEABLE
from tests.test_judge import doubting  # noqa: F401
from voicebake.cli.review_app.app import ReviewApp
from voicebake.review.marking import mark
from voicebake.workflows.review_session import ReviewSession
from voicebake.workflows.signoff import reviewer_for


def session_of(studio):
    project = studio.project()
    return ReviewSession(project, [], reviewer_for(project, "Test"))


def drive(studio, *keys):
    """Presses the keys at 80x24, and returns the text then on the screen. `find:WORDS` searches, `type:TEXT` types."""

    async def run():
        app = ReviewApp(session_of(studio))
        async with app.run_test(size=(80, 24)) as pilot:
            for key in keys:
                action, _, text = key.partition(":")
                await pilot.press(*{"find": ["slash", *text, "enter"], "type": text}.get(action, [key]))
            await pilot.pause()
            return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())

    return asyncio.run(run())


def test_a_line_shows_its_speaker_diff_and_variants(baked):
    screen = drive(baked, "find:freight", "s")
    for part in (
        "Dessa",
        "peer (relaxed), trust real",
        "guarded: complete and closed",
        FREIGHT,
        "+Look",
        "neutral: ",
        "q quit",
    ):
        assert part in screen


def test_hedges_negations_and_terms_are_marked_in_both_texts(baked):
    project = baked.project()
    subject = project.catalogue.entry(baked.key(CAFE)).subject
    marks = mark(project.rulebook, subject, "I think the café in Bay 4 has no cups.")
    assert {(run.text, run.role) for run in marks.voiced if run.role} == {
        ("I think", "hedge"),
        ("Bay 4", "term"),
        ("no", "negation"),
    }
    assert [run.text for run in marks.base if run.changed] == ["spare"]


def test_a_good_line_costs_one_key_and_is_saved_at_once(baked):
    assert "Every line is decided" in drive(baked, *"a" * (VOICEABLE + 1))
    assert [record["decision"] for record in baked.records()] == ["approve"] * VOICEABLE


def test_reject_note_retake_skip_and_undo(baked):
    screen = drive(baked, "r", "n", "type:too flat", "enter", "s", "t", "a", "u")
    records = baked.records()
    assert [record["decision"] for record in records] == ["reject", "reject", "retake", "approve", "undo"]
    assert (records[1]["note"], records[4]["supersedes"]) == ("too flat", [records[3]["id"]])
    assert "2/5 decided" in screen
    assert sorted(line["state"] for line in baked.lines() if not line["passthrough"]) == ["pending"] * 2 + [
        "rejected"
    ] * 2 + ["stale"]


def test_a_note_joins_the_next_decision_or_the_one_that_stands(baked):
    drive(baked, "c", "type:good", "enter", "a", "b", "c", "type:better", "enter")
    first, second = baked.records()
    assert (first["note"], second["note"], second["voiced"]) == ("good", "better", first["voiced"])


def test_an_edit_reaches_the_model(doubting, baked):  # noqa: F811
    assert "the judge doubts" in drive(baked, "find:lift", "e", "backspace", "type: too.", "enter")
    assert (len(doubting.asked), baked.line(LIFT)["state"]) == (1, "approved")


def test_a_runner_up_can_be_picked(studio, engine):
    studio.edit("voicebake.toml", "attempts = 2", "attempts = 1")
    wordings = cycle(["Lift's slow today.", "Look, the lift's slow today."])
    engine.write = lambda base, seed: next(wordings) if base == LIFT else base
    studio.bake()
    best = studio.line(LIFT)["voiced"]
    drive(studio, "find:lift", "2", "a")
    assert {best, studio.line(LIFT)["voiced"]} == {"Lift's slow today.", "Look, the lift's slow today."}


def test_an_edit_is_checked_as_typed_and_an_override_needs_a_reason(baked):
    keys = ["find:lift", "e", "type: Probably."]
    assert "error: adds the hedge 'Probably'" in drive(baked, *keys)
    assert "Probably." in drive(baked, *keys, "enter", "enter")
    assert not baked.ledgers
    drive(baked, *keys, "enter", "type:she doubts it", "enter")
    (record,) = baked.records()
    assert (record["voiced"].endswith("today. Probably."), record["override"], record["edited"]) == (
        True,
        "she doubts it",
        True,
    )


def test_the_riskiest_line_comes_first_with_its_variants(studio, engine):
    good = engine.write
    engine.write = lambda base, seed: "It moved." if base == FREIGHT else good(base, seed)
    studio.bake()
    assert [(s.entry.line.text, s.entry.tell) for s in session_of(studio).queue[:2]] == [
        (FREIGHT, None),
        (FREIGHT, "guarded"),
    ]
    assert "Why approve it anyway?" in drive(studio, "a")
    assert "carries two crates" in drive(studio, "o")
    assert "line 1 of 2 · failed" in drive(studio, "f", "f")


def test_a_page_approves_only_what_is_on_screen(studio, all_low_risk):
    studio.add_lines(40)
    studio.bake()
    screen = drive(studio, "find:marked", "p")
    drive(studio, "find:marked", "p", "down", "space", "a")
    approved = [line for line in studio.lines() if line["state"] == "approved"]
    assert len(approved) == screen.count("[x]") - 1 == 10
    assert all(line["base"] in screen and line["voiced"] in screen for line in approved)


def test_a_changed_base_shows_the_old_base_and_the_old_approval(packaged):
    old = packaged.line(LIFT)["voiced"]
    packaged.edit("zones/yard.yaml", "slow today", "slow again")
    packaged.bake()
    screen = drive(packaged)
    assert all(part in screen for part in (f"Old base {LIFT}", f"approved by Test: {old}", "lift is slow again."))


def test_markup_in_a_line_is_text(studio):
    studio.edit("zones/yard.yaml", LIFT, r'"The [/b]lift[@click=app.quit] is \e[2J slow."')
    studio.bake()
    assert r"The [/b]lift[@click=app.quit] is \x1b[2J slow." in drive(studio, "find:lift")


def test_lines_from_a_running_bake_join_the_queue(studio):
    studio.bake("--limit", "2")
    session = session_of(studio)
    shown = session.current.offers
    studio.bake("--force")
    assert (session.take_in_new_lines(), len(session.queue), session.current.offers) == (3, VOICEABLE, shown)


def test_help_and_the_need_for_a_terminal(baked):
    assert "undo the last decision" in drive(baked, "question_mark")
    assert "needs a terminal" in baked("review", "--by", "Test", code=2).err


def test_an_edit_outlives_esc_and_quitting_asks_first(baked):
    keys = ["find:lift", "e", "type: Half", "escape"]
    assert "today. Half" in drive(baked, *keys, "s", "b", "e")
    assert "has no decision, and will be lost" in drive(baked, *keys, "q")


def test_an_unticked_line_stays_off_later_pages(baked, all_low_risk):
    assert "No low-risk lines are left" in drive(baked, "p", "space", "a", "p")
    assert len(baked.records()) == VOICEABLE - 1
