"""The body of a chat completion request, in the dialect that a server turns out to speak."""

import re
from dataclasses import dataclass, replace
from typing import Self

from voicebake.domain import Turn
from voicebake.engine.interface import Request, Sampling

DEFUSER = "\u200b"

_CONTROL_TOKENS = "<| <start_of_ <end_of_ <bos> <eos> <s> </s> [INST] [/INST] <think> </think>".split()
_EFFORT = "reasoning_effort"  # OpenAI's switch for thinking
_TEMPLATE_SWITCH = "chat_template_kwargs"  # llama-server's and vLLM's
# From the least up. Few models take them all, and without one a model reasons at length.
_EFFORTS = ("none", "minimal", "low", None)
_SAYS_EFFORT = re.compile("reasoning|effort|think|budget")
_SAYS_UNKNOWN_FIELD = re.compile(
    "unrecognized|unknown (name|field|param)|unsupported param|extra.(input|forbidden)|not support thinking"
)
# Tokens for reasoning, which count against the same cap as the line. Only those that a model uses are paid for.
_LEAST_ROOM, _FIRST_ROOM, _MOST_ROOM = 256, 2048, 8192


@dataclass(frozen=True)
class Dialect:
    """The form of request that a server and its model take."""

    token_cap: str = "max_tokens"
    folds_system_turn: bool = False
    effort: str | None = _EFFORTS[0]
    room: int = 0
    most_room: int = _MOST_ROOM
    left_out: frozenset[str] = frozenset()
    is_proven: bool = False  # it has brought a take

    def body(self, model: str, request: Request, sampling: Sampling) -> dict[str, object]:
        turns = list(request.turns)
        if self.folds_system_turn and turns[0].role == "system":
            turns[:2] = [Turn("user", f"{turns[0].content}\n\n{turns[1].content}")]
        fields = {
            "model": model,
            "messages": [{"role": turn.role, "content": _defused(turn.content)} for turn in turns],
            self.token_cap: request.max_tokens + self.room,
            "temperature": sampling.temperature,
            "seed": sampling.seed >> 1,
            _EFFORT: self.effort,
            _TEMPLATE_SWITCH: {"enable_thinking": False, "thinking": False},
        }
        return {name: value for name, value in fields.items() if value is not None and name not in self.left_out}

    def after_refusal(self, refusal: str, *, is_explained: bool) -> Self | None:
        """What to try next, given a refusal in lower case. None if it is the prompt that the server objects to."""
        if self.is_proven:
            return None
        if "system role" in refusal and not self.folds_system_turn:
            return replace(self, folds_system_turn=True)
        if "max_completion_tokens" in refusal and self.token_cap == "max_tokens":
            return replace(self, token_cap="max_completion_tokens")
        # The thinking switches come first, since a refusal may quote the whole request.
        kept = [name for name in (_TEMPLATE_SWITCH, "temperature", "seed") if name not in self.left_out]
        named = next((name for name in kept if name in refusal), None)
        blames_effort = _EFFORT in refusal or (not named and not is_explained and _SAYS_EFFORT.search(refusal))
        if self.effort and blames_effort and named != _TEMPLATE_SWITCH:
            return replace(self, effort=None) if _SAYS_UNKNOWN_FIELD.search(refusal) else self._with_more_effort()
        if named:
            return replace(self, left_out=self.left_out | {named})
        if is_explained:
            return None
        # A strict server may not say what it objects to.
        if _TEMPLATE_SWITCH in kept:
            return replace(self, left_out=self.left_out | {_TEMPLATE_SWITCH})
        return self._with_more_effort() if self.effort else None

    def with_more_room(self) -> Self | None:
        """What to try after a reply that was all reasoning. None if there is no more room to give."""
        if self.room >= self.most_room:
            return None
        # Ollama takes "none" for a model that must reason, and then leaves it at its usual effort.
        effort = "low" if self.effort == "none" and not self.is_proven else self.effort
        return replace(self, effort=effort, room=min(max(4 * self.room, _FIRST_ROOM), self.most_room))

    def with_less_room(self) -> Self | None:
        """What to try when the prompt and the room together are too long for the server."""
        return replace(self, room=self.room // 2, most_room=self.room // 2) if self.room > _LEAST_ROOM else None

    def _with_more_effort(self) -> Self:
        effort = _EFFORTS[_EFFORTS.index(self.effort) + 1]
        return replace(self, effort=effort, room=self.room or _FIRST_ROOM)


def _defused(text: str) -> str:
    """A server tokenizes text together with its template, so a zero-width space has to break up control tokens."""
    for token in _CONTROL_TOKENS:
        text = text.replace(token, f"{token[0]}{DEFUSER}{token[1:]}")
    return text
