import pytest

from training import corpus
from voicebake.language.manner import Manner
from voicebake.voicing.recast.strategy import _manner_of as manner_of
from voicebake.voicing.strategy import Attempt, Task

ROW = {"culture": "van-maanens-star", "kind": "dialogue", "access": "peer", "base": "The lift is slow, and it creaks."}
EXACT = {"register": "Exact and level", "traits": "meticulous, proud"}
BLUNT = {"register": "blunt", "mood": "irritable"}


@pytest.mark.parametrize(
    ("speaker", "manner"),
    [
        (EXACT, Manner.FULL),
        (BLUNT, Manner.CURT),
        ({"register": "blunt and fast", "traits": "meticulous"}, Manner.PLAIN),
        (BLUNT | {"tell": "guarded"}, Manner.FULL),
        (EXACT | {"kind": "behavior"}, Manner.PLAIN),
    ],
)
def test_a_manner_needs_a_clear_lead_and_gives_way_to_a_tell(speaker, manner):
    assert manner_of(corpus.entry_of(ROW | speaker)) is manner


def test_a_full_speaker_keeps_what_a_curt_one_drops(sample):
    def take(speaker, attempt=0):
        recast = sample.recipe.strategy("served:any@voice")
        return recast.samplings(Attempt(Task(corpus.entry_of(ROW | speaker)), attempt))[0]

    assert [take(EXACT).opening, take(EXACT, 1).opening, take(BLUNT).opening] == ["The", "", ""]
    assert take(BLUNT).guide.bias("Lift's slow.", " It") < 0 < take(EXACT).guide.bias("The lift's slow.", " It")
