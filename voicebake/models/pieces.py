"""The judge's tokenizer, built for each batch from just the pieces that occur in it.

Building it from all 128,000 takes longer than scoring a line, and a piece that a text lacks cannot change its split.
"""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer

from voicebake.system.files import replacing

# Stands for the unknown piece. No word holds a space, so it matches nothing.
_UNKNOWN = " "


class Encoded(NamedTuple):
    ids: list[int]
    places: list[tuple[int | None, int]]  # for each token, which text of the pair it is in, and its last character


class PieceTokenizer:
    """Gives the ids that a Unigram `tokenizer.json` gives."""

    def __init__(self, source: Path, most_tokens: int) -> None:
        index = _index_of(source)
        self._pieces, self._scores, self._ids = index["pieces"], index["scores"], index["ids"]
        self._recipe, self._most_tokens = json.loads(index["recipe"].item()), most_tokens
        # With no pieces, it leaves each word whole.
        self._word_splitter = self._with_pieces([])

    def encode(self, pairs: Sequence[tuple[str, str]]) -> list[Encoded]:
        texts = {text for pair in pairs for text in pair}
        rows = self._rows_within({word for text in texts for word in self._word_splitter.encode(text).tokens})
        pieces = [piece.decode() for piece in self._pieces[rows].tolist()]
        tokenizer = self._with_pieces(zip(pieces, self._scores[rows].tolist(), strict=True))
        tokenizer.enable_truncation(self._most_tokens)
        ids = dict(zip(pieces, self._ids[rows].tolist(), strict=True))
        ids |= {token["content"]: token["id"] for token in self._recipe["added_tokens"]}
        unknown = self._recipe["model"]["unk_id"]
        return [
            Encoded(
                [ids.get(token, unknown) for token in encoding.tokens],
                [(text, end - 1) for text, (_, end) in zip(encoding.sequence_ids, encoding.offsets, strict=True)],
            )
            for encoding in (tokenizer.encode(*pair) for pair in pairs)
        ]

    def _rows_within(self, words: Iterable[str]) -> list[int]:
        longest = self._pieces.itemsize
        parts = {
            word[start:end]
            for word in map(str.encode, words)
            for start in range(len(word))
            for end in range(start + 1, min(start + longest, len(word)) + 1)
        }
        wanted = np.array(list(parts), self._pieces.dtype)
        rows = self._pieces.searchsorted(wanted).clip(max=len(self._pieces) - 1)
        return sorted(set(rows[self._pieces[rows] == wanted].tolist()))

    def _with_pieces(self, scored: Iterable[tuple[str, float]]) -> Any:
        # The price of an unknown character follows from the lowest score, so that has to stay the same.
        model = self._recipe["model"] | {"unk_id": 0, "vocab": [(_UNKNOWN, float(self._scores.min())), *scored]}
        return Tokenizer.from_str(json.dumps(self._recipe | {"model": model, "padding": None, "truncation": None}))


def _index_of(source: Path) -> dict[str, Any]:
    """The pieces in sorted order, and the rest of the file. Kept beside it where the folder can be written."""
    kept = source.with_suffix(".pieces.npz")
    if kept.exists():
        with np.load(kept) as arrays:
            return dict(arrays)
    recipe = json.loads(source.read_bytes())
    vocabulary = recipe["model"].pop("vocab")
    pieces, scores = np.array([piece.encode() for piece, _ in vocabulary]), np.array([score for _, score in vocabulary])
    ids = pieces.argsort()
    index: dict[str, Any] = {
        "pieces": pieces[ids],
        "scores": scores[ids],
        "ids": ids,
        "recipe": np.array(json.dumps(recipe).encode()),
    }
    with suppress(OSError), replacing(kept) as draft, draft.open("wb") as file:
        np.savez(file, **index)
    return index
