"""Tells a report that `lint` or `status` wrote, in any format, from every other file."""

import re
from pathlib import Path

from voicebake.workflows.outputs import guard, unless_text

# For each format: how it starts, and what each of its lines looks like. Base text can put anything on a line.
_SHAPES = (
    (r'<\?xml [^>]*>\s*<testsuites>\s*<testsuite name="voicebake (lint|status)"', r".*"),
    (r"### voicebake (lint|status)\n", r"### voicebake \w+|\|.*\||And \d+ more\.|"),
    (r"::", r"::(error|warning) file=.*,title=voicebake .*"),
    (r'\{"file": ', r'\{"file": .*, "severity": .*, "code": .*, "message": .*\}'),
    (r'\{"key": ', r'\{"key": "[0-9a-f]{32}", "zone": .*, "state": .*\}'),
    (r"zone +missing +stale +failed ", r".*"),
    (r"[0-9a-f]{8} .+/.+  \w.*\n  base    |0 lines\.\n", r".*"),
    (r"No problems\.\s*\Z|.+:\d+:\d+: (error|warning): (?s:.*)\n\d+ errors?, \d+ warnings?\.\s*\Z", r".*"),
)


def guard_report(root: Path, target: Path | None, *, force: bool) -> None:
    if target:
        guard(root, target, unless_text("a report of lint or status", _is_report), force=force)


def _is_report(text: str) -> bool:
    lines = text.rstrip().split("\n")
    return any(re.match(start, text) and all(map(re.compile(line).fullmatch, lines)) for start, line in _SHAPES)
