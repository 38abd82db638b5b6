"""Prices a rewrite, word by word, as a weighted edit distance from its base text.

Prices are in nats, the unit of the model's log-probabilities: an edit is made when the model wants it by more than it
costs. Node N is the place before the base's Nth word; a culture's diction adds side paths between nodes.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from voicebake.language import english
from voicebake.language.words import Word
from voicebake.voicing import weights
from voicebake.voicing.weights import NEVER, Prices

Costs = list[float]  # of reaching each node with the words so far

# Any other added word is either a new fact or the start of babble.
_PARTICLES = frozenset(["up", "out", "off", "down", "over"])
_CLASSES = (english.ARTICLES | {"that"}, english.PREPOSITIONS, english.BE | {"got", "get"}, frozenset(["this", "so"]))


class Edge(NamedTuple):
    source: int
    target: int
    word: str
    cost: float


class Lattice:
    def __init__(
        self,
        words: Sequence[Word],
        prices: Prices,
        *,
        vital: Container[int],
        undroppable: Container[int],
        optional: Mapping[int, float],
        is_barred: Callable[[str], bool],
    ) -> None:
        self.words, self.end = words, len(words)
        self._prices, self._vital, self._undroppable, self._is_barred = prices, vital, undroppable, is_barred
        self._drops = [optional.get(word.index, self._drop_price(word)) for word in words]
        self.side_edges: list[Edge] = []
        self.keep_prices = [0.0] * len(words)
        self._nodes = self.end + 1

    def add_path(self, source: int, target: int, parts: Sequence[str], cost: float) -> None:
        for index, part in enumerate(parts):
            following = target if index == len(parts) - 1 else self._nodes
            self._nodes += following != target
            self.side_edges.append(Edge(source, following, part, 0.0 if index else cost))
            source = following

    def start(self) -> Costs:
        return self._with_drops([0.0] + [NEVER] * (self._nodes - 1))

    def after(self, costs: Costs, text: str) -> Costs:
        reached = [NEVER] * self._nodes
        for node, word in enumerate(self.words):
            reached[node] = min(reached[node], costs[node] + self._add_price(node, text))
            reached[node + 1] = costs[node] + self._swap_price(word, text)
        reached[self.end] = min(
            reached[self.end], costs[self.end] + self._add_price(self.end, text) + weights.ADD_AFTER_THE_END
        )
        for edge in self.side_edges:
            if edge.word == text:
                reached[edge.target] = min(reached[edge.target], costs[edge.source] + edge.cost)
        return self._with_drops(reached)

    def _with_drops(self, costs: Costs) -> Costs:
        for node, price in enumerate(self._drops):
            costs[node + 1] = min(costs[node + 1], costs[node] + price)
        return costs

    def _drop_price(self, word: Word) -> float:
        if word.index in self._undroppable:
            return weights.DROP_VITAL_WORD
        if word.kind == "mark":
            return weights.DROP_COMMA if word.text == "," else weights.DROP_OR_ADD_OTHER_MARK
        return self._prices.drop_small

    def _add_price(self, node: int, text: str) -> float:
        if not text[0].isalnum() and text != "'s":
            return weights.ADD_COMMA if text == "," else weights.DROP_OR_ADD_OTHER_MARK
        if not node or (text not in _PARTICLES and text != "got") or self._is_barred(text):
            return NEVER
        fits = text != "got" or self.words[node - 1].text in ("have", "has")
        return self._prices.add_small if fits else NEVER

    def _swap_price(self, word: Word, text: str) -> float:
        if (
            word.text == text
            or (text == "'s" and word.text in ("is", "has"))
            or (word.text == "'s" and text in ("is", "has"))
        ):
            return self.keep_prices[word.index]
        if word.kind == "mark" or not text[0].isalnum():
            both_pause = word.text in (",", ".", ";", ":") and text in (",", ".") and word.index < self.end - 1
            return weights.SWAP_PAUSE if both_pause else NEVER
        if word.index in self._vital or self._is_barred(text):
            return NEVER
        if word.is_content and text not in english.FUNCTION_WORDS:
            return self._prices.swap_content
        if word.text in ("have", "has") and text == "got":
            return self._prices.swap_small
        same_class = any(word.text in group and text in group for group in _CLASSES)
        return self._prices.swap_small + weights.SWAP_WITHIN_A_CLASS * (text != "got") if same_class else NEVER
