"""A server's chat completion, read as a take without its reasoning."""

import re
from typing import Annotated, NamedTuple

from pydantic import AliasPath, BaseModel, BeforeValidator, Field

from voicebake.engine.chat_request import DEFUSER
from voicebake.engine.interface import Completion, Usage

# A template may have opened the block already, and the token cap may leave it open.
_THOUGHT = re.compile(r".*</think>|\s*<think>.*", re.DOTALL)
_THINK_TAG = re.compile("</?think>")

# Counts are only reported, so one that makes no sense, such as Infinity, is no reason to lose a take.
_Count = Annotated[int, BeforeValidator(lambda n: int(n) if isinstance(n, int | float) and 0 <= n < 2**31 else 0)]


class _Part(BaseModel):
    type: str
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning_content: object = None  # llama-server's name
    reasoning: object = None  # vLLM's


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: object = None


class _ChatCompletion(BaseModel):
    choices: list[_Choice] | None
    prompt: _Count = Field(0, validation_alias=AliasPath("usage", "prompt_tokens"))
    cached: _Count = Field(0, validation_alias=AliasPath("usage", "prompt_tokens_details", "cached_tokens"))
    generated: _Count = Field(0, validation_alias=AliasPath("usage", "completion_tokens"))
    thought: _Count = Field(0, validation_alias=AliasPath("usage", "completion_tokens_details", "reasoning_tokens"))


class Reply(NamedTuple):
    completion: Completion | None  # None if reasoning left no room for a line
    prompt_tokens: int
    usage: Usage


def read_reply(fields: object, asked: str) -> Reply:
    """`asked` is the turn that holds the line. Raises ValueError if this is no chat completion."""
    reply = _ChatCompletion.model_validate(fields)
    choice = reply.choices[0] if reply.choices else _Choice()
    message, content = choice.message, choice.message.content or ""
    parts = [_Part(type="text", text=content)] if isinstance(content, str) else content
    text = "".join(part.text for part in parts if part.type == "text").encode(errors="replace").decode()
    has_thought = bool(message.reasoning_content or message.reasoning or reply.thought)
    has_thought |= any(part.type == "thinking" for part in parts)
    text = text.replace(DEFUSER, "")
    # The tag may be the game's own markup.
    if not _THINK_TAG.search(asked) and (thought := _THOUGHT.match(text)):
        text, has_thought = text[thought.end() :], has_thought or bool(_THINK_TAG.sub("", thought[0]).strip())
    is_empty, ran_out = not text.strip(), choice.finish_reason == "length"
    # A server may hide the reasoning, but tokens that left no text went on nothing else.
    is_spent = (is_empty or ran_out) if has_thought else (is_empty and ran_out)
    completion = Completion(text, choice.finish_reason in ("length", "content_filter"))
    reused = min(reply.cached, reply.prompt)
    usage = Usage(reply.prompt - reused + reply.generated, reused, reply.generated)
    return Reply(None if is_spent else completion, reply.prompt, usage)
