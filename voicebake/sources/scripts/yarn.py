"""Yarn 2 and 3, as far as lines go. The rules follow Yarn Spinner's lexer."""

import re
from collections.abc import Iterator

from voicebake import limits
from voicebake.domain import Occurrence, Position, YarnFrame
from voicebake.errors import SourceError
from voicebake.sources.scripts.lines import Labels, WrittenLine, refuse_too_many

ID_PREFIX = "line:"

_STRING = r'"(?:[^"\\]|\\.)*+"'
_EXPRESSION = rf'\{{(?:{_STRING}|[^{{}}"])*+\}}'
# Only an expression can hold ">>" in quotes. A game's own command is free text, where a quote need not close.
_COMMAND = rf'<<(?:\s*+(?:if|elseif|once|set|call|declare|case)\b(?:{_STRING}|(?!>>)[^"])*+|(?:(?!>>).)*+)>>'
_OPENING = re.compile(rf"\s*+(?:{_COMMAND}\s*+)*+(->|=>)?\s*+")
_TEXT = re.compile(rf"(?:[^\\#{{</]++|\\.?|{_EXPRESSION}|<(?!<)|/(?!/))*+")
_AFTER_TEXT = re.compile(rf"\s*+(?:{_COMMAND}|#\s*+([^\s#$<]++)|//(.*)|$)")
# A backslash stays before what Yarn reads at run time: markup's brackets and the speaker's colon.
_ESCAPE_OR_EXPRESSION = re.compile(rf"\\([\\<>{{}}#/])|({_EXPRESSION})")
_MARKUP = r"\[[^\[\]]*+\]"
_SPEAKER = re.compile(
    r'\[character\s+name\s*=\s*(?P<marked>"[^"]*"|\w+)\s*(?:/\]|\].*?\[/character\])\s*'
    rf"|(?P<plain>(?:\\.|{_EXPRESSION}|{_MARKUP}|[^:\\])++):(?!//|(?<=\d:)\d)\s*"
)
_SECRET_HEADER = re.compile(r"(?:^|[\s#:])trust\s*:\s*secret\b", re.IGNORECASE)
_FIELD_COMMENT = re.compile(r"/*\s*(direction|max[_ -]?length)\s*[:=]\s*(\S.*)", re.IGNORECASE)
_BODY = re.compile(r"^[ \t]*---(?s:.*?)(?:^[ \t]*===|\Z)", re.MULTILINE)
_LINE_WITH_TEXT = re.compile(r"^[ \t]*+(?!//|<<|---|===)\S", re.MULTILINE)


def read_yarn(text: str, file: str) -> Iterator[WrittenLine]:
    if text.count("\n") > limits.ENTRIES:
        bodies = (body.span() for body in _BODY.finditer(text))
        refuse_too_many(sum(1 for span in bodies for _ in _LINE_WITH_TEXT.finditer(text, *span)), file)
    node_start, in_body, title_in_body, is_first = 0, False, False, True
    # Only those that hold the word "secret" are kept, and comments that give a field.
    file_marks, headers, comments = list[str](), list[str](), list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        content = line.strip()
        marks = [content] if "secret" in content.lower() else []
        if not content and is_first and not node_start:
            file_marks, headers = file_marks + headers, []  # a comment that stands apart at the top is the file's
        elif not content or content.startswith("//"):
            (comments if in_body else headers).extend([content] if in_body and _field_in(content) else marks)
        elif not in_body and content.startswith("#"):
            file_marks += marks
        elif not in_body:
            node_start, in_body, headers = node_start or number, content.startswith("---"), headers + marks
            if f"#{ID_PREFIX}" in content:
                raise _error(file, number, 1, "this line is outside a node; put it between --- and ===")
        elif content.startswith("==="):
            node_start, in_body, title_in_body, is_first, headers, comments = 0, False, False, False, [], []
        elif content == "---" and title_in_body:
            raise _error(file, number, 1, "a node starts inside another; end the one above with ===")
        elif written := _body_line(line, file, number):
            title_in_body |= written.speaker == "title"
            yield _under(written, file_marks + headers, comments)
            comments = []
        else:
            comments += [command.rpartition(">>")[2] for command in marks]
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


def _field_in(comment: str) -> Labels:
    """A tag cannot hold spaces, so a direction may be a comment, as in `// direction: half asleep`."""
    found = _FIELD_COMMENT.match(comment)
    return [(found[1], found[2].rstrip())] if found else []


def _under(line: WrittenLine, headers: list[str], comments: list[str]) -> WrittenLine:
    """With the marks of its file and node, and the comments just above it."""
    if not (headers or comments):
        return line
    line = line._replace(borrowed=[field for comment in comments for field in _field_in(comment)])
    remarks = [*line.remarks, *(("comment", comment) for comment in comments)]
    for header in headers:
        name, _, value = header.lstrip("#").partition(":")
        if header.startswith("//"):
            remarks.append(("comment", header))
        elif _SECRET_HEADER.search(header):
            return line._replace(labels=[*line.labels, ("trust", "secret")])
        elif name.strip() not in ("title", "when"):
            remarks.append((name.strip(), value.strip()))
    return line._replace(remarks=remarks)


def _body_line(line: str, file: str, number: int) -> WrittenLine | None:
    opening = _OPENING.match(line)
    assert opening
    typed = _TEXT.match(line, opening.end())
    assert typed
    tags, comment = _tags_and_comment(line, typed.end(), file, number)
    if not typed[0].strip():
        return None
    # A shadow line is served from the line that it names, but may be the one that is marked secret.
    is_shadow = any(tag.startswith("shadow:") for tag in tags)
    ids = [tag for tag in tags if tag.startswith(ID_PREFIX) and not is_shadow]
    if len(ids) > 1:
        raise _error(file, number, typed.end() + 1, "this line has two #line: tags; keep one")
    speaker, prefix, speech = split_speaker(typed[0].strip())
    expressions = tuple(match[2] for match in _ESCAPE_OR_EXPRESSION.finditer(typed[0]) if match[2])
    occurrence = Occurrence(
        ids[0] if ids else None,
        Position(file, number, opening.end() + len(prefix) + 1),
        yarn=YarnFrame(_unescaped(prefix), expressions),
    )
    labels = [*labels_of([tag for tag in tags if tag not in ids]), *_field_in(comment)]
    is_speech, remarks = opening[1] != "->" and not is_shadow, [("comment", comment)] if comment else ()
    return WrittenLine(occurrence, _unescaped(speech), labels, speaker, is_speech, remarks=remarks)


def _tags_and_comment(line: str, offset: int, file: str, number: int) -> tuple[list[str], str]:
    tags, comment, start = list[str](), "", offset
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
        comment, offset = match[2] or "", match.end()
    return tags, comment


def _unescaped(text: str) -> str:
    return _ESCAPE_OR_EXPRESSION.sub(lambda match: match[1] or match[2], text) if "\\" in text else text


def _error(file: str, line: int, column: int, message: str) -> SourceError:
    return SourceError.at(Position(file, line, column), "syntax", message)
