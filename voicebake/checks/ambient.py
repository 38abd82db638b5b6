"""Checks that a behavior does not read as a tell, which would give the player a false clue."""

from collections.abc import Iterator

from voicebake.checks.check import BEHAVIORS, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Finding
from voicebake.language import dictionary

FALSE_TELL = Check(
    "tell.false",
    "A behavior newly reads as a tell: furtive, fidgety, watchful or hurried, or like one of `tell_behaviors`.",
    kinds=BEHAVIORS,
)


@finds(FALSE_TELL)
def check_own_tells(pair: Comparison) -> Iterator[Finding]:
    """Finds new words that echo the project's `tell_behaviors`. Other false tells are left to the judge."""
    if pair.subject.tell:
        return
    take, tells = pair.candidate, pair.vocabulary.tell_behaviors
    roots = {word: dictionary.roots(word.text) for word in pair.new_words}
    for tell in dict.fromkeys(tell for own in roots.values() for root in sorted(own) for tell in tells.get(root, ())):
        new = [word for word, own in roots.items() if any(own & part for part in tell)]
        is_there = [bool(part & take.roots) for part in tell]
        is_most = sum(is_there) > len(tell) / 2 and len(new) >= min(2, sum(not part & pair.base.roots for part in tell))
        if is_most or (is_there[0] and len(new) > 1 and sum(is_there) * 2 >= len(tell)):
            yield FALSE_TELL.at(take, f"{take.quote(new)} is like one of the project's tell_behaviors", new)
