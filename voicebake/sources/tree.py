"""The tree that both readers build: every value with its line and column."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

Shape = Literal["text", "bare", "name", "number", "bool", "list", "tuple", "map"]


@dataclass(slots=True)
class Node:
    """`value` is a scalar, a list of nodes, or for a map a list of (key, value) node pairs.

    "bare" is an unquoted YAML scalar and "name" a RON unit variant.
    """

    shape: Shape
    value: Any
    line: int
    column: int
    tag: str | None = None  # a RON struct or variant name; for a number, its spelling
    cut_comment: str | None = None  # what YAML took for a comment after a bare scalar
    line_breaks: int = 0  # typed inside a RON string

    def unwrapped(self) -> "Node":
        """Without `Some(...)` and the newtypes that Rust puts around ids."""
        node = self
        while node.shape == "tuple" and len(node.value) == 1 and _is_wrapper(node.tag):
            node = node.value[0]
        return node

    def child(self, step: str | int) -> "Node | None":
        node = self.unwrapped()
        if node.shape == "map":
            return next((value for key, value in node.value if key.value == step), None)
        if node.shape in ("list", "tuple") and isinstance(step, int) and step < len(node.value):
            item: Node = node.value[step]
            return item
        return None

    def find(self, path: Sequence[str | int]) -> "Node":
        """The node at `path`, or the nearest one above it."""
        node = self
        for step in path:
            node = node.child(step) or node
        return node

    def texts(self) -> Iterator["Node"]:
        if self.shape in ("text", "bare"):
            yield self
        elif self.shape in ("list", "tuple", "map"):
            for item in self.value:
                yield from (item[1] if self.shape == "map" else item).texts()

    def without(self, paths: Sequence[Sequence[str | int]]) -> "Node":
        """A copy that lacks the values at `paths`, and any value that a path cannot go on from."""
        node, onward = self.unwrapped(), defaultdict(list)
        for path in filter(None, paths):
            onward[path[0]].append(path[1:])
        kept = []
        for index, item in enumerate(node.value):
            step, child = (item[0].value, item[1]) if node.shape == "map" else (index, item)
            rests = onward.get(step, []) if isinstance(step, str | int) else []
            if all(rest and child.child(rest[0]) for rest in rests):
                child = child.without(rests) if rests else child
                kept.append((item[0], child) if node.shape == "map" else child)
        return replace(node, value=kept)

    def key_node(self, name: str | int) -> "Node":
        node = self.unwrapped()
        return next((key for key, _ in node.value if key.value == name), node) if node.shape == "map" else node


def _is_wrapper(tag: str | None) -> bool:
    return tag is None or tag == "Some" or tag.endswith(("Id", "ID", "Name"))
