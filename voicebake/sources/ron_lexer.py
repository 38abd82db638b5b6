"""Tokens of RON. Nested comments and raw strings are beyond a regular lexer, so this one is written out."""

import re
from collections.abc import Iterator
from typing import Any

from lark import Token
from lark.lexer import Lexer

from voicebake import limits
from voicebake.sources.tree import Node


class RonSyntaxError(Exception):
    def __init__(self, line: int, column: int, message: str) -> None:
        super().__init__(message)
        self.line, self.column = line, column


_TOKEN = re.compile(
    r"""(?P<SPACE>[ \t\n\r\x0b\x0c\x85\u200e\u200f\u2028\u2029]+|//[^\n]*)
      | (?P<MARK>[()\[\]{},:=]|\#\s*!|\.\.=?)
      | (?P<STRING>b?"[^"\\]*+(?:\\.[^"\\]*+)*+")
      | (?P<RAW>b?r\#*")
      | (?P<CHAR>b?'(?:[^'\\]|\\x\w\w|\\u\{\w*\}|\\.)')
      | (?P<COMMENT>/\*)
      | (?P<NUMBER>[+-]?(?:
            (?:inf|NaN)(?:f32|f64)?
          | (?:0x[0-9a-fA-F_]+|0b[01_]+|0o[0-7_]+|[0-9][0-9_]*)(?:[iu](?:8|16|32|64|128))?(?!\w|\.(?!\.))
          | (?:[0-9][0-9_]*+(?:\.(?!\.)[0-9_]*+)?|\.[0-9][0-9_]*+)(?:[eE][+-]?_*+[0-9][0-9_]*+)?(?:f32|f64)?
        )(?!\w))
      | (?P<NAME>r\#[\w.+-]+|[^\W\d]\w*)""",
    re.VERBOSE | re.DOTALL,
)
_MARKS = {
    "(": "PAREN", ")": "_CLOSE", "[": "BRACKET", "]": "_CLOSE_LIST", "{": "BRACE", "}": "_CLOSE_MAP",
    ",": "_COMMA", ":": "_COLON", "=": "_EQUALS", "..": "UNTIL", "..=": "THROUGH",
}  # fmt: skip
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_ESCAPE = re.compile(r"(?:\\x[0-9a-fA-F]{2})+|\\u\{([0-9a-fA-F]{1,6})\}|\\u([0-9a-fA-F]{4})|\\(.)", re.DOTALL)
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0", "\\": "\\", '"': '"', "'": "'"}
_HINTS = {
    '"': 'this string never closes; add the closing "',
    "'": 'single quotes hold one character; put text in "double quotes"',
    "#": "RON comments start with //",
    "\u00a0": "this is a no-break space, as pasted from a document; retype it as a plain space",
    **dict.fromkeys("“”‘’„", 'this is a curly quote; RON text goes between straight "double quotes"'),
}


class RonLexer(Lexer):
    """Gives lark tokens whose `value` is already a node."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, text: Any) -> Iterator[Token]:  # type: ignore[override]
        offset, line, line_start, depth, values = 0, 1, 0, 0, 0
        while offset < len(text):
            column = offset - line_start + 1
            match = _TOKEN.match(text, offset)
            if not match:
                hint = _HINTS.get(text[offset], f"unexpected {text[offset]!r}; text needs double quotes")
                raise RonSyntaxError(line, column, hint)
            kind, spelling, end = match.lastgroup, match[0], match.end()
            if kind == "COMMENT":
                end = _comment_end(text, offset, line, column)
            elif kind == "MARK":
                depth += (spelling in "([{") - (spelling in ")]}")
                if depth > limits.NESTING:
                    raise RonSyntaxError(line, column, f"nested over {limits.NESTING} levels deep; flatten it")
                name = _MARKS.get(spelling, "_ATTRIBUTE")
                yield Token(name, spelling, offset, line, column)
            elif kind != "SPACE":
                if (values := values + 1) > limits.VALUES:
                    raise RonSyntaxError(line, column, f"over {limits.VALUES:,} values in one file; split it")
                if kind == "RAW":
                    closer = '"' + "#" * spelling.count("#")
                    if (close := text.find(closer, end)) < 0:
                        raise RonSyntaxError(line, column, f"this raw string never closes; end it with {closer}")
                    node, end = Node("text", text[end:close], line, column), close + len(closer)
                else:
                    node = _scalar(kind, spelling, line, column)
                node.line_breaks = text.count("\n", offset, end)
                token = Token("NAME" if node.shape == "name" else "SCALAR", spelling, offset, line, column)
                token.value = node
                yield token
            if breaks := text.count("\n", offset, end):
                line, line_start = line + breaks, text.rfind("\n", offset, end) + 1
            offset = end


def _comment_end(text: str, start: int, line: int, column: int) -> int:
    depth = 0
    for edge in _COMMENT_EDGE.finditer(text, start):
        depth += 1 if edge[0] == "/*" else -1
        if depth == 0:
            return edge.end()
    raise RonSyntaxError(line, column, "this comment never closes; add */")


def _scalar(kind: str | None, spelling: str, line: int, column: int) -> Node:
    if kind == "NAME":
        if spelling in ("true", "false"):
            return Node("bool", spelling == "true", line, column)
        return Node("name", spelling.removeprefix("r#"), line, column)
    if kind == "NUMBER":
        try:
            return Node("number", _number(spelling), line, column, tag=spelling)
        except ValueError:
            raise RonSyntaxError(line, column, "this is not a number; text needs double quotes") from None
    return Node("text", _unescape(spelling.removeprefix("b")[1:-1], line, column), line, column)


def _number(spelling: str) -> int | float:
    digits = re.sub(r"[iu](?:8|16|32|64|128)$", "", spelling.replace("_", ""))
    if digits.lstrip("+-")[:2] in ("0x", "0b", "0o"):
        return int(digits, 0)
    return int(digits) if digits.lstrip("+-").isdigit() else float(re.sub("f(?:32|64)$", "", digits))


def _unescape(body: str, line: int, column: int) -> str:
    def replace(match: re.Match[str]) -> str:
        try:
            if match[3] is not None:
                return _SIMPLE_ESCAPES[match[3]]
            if code := match[1] or match[2]:
                return chr(int(code, 16)).encode().decode()  # the round trip refuses surrogates
            return bytes.fromhex(match[0].replace("\\x", "")).decode()
        except (KeyError, ValueError):
            message = f"unknown escape {match[0][:12]}; write a backslash as \\\\"
            raise RonSyntaxError(line + body.count("\n", 0, match.start()), column, message) from None

    return _ESCAPE.sub(replace, body) if "\\" in body else body
