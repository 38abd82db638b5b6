"""A finding of severity `note` is shown to a reviewer, and changes nothing else."""

import pytest

from tests.support.studio import LIFT
from tests.test_review_app import drive, session_of
from tests.test_sheets import exported as sheet_rows

NOTE = "nothing stands for 'today'"


@pytest.fixture
def noted(studio, engine, all_low_risk):
    good = engine.write
    engine.write = lambda base, seed: "The lift is slow." if base == LIFT else good(base, seed)
    studio.bake()
    return studio


def test_a_sheet_keeps_notes_apart_from_warnings(noted):
    row = next(row for row in sheet_rows(noted) if row["base"] == LIFT)
    assert (row["warnings"], NOTE in row["check_notes"], NOTE in row["why_here"]) == ("", True, False)


def test_the_terminal_shows_a_note_and_no_warning(noted):
    screen = drive(noted, "find:lift")
    assert (NOTE in screen, "nothing found" in screen, "warning" in screen) == (True, True, False)
    assert LIFT not in drive(noted, "f")


def test_a_note_moves_no_line(noted):
    def places():
        session = session_of(noted)
        return [[(s.entry.key, s.risk) for s in lines] for lines in (session.queue, session.low_risk())]

    with_notes = places()
    noted.edit("voicebake.toml", "[checks.severity]", '[checks.severity]\n"meaning.dropped" = "off"')
    assert (places(), noted.key(LIFT) in dict(with_notes[1])) == (with_notes, True)
