"""What a bake on a server will cost, and what it did cost, in requests and tokens."""

from collections.abc import Collection
from typing import NamedTuple

from voicebake.engine.interface import Usage
from voicebake.language.text import counted
from voicebake.voicing.strategy import Attempt, Strategy, Task

# OpenAI's rule of thumb for English. Every model has a tokenizer of its own.
_CHARACTERS_IN_A_TOKEN = 4
_TOKENS_AROUND_A_TURN = 4


class Estimate(NamedTuple):
    """For one line. Its tokens are those of each request."""

    fewest_requests: int  # if its first attempt will do
    most_requests: int
    prompt_tokens: int
    reply_tokens: int


def estimate(strategy: Strategy, task: Task) -> Estimate:
    takes = [len(strategy.samplings(Attempt(task, index))) for index in range(strategy.attempts)]
    prompt = sum(_tokens_in(turn.content) for turn in strategy.renderer.render(task.entry).turns)
    return Estimate(takes[0], sum(takes), prompt, _tokens_in(task.entry.line.text))


def describe_estimates(lines: Collection[Estimate]) -> str:
    def total(requests: list[int]) -> str:
        prompt = sum(number * line.prompt_tokens for number, line in zip(requests, lines, strict=True))
        reply = sum(number * line.reply_tokens for number, line in zip(requests, lines, strict=True))
        return f"{counted(sum(requests), 'request')}, with about {prompt:,} prompt tokens and {reply:,} reply tokens"

    return (
        f"If every first take will do, that is {total([line.fewest_requests for line in lines])}.\n"
        f"If none will, it is {total([line.most_requests for line in lines])}.\n"
        "Requests that a server turns away, and a model's reasoning, come on top."
    )


def describe_usage(usage: Usage) -> str:
    prompt = usage.evaluated - usage.generated + usage.reused
    tokens = f"{prompt:,} prompt tokens ({usage.reused:,} from its cache) and {usage.generated:,} reply tokens"
    return f"Sent {counted(usage.requests, 'request')}. The server counted {tokens}."


def _tokens_in(turn: str) -> int:
    return len(turn) // _CHARACTERS_IN_A_TOKEN + _TOKENS_AROUND_A_TURN
