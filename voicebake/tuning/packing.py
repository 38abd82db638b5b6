"""A conversation as one row of tokens, with each worse take as a branch off its request."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicebake.domain import Turn
from voicebake.engine.chat import ChatFormat
from voicebake.tuning.lessons import Conversation


class Answer(NamedTuple):
    places: list[int]  # for each token, the place in the row that predicts it
    tokens: list[int]  # with the one that ends the turn


class Packed(NamedTuple):
    tokens: list[int]
    positions: list[int]
    visible: NDArray[np.bool_]  # for each place, those that it attends to
    answers: list[list[Answer]]  # for each exchange, the voiced line and then the worse takes


class Packer:
    """The publisher's tokenizer behind the engine's chat format, so that training sees the tokens that a bake does."""

    bos_text = eos_text = ""
    leading_bos: int | None = None

    def __init__(self, weights: Path) -> None:
        self.chat_template: str | None = json.loads((weights / "tokenizer_config.json").read_bytes())["chat_template"]
        self._control, self._plain = (Tokenizer.from_file(str(weights / "tokenizer.json")) for _ in range(2))
        self._plain.encode_special_tokens = True
        self._chat = ChatFormat(self)

    def text_tokens(self, text: str) -> list[int]:
        return list(self._plain.encode(text).ids)

    def template_tokens(self, text: str) -> list[int]:
        return list(self._control.encode(text).ids)

    def pack(self, conversation: Conversation) -> Packed:
        turns, spans = conversation.lead, []
        for request, voiced, _ in conversation.exchanges:
            start = len(self._chat.encode((*turns, request))[0])
            spans.append((start, start + len(self.text_tokens(voiced))))
            turns = (*turns, request, Turn("assistant", voiced))
        trunk = self._chat.encode(turns)[0]
        tokens = trunk[: spans[-1][1]]
        positions, answers, hidden = list(range(len(tokens))), [], []
        for exchange, (start, end) in zip(conversation.exchanges, spans, strict=True):
            answers.append([Answer(list(range(start - 1, end)), trunk[start : end + 1])])
            for branch in map(self.text_tokens, exchange.worse):
                first = len(tokens)
                tokens += branch
                positions += range(start, start + len(branch))
                answers[-1].append(Answer([start - 1, *range(first, len(tokens))], [*branch, trunk[end]]))
                hidden.append((slice(first, len(tokens)), slice(start, first)))
        visible = np.tri(len(tokens), dtype=np.bool_)
        for block in hidden:
            visible[block] = False
        return Packed(tokens, positions, visible, answers)
