"""RON text to a tree."""

from functools import cache

from lark import Lark, Token, Transformer, UnexpectedToken

from voicebake.domain import Position
from voicebake.errors import SourceError, suggest
from voicebake.sources.ron_lexer import RonLexer, RonSyntaxError
from voicebake.sources.tree import Node

_GRAMMAR = """
start: attribute* value
attribute: _ATTRIBUTE BRACKET NAME PAREN _items{NAME} _CLOSE _CLOSE_LIST
         | _ATTRIBUTE BRACKET NAME _EQUALS SCALAR _CLOSE_LIST  -> annotation
value: SCALAR                                  -> scalar
     | NAME                                    -> scalar
     | SCALAR? UNTIL SCALAR?                   -> number_range
     | SCALAR? THROUGH SCALAR                  -> number_range
     | BRACKET _items{value}? _CLOSE_LIST      -> sequence
     | BRACE _items{pair}? _CLOSE_MAP          -> mapping
     | NAME? PAREN _items{value}? _CLOSE       -> parenthesised
     | NAME? PAREN _items{field} _CLOSE        -> parenthesised
pair: value _COLON value
field: NAME _COLON value
_items{item}: item (_COMMA item)* _COMMA?
%declare SCALAR NAME PAREN BRACKET BRACE _CLOSE _CLOSE_LIST _CLOSE_MAP _COMMA _COLON _ATTRIBUTE _EQUALS UNTIL THROUGH
"""
_EXTENSIONS = ("implicit_some", "unwrap_newtypes", "unwrap_variant_newtypes", "explicit_struct_names")
_ANNOTATIONS = ("type", "schema")
_CLOSERS = {"_CLOSE": "')'", "_CLOSE_LIST": "']'", "_CLOSE_MAP": "'}'"}


class _Builder(Transformer[Token, Node]):
    def start(self, children: list[Node]) -> Node:
        return children[-1]

    def attribute(self, tokens: list[Token]) -> None:
        for token, known in [(tokens[1], ("enable",)), *((name, _EXTENSIONS) for name in tokens[3:])]:
            node = token.value
            if node.value not in known:
                message = f"unknown RON extension '{node.value}'; {suggest(node.value, known)}"
                raise RonSyntaxError(node.line, node.column, message)

    def annotation(self, tokens: list[Token]) -> None:
        name, value = tokens[1].value, tokens[2].value
        if name.value not in _ANNOTATIONS:
            message = f"unknown RON attribute '{name.value}'; {suggest(name.value, _ANNOTATIONS)}"
            raise RonSyntaxError(name.line, name.column, message)
        if value.shape != "text":
            raise RonSyntaxError(value.line, value.column, f'the {name.value} goes in "double quotes"')

    def number_range(self, tokens: list[Token]) -> Node:
        bounds = [token for token in tokens if token.type == "SCALAR"]
        for bound in bounds:
            if bound.value.shape != "number" and not bound.startswith("b'"):
                raise RonSyntaxError(*_start(bound), "a range runs between numbers, as in 6..22")
        return Node("tuple", [bound.value for bound in bounds], *_start(tokens[0]), tag="Range")

    def scalar(self, tokens: list[Token]) -> Node:
        node: Node = tokens[0].value
        return node

    def sequence(self, children: list[Token]) -> Node:
        return Node("list", children[1:], *_start(children[0]))

    def mapping(self, children: list[Token]) -> Node:
        return Node("map", children[1:], *_start(children[0]))

    def parenthesised(self, children: list[Token]) -> Node:
        tag = children[0].value.value if children[0].type == "NAME" else None
        items = children[2 if tag else 1 :]
        is_struct = bool(items) and isinstance(items[0], tuple)
        return Node("map" if is_struct else "tuple", items, *_start(children[0]), tag=tag)

    def pair(self, children: list[Node]) -> tuple[Node, Node]:
        return children[0], children[1]

    def field(self, children: list[Token]) -> tuple[Node, Token]:
        return children[0].value, children[1]


def _start(token: Token) -> tuple[int, int]:
    return token.line or 1, token.column or 1


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer=RonLexer, transformer=_Builder())


def read_ron(text: str, file: str) -> Node:
    try:
        root = _parser().parse(text.removeprefix("\ufeff"))
    except RonSyntaxError as error:
        raise SourceError.at(Position(file, error.line, error.column), "syntax", str(error)) from None
    except UnexpectedToken as error:
        position = Position(file, max(error.line, 1), max(error.column, 1))
        raise SourceError.at(position, "syntax", _explain(error)) from None
    assert isinstance(root, Node)
    return root


def _explain(error: UnexpectedToken) -> str:
    accepted = error.accepts or error.expected
    closer = next((shown for name, shown in _CLOSERS.items() if name in accepted), None)
    if error.token.type == "$END":
        return f"the file ends too soon; add the missing {closer or 'value'}"
    if error.token.type == "_EQUALS":
        return "RON puts ':' between a field and its value, not '='"
    found = f"unexpected '{str(error.token)[:30]}'"
    if "$END" in accepted:
        return f"{found} after the end; a file holds one value, so look for an extra closing bracket"
    if "_COMMA" in accepted:
        return f"{found}; put ',' or {closer} before it, or look for an unclosed quote above"
    if "_COLON" in accepted:
        return f"{found}; put ':' before it"
    return f"{found}; a {'value' if 'SCALAR' in accepted else 'field name'} belongs here"
