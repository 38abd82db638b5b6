"""A tree or plain data to a pydantic record, with every complaint placed at its line and put in plain words."""

import typing
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from voicebake.domain import Position
from voicebake.errors import Problem, SourceError, suggest
from voicebake.sources.fields import Blank
from voicebake.sources.tree import Node
from voicebake.sources.yaml_reader import quoting

Model = TypeVar("Model", bound=BaseModel)

_SALVAGE_ROUNDS = 4
_BLANKS = frozenset(["", "~", "null", "Null", "NULL"])
# Struct names are otherwise ignored, and ignoring one of these would send its text to the model.
_ROUTING_NAMES = ("secret", "anchor", "relationship")
_EXPECTED = {
    "string_type": "needs text",
    "bool_parsing": "needs true or false",
    "bool_type": "needs true or false",
    "int_type": "needs a whole number, without quotes",
    "int_parsing": "needs a whole number",
    "float_type": "needs a number, without quotes",
    "tuple_type": "needs a list",
    "model_type": "needs named fields",
    "dict_type": "needs named fields",
}


def validate_tree(root: Node, model: type[Model], file: str, text: str, ignore_fields: Collection[str]) -> Model:
    problems: list[Problem] = []
    data = _plain(root, file, problems)
    try:
        record = model.model_validate(data, context={"ignore_fields": ignore_fields})
    except ValidationError as error:
        lines = text.split("\n") if not file.lower().endswith(".ron") else []
        problems += _place(error, model, root, file, lines)
    if problems:
        raise SourceError(problems)
    return record


def salvage_tree(root: Node, model: type[Model], ignore_fields: Collection[str]) -> tuple[Node, Model] | None:
    """The part of a faulty file that is sound, so that lint can report on that part in the same run."""
    for _ in range(_SALVAGE_ROUNDS if root.unwrapped().shape == "map" else 0):
        try:
            return root, model.model_validate(_plain(root, "", []), context={"ignore_fields": ignore_fields})
        except ValidationError as error:
            root = root.without([detail["loc"] for detail in error.errors()])
    return None


def _plain(node: Node, file: str, problems: list[Problem]) -> Any:
    node = node.unwrapped()
    if node.shape == "map":
        if node.tag and node.tag.lower().startswith(_ROUTING_NAMES) and node.child("text"):
            message = (
                f"the name {node.tag} does not protect a line; use the fields trust, anchor or relationship_specific"
            )
            problems.append(Problem(Position(file, node.line, node.column), "schema", message))
        return _plain_map(node, file, problems)
    if node.shape in ("list", "tuple"):
        items = [_plain(item, file, problems) for item in node.value]
        if node.shape == "tuple" and not items:
            return {}
        return {node.tag: items} if node.tag else items
    if node.shape == "bare" and node.value in _BLANKS:
        return Blank(node.value)
    if node.shape == "name" and node.value == "None":
        return None
    return node.tag if node.shape == "number" else node.value


def _plain_map(node: Node, file: str, problems: list[Problem]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    first_lines: dict[str, int] = {}
    for key, value in node.value:
        name = str(_plain(key, file, problems))
        if name in data:
            message = f"'{name}' is given twice, here and at {file}:{first_lines[name]}; keep one"
            problems.append(Problem(Position(file, key.line, key.column), "duplicate", message))
        data[name], first_lines[name] = _plain(value, file, problems), key.line
    return data


def _place(
    error: ValidationError, model: type[BaseModel], root: Node, file: str, yaml_lines: list[str]
) -> list[Problem]:
    details = error.errors(include_url=False)
    # A misspelt field is also a missing one; saying so twice would hide the cause.
    misspelt = {detail["loc"][:-1] for detail in details if detail["type"] == "extra_forbidden"}
    problems = []
    for detail in details[:1000]:
        path = detail["loc"]
        if detail["type"] == "missing" and path[:-1] in misspelt:
            continue
        node, message = root.find(path), describe(detail, model)
        split_text = detail["type"] == "string_type" and node.shape in ("map", "list")
        if detail["type"] == "extra_forbidden":
            node = root.find(path[:-1]).key_node(path[-1])
            split_text = not str(path[-1]).isidentifier() or not str(path[-1]).islower() or detail["input"] == ""
            split_text = split_text and "did you mean" not in message
        if split_text and node.line <= len(yaml_lines):
            message = "YAML does not read this as text; " + quoting(yaml_lines[node.line - 1])
        problems.append(Problem(Position(file, node.line, node.column), "schema", message))
    return problems


def describe(detail: ErrorDetails, model: type[BaseModel]) -> str:
    path = detail["loc"]
    name = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), "the top level")
    if detail["type"] == "extra_forbidden":
        return f"unknown field '{name[:80]}'; {suggest(name, _fields_at(model, path[:-1]))}"
    if detail["type"] == "missing":
        return f"the field '{name}' is missing; add it"
    return f"{name}: {_EXPECTED.get(detail['type']) or detail['msg'].removeprefix('Value error, ')}"


def describe_all(error: ValidationError, model: type[BaseModel]) -> str:
    return "; ".join(describe(detail, model) for detail in error.errors(include_url=False)[:5])


def _fields_at(model: type[BaseModel], path: Sequence[str | int]) -> Collection[str]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = _model_within(model.model_fields[step].annotation) or model
    return model.model_fields.keys()


def _model_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_within, typing.get_args(annotation))), None)
