"""YAML text to a tree. Scalars stay exactly as typed: the schema, not YAML, decides what `No` or `007` is."""

import json
import re
from dataclasses import dataclass

import yaml

from voicebake import limits
from voicebake.domain import Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.sources.tree import Node

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FIELD_AND_VALUE = re.compile(r"\s*((?:-\s+)?(?:[a-z_]+:\s+)?)(\S.*)")
# A bar marks a game's own branching text, as in "{met: Hello|Hi}".
_INLINE_RECORD = re.compile(r"\[?\{ *\w+: [^|]*\}\]? *(#.*)?")
_NEEDS_QUOTES = re.compile(r"""^[{\[*&!%@`|>'"]|: |:$""")
# A comment set well apart from the text, as in `text: Go.  # note`, is meant as one.
_SWALLOWED = re.compile(r"(?:[ \t]#|[ \t]+#(?=\S)).*")


@dataclass
class _Built:
    node: Node
    anchor: str | None
    size: int = 1
    depth: int = 0


def read_yaml(text: str, file: str, problems: list[Problem]) -> Node:
    # libyaml also counts these as line breaks.
    lines = re.split("[\n\x85\u2028\u2029]", text)
    try:
        return _TreeBuilder(file, lines, problems).build(text)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, file, lines) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        message = "a control character is typed here; remove it, or write it as an escape in double quotes"
        raise SourceError.at(Position(file, line), "syntax", message) from None


class _TreeBuilder:
    def __init__(self, file: str, lines: list[str], problems: list[Problem]) -> None:
        self._file, self._lines, self._problems = file, lines, problems
        self._anchors: dict[str, _Built] = {}
        self._unused_text_anchors: dict[str, Node] = {}

    def build(self, text: str) -> Node:
        stack = [_Built(Node("list", [], 1, 1), None)]
        values = 0
        for event in yaml.parse(text, Loader=_LOADER):
            assert event.start_mark
            line, column = event.start_mark.line + 1, event.start_mark.column + 1
            if (tag := getattr(event, "tag", None)) and not tag.startswith("tag:yaml.org,2002:"):
                raise self._error(line, column, "YAML reads a leading ! as a tag; " + quoting(self._lines[line - 1]))
            if isinstance(event, yaml.CollectionStartEvent):
                is_map = isinstance(event, yaml.MappingStartEvent)
                stack.append(_Built(Node("map" if is_map else "list", [], line, column), event.anchor))
                self._hold_limits(len(stack), values, line, column)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                built = stack.pop()
                if built.node.shape == "map":
                    built.node.value = self._pairs(built.node.value)
            elif isinstance(event, yaml.ScalarEvent):
                built = _Built(self._scalar(event, line, column), event.anchor)
            elif isinstance(event, yaml.AliasEvent):
                built = self._alias(event.anchor, line, column)
                values += built.size
            else:
                continue
            values += 1
            self._hold_limits(len(stack) + built.depth, values, line, column)
            if built.anchor:
                self._anchors[built.anchor] = built
            parent = stack[-1]
            parent.node.value.append(built.node)
            parent.size += built.size
            parent.depth = max(parent.depth, built.depth + 1)
        self._warn_of_swallowed_words()
        return self._only_document(stack[0].node.value)

    def _scalar(self, event: yaml.ScalarEvent, line: int, column: int) -> Node:
        node = Node("text" if event.style or event.tag else "bare", event.value, line, column)
        if event.anchor:
            self._unused_text_anchors[event.anchor] = node
        end = event.end_mark
        on_a_line = node.shape == "bare" and end and end.line < len(self._lines)
        if on_a_line and end and (comment := _SWALLOWED.match(self._lines[end.line], end.column)):
            node.cut_comment = comment[0]
        return node

    def _alias(self, name: str | None, line: int, column: int) -> _Built:
        if name not in self._anchors:
            message = f"no anchor &{name} is defined above; if this is text, " + quoting(self._lines[line - 1])
            raise self._error(line, column, message)
        self._unused_text_anchors.pop(name, None)
        return self._anchors[name]

    def _pairs(self, items: list[Node]) -> list[tuple[Node, Node]]:
        """Pairs up keys and values, and applies `<<` merges under the map's own keys."""
        own: list[tuple[Node, Node]] = []
        merged: list[Node] = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if key.shape == "bare" and key.value == "<<":
                merged += value.value if value.shape == "list" else [value]
            else:
                own.append((key, value))
        for source in merged:
            if source.shape != "map":
                raise self._error(source.line, source.column, "`<<` merges only maps; point it at one")
            taken = {key.value for key, _ in own if isinstance(key.value, str)}
            own += [pair for pair in source.value if not isinstance(pair[0].value, str) or pair[0].value not in taken]
        return own

    def _hold_limits(self, depth: int, values: int, line: int, column: int) -> None:
        if depth > limits.NESTING:
            raise self._error(line, column, f"nested over {limits.NESTING} levels deep; flatten it")
        if values > limits.VALUES:
            message = f"over {limits.VALUES:,} values once aliases are expanded; use fewer aliases or split the file"
            raise self._error(line, column, message)

    def _warn_of_swallowed_words(self) -> None:
        for name, node in self._unused_text_anchors.items():
            message = f"YAML reads &{name} as an anchor, and nothing uses it; if it is text, put the line in quotes"
            position = Position(self._file, node.line, node.column)
            self._problems.append(Problem(position, "cut-short", message, Severity.WARNING))

    def _only_document(self, documents: list[Node]) -> Node:
        documents = [node for node in documents if node.value != ""]
        if not documents:
            raise self._error(1, 1, "the file is empty; fill it in or remove it")
        if len(documents) > 1:
            raise self._error(documents[1].line, 1, "a second YAML document starts here; give it a file of its own")
        return documents[0]

    def _error(self, line: int, column: int, message: str) -> SourceError:
        return SourceError.at(Position(self._file, line, column), "syntax", message)


def quoting(source_line: str) -> str:
    """Advice that shows the writer's own line, quoted."""
    match = _FIELD_AND_VALUE.match(source_line[:300])
    if not match:
        return "put the text in double quotes"
    if _INLINE_RECORD.fullmatch(match[2]):
        # Quoting all of it would turn its fields into a line's text.
        return 'between { and }, put each text in double quotes of its own, as in {text: "Yes, it is."}'
    return f"put the text in double quotes: {match[1]}{json.dumps(match[2].rstrip(), ensure_ascii=False)}"


def _explain(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> SourceError:
    mark = error.problem_mark
    if error.context_mark and ("quoted scalar" in (error.context or "") or "simple key" in (error.context or "")):
        mark = error.context_mark
    line, column = (min(mark.line + 1, len(lines)), mark.column + 1) if mark else (1, 1)
    source = lines[line - 1]
    match = _FIELD_AND_VALUE.match(source[:300])
    indent = source[: len(source) - len(source.lstrip())]
    if "\t" in indent or "\u00a0" in indent:
        advice = "indent with plain spaces, not tabs or no-break spaces"
    elif source.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        advice = "this is a git conflict marker; finish the merge"
    elif "quoted scalar" in (error.context or ""):
        advice = "close the quote that opens here, and write a backslash as \\\\"
    elif match and match[1] and _NEEDS_QUOTES.search(match[2]):
        advice = quoting(source)
    else:
        advice = "check the indentation and the quotes on this line and the one above"
    return SourceError.at(Position(file, line, column), "syntax", f"{error.problem}; {advice}")
