"""Chat turns to tokens, by the template in the GGUF.

The template only ever sees stand-ins, so nothing that a writer types can flip one of its switches, such as "/think".
A turn that spells a control token is tokenized apart and as plain text, so nothing that a writer types can end a turn.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from voicebake.domain import Turn
from voicebake.engine.chat_template import ChatTemplate
from voicebake.engine.slots import common_length
from voicebake.errors import MachineError

_STAND_IN = re.compile("\ue000(\\d+)\ue001")


class ChatVocabulary(Protocol):
    chat_template: str | None
    bos_text: str
    eos_text: str
    leading_bos: int | None

    def text_tokens(self, text: str) -> list[int]: ...

    def template_tokens(self, text: str) -> list[int]: ...


class ChatFormat:
    def __init__(self, vocabulary: ChatVocabulary) -> None:
        self._template = ChatTemplate(vocabulary.chat_template, vocabulary.bos_text, vocabulary.eos_text)
        self._vocabulary = vocabulary
        self._frames: dict[tuple[str, ...], list[str] | None] = {}
        self._template_tokens = lru_cache(maxsize=256)(vocabulary.template_tokens)

    def encode(self, turns: Sequence[Turn], shared_turns: int = 0) -> tuple[list[int], int]:
        """The prompt's tokens, and how many of them the first `shared_turns` turns account for."""
        frame = self._frame(turns)
        if frame is None and len(turns) > 1 and turns[0].role == "system":
            # Gemma has no system role, and its template refuses or drops one.
            turns = [Turn("user", f"{turns[0].content}\n\n{turns[1].content}"), *turns[2:]]
            frame, shared_turns = self._frame(turns), max(shared_turns - 1, 0)
        if frame is None:
            raise MachineError("this model's chat template refuses or drops part of the prompt; use another GGUF")
        tokens = self._tokenize(turns, frame)
        if not 0 < shared_turns < len(turns):
            return tokens, 0
        # The last token of the shared text may merge with what follows it.
        return tokens, common_length(tokens, self._tokenize(turns[:shared_turns], frame))

    def _tokenize(self, turns: Sequence[Turn], frame: list[str]) -> list[int]:
        """In one piece where that is safe: a cut splits merges, and SentencePiece starts each piece with a space."""
        tokens: list[int] = []
        text = frame[0]
        for turn, following in zip(turns, frame[1:], strict=False):
            if self._is_plain(turn.content):
                text += turn.content + following
            else:
                tokens += self._template_tokens(text) + self._vocabulary.text_tokens(turn.content)
                text = following
        tokens += self._template_tokens(text)
        bos = self._vocabulary.leading_bos
        return tokens if bos is None or tokens[:1] == [bos] else [bos, *tokens]

    def _is_plain(self, text: str) -> bool:
        return any(self._template_tokens(text) == self._vocabulary.text_tokens(space + text) for space in ("", " "))

    def _frame(self, turns: Sequence[Turn]) -> list[str] | None:
        """The template's text before, between and after the turns."""
        roles = tuple(turn.role for turn in turns)
        if roles not in self._frames:
            stand_ins = [Turn(role, f"\ue000{index}\ue001") for index, role in enumerate(roles)]
            parts = _STAND_IN.split(self._template.render(stand_ins) or "")
            self._frames[roles] = parts[::2] if parts[1::2] == [str(index) for index in range(len(roles))] else None
        return self._frames[roles]
