"""The body of a chat completion request, in the dialect that a server turns out to speak."""

from dataclasses import dataclass, replace
from typing import Self

from voicebake.domain import Turn
from voicebake.engine.interface import Request, Sampling

DEFUSER = "\u200b"

_CONTROL_TOKENS = "<| <start_of_ <end_of_ <bos> <eos> <s> </s> [INST] [/INST] <think> </think>".split()
_THINKING_OFF: dict[str, object] = {
    "reasoning_effort": "none",  # OpenAI's switch
    "chat_template_kwargs": {"enable_thinking": False, "thinking": False},  # llama-server's and vLLM's
}
# In this order, since a refusal may quote the whole request.
_DISPENSABLE = (*_THINKING_OFF, "temperature", "seed")


@dataclass(frozen=True)
class Dialect:
    token_cap: str = "max_tokens"
    folds_system_turn: bool = False
    left_out: frozenset[str] = frozenset()
    is_proven: bool = False  # the server has accepted it

    def body(self, model: str, request: Request, sampling: Sampling) -> dict[str, object]:
        turns = list(request.turns)
        if self.folds_system_turn and turns[0].role == "system":
            turns[:2] = [Turn("user", f"{turns[0].content}\n\n{turns[1].content}")]
        fields = {
            "model": model,
            "messages": [{"role": turn.role, "content": _defused(turn.content)} for turn in turns],
            self.token_cap: request.max_tokens,
            "temperature": sampling.temperature,
            "seed": sampling.seed >> 1,
            **_THINKING_OFF,
        }
        return {name: value for name, value in fields.items() if name not in self.left_out}

    def after(self, refusal: str, *, is_explained: bool) -> Self | None:
        """What to try next, given a refusal in lower case. None if it is the prompt that the server objects to."""
        if self.is_proven:
            return None
        if "system role" in refusal and not self.folds_system_turn:
            return replace(self, folds_system_turn=True)
        if "max_completion_tokens" in refusal and self.token_cap == "max_tokens":
            return replace(self, token_cap="max_completion_tokens")
        named = [name for name in _DISPENSABLE if name in refusal and name not in self.left_out]
        if is_explained and not named:
            return None
        # A strict server may not say which field it does not know.
        left_out = self.left_out.union(named[:1] or _THINKING_OFF)
        return replace(self, left_out=left_out) if left_out != self.left_out else None


def _defused(text: str) -> str:
    """A server tokenizes text together with its template, so a zero-width space has to break up control tokens."""
    for token in _CONTROL_TOKENS:
        text = text.replace(token, f"{token[0]}{DEFUSER}{token[1:]}")
    return text
