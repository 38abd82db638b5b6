"""Yarn 2 and 3, as far as lines go. The rules follow Yarn Spinner's lexer."""

import re
from collections.abc import Iterator

from voicebake.domain import Occurrence, Position, YarnFrame
from voicebake.errors import SourceError
from voicebake.sources.scripts.lines import Labels, WrittenLine

ID_PREFIX = "line:"

_STRING = r'"(?:[^"\\]|\\.)*+"'
_EXPRESSION = rf'\{{(?:{_STRING}|[^{{}}"])*+\}}'
# Only an expression can hold ">>" in quotes. A game's own command is free text, where a quote need not close.
_COMMAND = rf'<<(?:\s*+(?:if|elseif|once|set|call|declare|case)\b(?:{_STRING}|(?!>>)[^"])*+|(?:(?!>>).)*+)>>'
_OPENING = re.compile(rf"\s*+(?:{_COMMAND}\s*+)*+(->|=>)?\s*+")
_TEXT = re.compile(rf"(?:[^\\#{{</]++|\\.?|{_EXPRESSION}|<(?!<)|/(?!/))*+")
_AFTER_TEXT = re.compile(rf"\s*+(?:{_COMMAND}|#\s*+([^\s#$<]++)|//.*|$)")
# A backslash stays before what Yarn reads at run time: markup's brackets and the speaker's colon.
_ESCAPE_OR_EXPRESSION = re.compile(rf"\\([\\<>{{}}#/])|({_EXPRESSION})")
_MARKUP = r"\[[^\[\]]*+\]"
_SPEAKER = re.compile(
    r'\[character\s+name\s*=\s*(?P<marked>"[^"]*"|\w+)\s*(?:/\]|\].*?\[/character\])\s*'
    rf"|(?P<plain>(?:\\.|{_EXPRESSION}|{_MARKUP}|[^:\\])++):(?!//|(?<=\d:)\d)\s*"
)
_SECRET_HEADER = re.compile(r"(?:^|[\s#:])trust\s*:\s*secret\b", re.IGNORECASE)


def read_yarn(text: str, file: str) -> Iterator[WrittenLine]:
    node_start, in_body, title_in_body, is_secret, file_is_secret = 0, False, False, False, False
    for number, line in enumerate(text.split("\n"), 1):
        content = line.strip()
        if not content or content.startswith("//"):
            continue
        if not in_body:
            if content.startswith("#"):
                file_is_secret |= bool(_SECRET_HEADER.search(content))
            else:
                node_start, in_body = node_start or number, content.startswith("---")
                is_secret |= bool(_SECRET_HEADER.search(content))
                if f"#{ID_PREFIX}" in content:
                    raise _error(file, number, 1, "this line is outside a node; put it between --- and ===")
        elif content.startswith("==="):
            node_start, in_body, title_in_body, is_secret = 0, False, False, False
        elif content == "---" and title_in_body:
            raise _error(file, number, 1, "a node starts inside another; end the one above with ===")
        elif written := _body_line(line, file, number):
            title_in_body |= written.speaker == "title"
            if is_secret or file_is_secret:
                written = written._replace(labels=[*written.labels, ("trust", "secret")])
            yield written
    if node_start:
        advice = "end it with ===" if in_body else "put --- between its headers and its lines, and === after them"
        raise _error(file, node_start, 1, f"this node is not complete; {advice}")


def split_speaker(text: str) -> tuple[str, str, str]:
    """The speaker, all that stands before the speech, and the speech."""
    if not (match := _SPEAKER.match(text)):
        return "", "", text
    speaker = match["marked"].strip('"') if match["marked"] else re.sub(_MARKUP, "", match["plain"]).replace("\\:", ":")
    return speaker.strip(), match[0], text[match.end() :]


def labels_of(tags: list[str]) -> Labels:
    return [(name, value) for name, _, value in (re.sub("[:=]", ":", tag, count=1).partition(":") for tag in tags)]


def _body_line(line: str, file: str, number: int) -> WrittenLine | None:
    opening = _OPENING.match(line)
    assert opening
    typed = _TEXT.match(line, opening.end())
    assert typed
    tags = _tags(line, typed.end(), file, number)
    # A shadow line is served from the line that it names.
    if not typed[0].strip() or any(tag.startswith("shadow:") for tag in tags):
        return None
    ids = [tag for tag in tags if tag.startswith(ID_PREFIX)]
    if len(ids) > 1:
        raise _error(file, number, typed.end() + 1, "this line has two #line: tags; keep one")
    speaker, prefix, speech = split_speaker(typed[0].strip())
    expressions = tuple(match[2] for match in _ESCAPE_OR_EXPRESSION.finditer(typed[0]) if match[2])
    occurrence = Occurrence(
        ids[0] if ids else None,
        Position(file, number, opening.end() + len(prefix) + 1),
        yarn=YarnFrame(_unescaped(prefix), expressions),
    )
    labels = labels_of([tag for tag in tags if tag not in ids])
    return WrittenLine(occurrence, _unescaped(speech), labels, speaker, is_speech=opening[1] != "->")


def _tags(line: str, offset: int, file: str, number: int) -> list[str]:
    tags, start = list[str](), offset
    while offset < len(line):
        if not (match := _AFTER_TEXT.match(line, offset)):
            rest = line[offset:].lstrip()
            if rest.startswith(("<<", "{")):
                opener, closer = ("<<", ">>") if rest[0] == "<" else ("{", "}")
                message = f"this {opener} never closes; add {closer}, or put a \\ before it"
            else:
                message = "only tags and conditions may follow a tag, and a tag has no spaces; write a # in text as \\#"
            raise _error(file, number, start + 1, message)
        tags += filter(None, [match[1]])
        offset = match.end()
    return tags


def _unescaped(text: str) -> str:
    return _ESCAPE_OR_EXPRESSION.sub(lambda match: match[1] or match[2], text) if "\\" in text else text


def _error(file: str, line: int, column: int, message: str) -> SourceError:
    return SourceError.at(Position(file, line, column), "syntax", message)
