"""For `lint`: base text whose key is not what it looks like, and the sign-offs that this strands."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from voicebake.domain import Entry, Severity
from voicebake.errors import Problem
from voicebake.language.look_alikes import as_it_looks, described, first_deceiver
from voicebake.review.ledger.records import History


def look_alike_problems(entries: Sequence[Entry], histories: Mapping[str, History]) -> Iterator[Problem]:
    """Nothing for a line that was decided as it is, since retyping that would strand its decision."""
    live = {entry.key for entry in entries}
    verdicts = {key: verdict for key, history in histories.items() if (verdict := history.verdict)}
    stranded = {(r.zone, r.npc, as_it_looks(r.base)): r.base for key, r in verdicts.items() if key not in live}
    for entry in entries:
        if entry.tell or entry.key in verdicts or entry.line.is_secret:
            continue
        text = entry.line.text
        signed = stranded.get((entry.zone.id, entry.npc.id, as_it_looks(text)), text) if stranded else text
        if signed != text:
            at = next(index for index, (one, other) in enumerate(zip_longest(text, signed)) if one != other)
            now, then = (described(side[at]) if at < len(side) else "nothing" for side in (text, signed))
            message = (
                f"this has lost its sign-off, since character {at + 1} is {now} where the signed text has {then}; "
                "change it back, or review the line again"
            )
        elif (index := first_deceiver(text)) is not None:
            message = (
                f"character {index + 1} is {described(text[index])}, which is easy to miss but is part of the key, so "
                "a sign-off or a lookup for the plain text does not find this line; retype it unless it is meant"
            )
        else:
            continue
        yield Problem(entry.line.position, "look-alike", message, Severity.WARNING)
