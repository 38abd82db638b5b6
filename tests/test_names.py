import shutil

import pytest

from tests.support.studio import DATA
from voicebake.plan.names import Cast

CAST = Cast(
    [
        *("Will", "Hope", "Guard", "Mark", "Don", "Shell", "May", "Faith", "narrator", "Zoë", "D'Arvo", "Søren"),
        *("undead", "Lich", "last demon boss", "ansa"),
        *("Shop Assistant", "I. Marsh", "Captain Orla", "Dr. Ines Vorn", "Tam Vorn", "Old man", "Bryn of the North"),
    ]
)


@pytest.mark.parametrize(
    "text",
    [
        *("Will is late.", "Will, come here.", "Will?", "Will's crate is here.", "Will and I are late.", "Ask Will."),
        *("Will said that?", "Will from the docks has it.", "Hope owes me a shift.", "Mark the smith is late."),
        *("Faith the healer can help.", "Go to the Guard.", "Will you ask Hope?", "ASK WILL ABOUT IT", "ask will"),
        *("Ask Orla.", "ask orla", "Orla the Bold was here.", "Ask _Orla_.", "Ask [b]Orla[/b].", "Ask Marsh."),
        *("Ask Zoe.", "Ask ZOË.", "Ask zoë’s aunt.", "Ask D’Arvo.", "Ask Dʼarvo.", "Ask Darvo.", "Ask Soren."),
        *("Ask Ansa.", "ansa is late"),
        *("Ask Ines.", "Ask Vorn.", "Ask the Shop Assistant.", "Old man is late.", "Ask Mr. Will the way."),
    ],
)
def test_these_name_someone(text):
    assert CAST.named_in(text, "Dessa")[1]


@pytest.mark.parametrize(
    "text",
    [
        *("Will you carry this?", "Will the tram come?", "Will do.", "Will Dessa come?", "Will {player} come?"),
        *("It is late. Will you wait?", '"Will it hold?"', "[wave]Will you wait?[/wave]", "I WILL NOT GO", "I will."),
        *("Hope the tram is late.", "Hope to see you.", "Hope so.", "May I help?", "Mark my words.", "Guard the door."),
        *("Guard duty is dull.", "Shop around first.", "Ask the shop assistant.", "Don't go.", "She'll go."),
        *(
            "I moved it.",
            "Aye, Captain.",
            "Captain, it is late.",
            "Old habits die hard.",
            "Go North.",
            "The marsh is wet.",
        ),
        *("Undying? No, undead.", "Kill the lich.", "Last time it held."),
        *("The narrator lied.", "Take {orla_count} coins."),
    ],
)
def test_these_do_not(text):
    assert CAST.named_in(text, "Dessa") == ((), False)


def test_a_speakers_own_name_is_protected_and_is_nobody_elses():
    assert CAST.named_in("I am Tam Vorn.", "Tam Vorn") == (("Tam", "Tam Vorn", "Vorn"), False)
    assert CAST.named_in("Call me Orla.", "Captain Orla") == (("Orla",), False)


def test_the_case_file_and_what_lint_says(studio):
    shutil.copyfile(DATA / "cases/names.yaml", studio.zone)
    held = [line for line in studio.lines() if line["passthrough"]]
    assert [line["base"].split()[1] for line in held] == ["D’Arvo", "Zoë", "ZOË", "Orla"]
    assert [p["line"] for p in studio("lint", "--json").json if p["code"] == "names-npc"] == [x["line"] for x in held]
