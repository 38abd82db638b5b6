"""Chat turns to tokens, by the template in the GGUF.

The template only ever sees stand-ins. Its own text is tokenized with control tokens and the turns' text without, so
nothing that a writer types can end a turn.
"""

import re
from collections.abc import Sequence
from typing import NoReturn, Protocol

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from voicebake.domain import Turn
from voicebake.errors import MachineError

_STAND_IN = re.compile("\ue000(\\d+)\ue001")


class ChatVocabulary(Protocol):
    chat_template: str | None
    bos_text: str
    eos_text: str
    leading_bos: int | None

    def text_tokens(self, text: str) -> list[int]: ...

    def template_tokens(self, text: str) -> list[int]: ...


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


class ChatFormat:
    def __init__(self, vocabulary: ChatVocabulary) -> None:
        if not vocabulary.chat_template:
            raise MachineError("this model has no chat template; use the GGUF of an instruction-tuned model")
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        try:
            self._template = environment.from_string(vocabulary.chat_template)
        except TemplateError as error:
            raise MachineError(f"this model's chat template is broken ({error}); use another GGUF") from error
        self._vocabulary = vocabulary
        self._frames: dict[tuple[str, ...], list[list[int]] | None] = {}

    def encode(self, turns: Sequence[Turn], shared_turns: int = 0) -> tuple[list[int], int]:
        """The prompt's tokens, and how many of them the first `shared_turns` turns account for."""
        frame = self._frame(turns)
        if frame is None and len(turns) > 1 and turns[0].role == "system":
            # Gemma has no system role, and its template refuses or drops one.
            turns = [Turn("user", f"{turns[0].content}\n\n{turns[1].content}"), *turns[2:]]
            frame, shared_turns = self._frame(turns), max(shared_turns - 1, 0)
        if frame is None:
            raise MachineError("this model's chat template refuses or drops part of the prompt; use another GGUF")
        tokens, shared_length = list(frame[0]), 0
        for index, turn in enumerate(turns):
            tokens += self._vocabulary.text_tokens(turn.content) + frame[index + 1]
            if index + 1 == shared_turns < len(turns):
                shared_length = len(tokens)
        return tokens, shared_length

    def _frame(self, turns: Sequence[Turn]) -> list[list[int]] | None:
        """The tokens before, between and after the turns."""
        roles = tuple(turn.role for turn in turns)
        if roles not in self._frames:
            self._frames[roles] = self._build_frame(roles)
        return self._frames[roles]

    def _build_frame(self, roles: tuple[str, ...]) -> list[list[int]] | None:
        vocabulary = self._vocabulary
        try:
            text = self._template.render(
                messages=[{"role": role, "content": f"\ue000{index}\ue001"} for index, role in enumerate(roles)],
                add_generation_prompt=True,
                bos_token=vocabulary.bos_text,
                eos_token=vocabulary.eos_text,
                raise_exception=_refuse,
            )
        except TemplateError:
            return None
        parts = _STAND_IN.split(text)
        if parts[1::2] != [str(index) for index in range(len(roles))]:
            return None
        frame = [vocabulary.template_tokens(part) for part in parts[::2]]
        if vocabulary.leading_bos is not None and frame[0][:1] != [vocabulary.leading_bos]:
            frame[0].insert(0, vocabulary.leading_bos)
        return frame
