"""Any number of lines, no two alike, each with a voicing that passes the checks."""

import random
from collections.abc import Iterator

_SENTENCES = (
    ("I think the {kind} {thing} is not in the {place}.", "I think the {kind} {thing} isn't in the {place}."),
    (
        "The {worker} {moved} {number} {thing}s before the {other} was {fixed}.",
        "Before the {other} was {fixed}, the {worker} {moved} {number} {thing}s.",
    ),
    (
        "If the {thing} is {kind}, you will need to ask the {worker} in the {place}.",
        "If the {thing}'s {kind}, you'll need to ask the {worker} in the {place}.",
    ),
    (
        "We have {moved} the {kind} {thing}. It is in Bay {number}, behind the {other}.",
        "We've {moved} the {kind} {thing}. It's in Bay {number}, behind the {other}.",
    ),
    (
        "Do you know whether the {worker} has {fixed} the {kind} {thing}?",
        "You know whether the {worker} has {fixed} the {kind} {thing}?",
    ),
    (
        "There is a {thing} in the {place}, but it has not been {fixed}.",
        "There's a {thing} in the {place}, but it hasn't been {fixed}.",
    ),
)
_THINGS = """crate barrel pallet pump valve cable ladder filter drum panel lamp hose bolt pipe sack cart motor bucket
    hammer helmet blanket kettle basket bottle chain rope shovel lantern bracket gasket hinge spring tank tray"""
_WORDS = {
    "thing": _THINGS,
    "other": "door gate roof floor window wall stair fence counter bench shelf rail",
    "kind": "broken heavy wet dirty rusty spare small large red green blue yellow narrow cracked loose dry bent",
    "place": "store yard shed kitchen office cellar corridor workshop hall canteen tunnel garage locker basement",
    "worker": "loader clerk cook driver welder porter cleaner mechanic trader painter plumber courier fitter baker",
    "moved": "moved carried ordered counted packed dropped weighed delivered returned stacked",
    "fixed": "checked cleaned painted replaced mended tested washed sealed measured marked",
    "number": " ".join(map(str, range(2, 100))),
}


def voiced_lines() -> Iterator[tuple[str, str]]:
    """Base and voiced text, the same on every run."""
    chance, seen = random.Random(0), set[str]()
    choices = {slot: words.split() for slot, words in _WORDS.items()}
    while True:
        words = {slot: chance.choice(options) for slot, options in choices.items()}
        base, voiced = (sentence.format_map(words) for sentence in chance.choice(_SENTENCES))
        if base not in seen:
            seen.add(base)
            yield base, voiced
