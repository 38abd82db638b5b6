"""Rations an NPC's filler words, which grate once they are on more than a few of its lines."""

from voicebake.comparison.contract import CONTRACTS
from voicebake.domain import Entry
from voicebake.keys import draw
from voicebake.voicing import weights


def fillers_for(entry: Entry) -> tuple[str, ...]:
    """The fillers that this entry may use. They go by its place among the NPC's lines, not by bake order."""
    spoken = [
        (line.text, tell)
        for line in entry.npc.lines
        if CONTRACTS[line.kind].is_spoken
        for tell in (None, *line.tell_states)
    ]
    own, every = (entry.line.text, entry.tell), weights.LINES_FOR_EACH_STAMP
    if not spoken:
        # At run time a line comes alone, and so it is left to chance.
        place = draw(entry.key)
    elif (place := sum(draw(other) < draw(own) for other in spoken)) >= len(spoken) - len(spoken) % every:
        return ()
    return tuple(filler for filler in entry.npc.markers.filler_words if (place + draw(filler)) % every == 0)
