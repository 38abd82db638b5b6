"""Problems in the formats that CI systems read."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from voicebake.domain import Severity
from voicebake.errors import Problem
from voicebake.language.text import printable

# GitHub refuses a step summary over 1 MiB.
_MOST_MARKDOWN_ROWS = 200


def junit(suite: str, cases: Mapping[tuple[str, str], Problem | None], *, strict: bool = False) -> Iterator[str]:
    """`cases` maps (group, name) to its problem, or to None where it passed. A warning reads as skipped."""
    root = ElementTree.Element("testsuites")
    element = ElementTree.SubElement(root, "testsuite", name=suite, tests=str(len(cases)), errors="0")
    for (group, name), problem in cases.items():
        case = ElementTree.SubElement(element, "testcase", classname=_xml(group), name=_xml(name))
        if problem:
            case.attrib.update(file=_xml(problem.position.file), line=str(problem.position.line))
            tag = "failure" if strict or problem.severity is Severity.ERROR else "skipped"
            ElementTree.SubElement(case, tag, message=_xml(problem.message)).text = _xml(str(problem))
    element.set("failures", str(len(element.findall("*/failure"))))
    element.set("skipped", str(len(element.findall("*/skipped"))))
    ElementTree.indent(root)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield ElementTree.tostring(root, encoding="unicode")


def _xml(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))


def github(problems: Sequence[Problem], root: Path) -> Iterator[str]:
    """Workflow commands. GitHub wants paths from the top of the repository, and the project may be below that."""
    top = Path(os.environ.get("GITHUB_WORKSPACE") or root).resolve()
    folder = root.relative_to(top) if root.is_relative_to(top) else Path()
    for problem in problems:
        file, line, column = problem.position
        path = _command_data((folder / file).as_posix()).replace(":", "%3A").replace(",", "%2C")
        title = f"voicebake {problem.code}"
        message = _command_data(problem.message)
        yield f"::{problem.severity} file={path},line={line},col={column},title={title}::{message}"


def _command_data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def markdown(title: str, summary: Sequence[Sequence[object]], problems: Sequence[Problem]) -> Iterator[str]:
    yield f"### {title}"
    yield from _markdown_table(summary)
    if problems:
        shown = sorted(problems, key=lambda problem: problem.severity)[:_MOST_MARKDOWN_ROWS]
        yield from _markdown_table([("where", "what", "detail"), *((p.position, p.code, p.message) for p in shown)])
    if len(problems) > _MOST_MARKDOWN_ROWS:
        yield f"\nAnd {len(problems) - _MOST_MARKDOWN_ROWS} more."


def _markdown_table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    yield ""
    for index, row in enumerate(rows):
        yield "| " + " | ".join(_markdown_text(str(cell)) for cell in row) + " |"
        if not index:
            yield "|" + " --- |" * len(row)


def _markdown_text(text: str) -> str:
    """A zero-width space after @ keeps a line of dialogue from notifying somebody."""
    text = re.sub(r"[\\`*_\[\]|~$#!]", r"\\\g<0>", " ".join(text.split()))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")
