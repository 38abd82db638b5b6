"""What a row offered when it went out for review, in a few characters that come back with it."""

import re
from collections.abc import Iterator, Sequence

from voicebake.domain import State
from voicebake.keys import digest
from voicebake.review.ledger.records import History
from voicebake.review.line_state import LineState, Offer

_KEY_DIGITS = 16
_STAMP = re.compile(rf"v([0-9a-f]{{{_KEY_DIGITS}}})-[0-9a-f]{{8}}")


def shown_offer(line_state: LineState) -> Offer | None:
    """A failed line's best attempt is not offered: its cell is left for the writer."""
    is_offered = line_state.state not in (State.FAILED, State.REJECTED) or line_state.in_conflict
    return next(iter(line_state.offers), None) if is_offered else None


def stamp(line_state: LineState) -> str:
    """Changes with the offered text or a decision. It also names the line, in a form that cannot pass for a number."""
    offer, heads = shown_offer(line_state), [head.id for head in line_state.history.heads]
    return f"v{line_state.entry.key[:_KEY_DIGITS]}-{_seal(offer.text if offer else '', heads)}"


def is_current(stamped: str, line_state: LineState) -> bool:
    # Release 0.1.0 offered nothing for a reworded line until it was baked.
    is_unbaked = line_state.state in (State.MISSING, State.STALE) and not line_state.history.heads
    return stamped == stamp(line_state) or (is_unbaked and stamped.endswith(_seal("", [])))


def key_start(stamped: str) -> str | None:
    return match[1] if (match := _STAMP.fullmatch(stamped)) else None


def heads_when_offered(stamped: str, text: str, history: History) -> Sequence[str] | None:
    """The decisions that stood when the row went out, if it went out with this text."""
    return next((heads for heads in _earlier_heads(history) if stamped.endswith(_seal(text, heads))), None)


def _earlier_heads(history: History) -> Iterator[Sequence[str]]:
    yield []
    yield [head.id for head in history.heads]
    for record in history.records:
        yield [record.id]
        yield [head.id for head in History([r for r in history.records if r.id in record.supersedes]).heads]


def _seal(text: str, heads: Sequence[str]) -> str:
    return digest(text or None, heads)[:8]
