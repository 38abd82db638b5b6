"""Yarn Spinner's own test scripts, against the lines that its test plans expect. `make test-yarn` runs this."""

import os
import re
from pathlib import Path

import pytest

from voicebake.errors import SourceError
from voicebake.sources.scripts.yarn import read_yarn
from voicebake.system.files import read_text

TESTS = Path(os.environ.get("YARN_SPINNER") or "YARN_SPINNER is not set") / "Tests"
SCRIPTS = sorted(TESTS.rglob("*.yarn"))
# The upgrader's scripts are in Yarn 1.
PLANNED = [path for path in SCRIPTS if path.with_suffix(".testplan").exists() and "Upgrader" not in path.parts]
MARKUP = re.compile(r"(?<!\\)\[[^\[\]]*(?<!\\)\]")
EXPECTATION = re.compile(r"\s*(line|option): *(?:`(.*)`.*|(.*?)(?: \[disabled\])?\s*)")


def name_of(path):
    return str(path.relative_to(TESTS))


def shown_as(written):
    """A pattern for what Yarn shows, once it has filled in expressions and taken out markup."""
    text = written.occurrence.yarn.prefix + written.text
    for expression in written.occurrence.yarn.expressions:
        text = text.replace(expression, "\0")
    text = MARKUP.sub(lambda tag: "\0" * tag[0].endswith("/]"), text)
    return re.compile(".*".join(re.escape(re.sub(r"\\([\[\]:])", r"\1", part)) for part in text.split("\0")))


def test_the_checkout_is_there():
    assert PLANNED, f"no test plans under {TESTS}"


@pytest.mark.parametrize("path", SCRIPTS, ids=name_of)
def test_a_script_is_read_unless_yarn_refuses_it_too(path):
    text = read_text(path)
    try:
        lines = list(read_yarn(text, path.name))
    except SourceError:
        assert "ParseFailures" in path.parts
    else:
        tagged = re.findall(r"^(?!\s*(?://|<<)).*#(line:\S+)", text, re.MULTILINE)
        assert [line.occurrence.id for line in lines if line.occurrence.id] == tagged


@pytest.mark.parametrize("path", PLANNED, ids=name_of)
def test_every_line_and_option_of_a_plan_is_found_as_such(path):
    found = [(line.is_speech, shown_as(line)) for line in read_yarn(read_text(path), path.name)]
    for step in filter(None, map(EXPECTATION.fullmatch, read_text(path.with_suffix(".testplan")).split("\n"))):
        kind, text = step[1], step[2] or step[3]
        if text != "*":
            assert any(is_speech == (kind == "line") and shown.fullmatch(text) for is_speech, shown in found), text
