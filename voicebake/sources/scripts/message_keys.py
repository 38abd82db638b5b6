"""For gettext and Godot, which find a text by a message and a context: the line ids, and keys that are no text."""

import re
from collections import Counter
from collections.abc import Sequence

from voicebake.domain import GettextKey

# As in "ferry_greeting", "npc.ferry.2", "ferryGreeting", "D12" and "greeting", but not "Help" or "No."
_KEY = re.compile(r"(?=.*(?:_|\w[.:/,]\w|[a-z][A-Z]|\d)|[a-z-]+\Z)\w[\w.:/,#@-]*(?<![.:,])")


def looks_like_a_key(message: str) -> bool:
    return bool(_KEY.fullmatch(message))


def ends_a_sentence(message: str) -> bool:
    return bool(re.search(r"[.!?…][\W_]{0,9}\Z", message))


def made_unique(ids: Sequence[str], keys: Sequence[GettextKey]) -> list[str]:
    """An id that several messages would share becomes `context|message` for those that have a context."""
    uses = Counter(ids)
    return [
        f"{key.context}|{key.message}" if uses[line_id] > 1 and key.context else line_id
        for line_id, key in zip(ids, keys, strict=True)
    ]
