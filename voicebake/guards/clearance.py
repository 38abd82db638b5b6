"""A clearance says that one exact text passed one exact set of rules, so that it need not be checked again."""

from functools import cache
from pathlib import Path

import xxhash

from voicebake.domain import Signals, Subject, errors_in
from voicebake.guards.rulebook import Rulebook

_PACKAGE = Path(__file__).parents[1]
_CODE_OF_THE_CHECKS = (
    *(f"{package}/*.py" for package in ("checks", "comparison", "guards", "language")),
    "sources/culture_schema.py",
    "review/signoff/own_words.py",
    "review/signoff/waivers.py",
    "domain.py",
    "limits.py",
)


def clearance_of(
    rulebook: Rulebook, subject: Subject, text: str, signals: Signals, waivers: object = (), *, is_edit: bool = False
) -> str:
    """Hashes the repr, which takes in any field that a subject or the signals may gain."""
    read = subject, text, signals, waivers, is_edit
    return xxhash.xxh3_128_hexdigest(f"{code_identity()}{rulebook.digest}{read!r}".encode())


def clear_take(rulebook: Rulebook, subject: Subject, text: str, signals: Signals) -> str | None:
    """The clearance that approving this take would earn, if a release would accept it."""
    if errors_in(rulebook.findings(subject, text, signals.recorded)):
        return None
    return clearance_of(rulebook, subject, text, signals.recorded)


@cache
def code_identity() -> str:
    """A gate must not rest on someone remembering to raise CHECKS_VERSION. Read as text, so line ends do not count."""
    files = [path for pattern in _CODE_OF_THE_CHECKS for path in sorted(_PACKAGE.glob(pattern), key=str)]
    return xxhash.xxh3_64_hexdigest("".join(path.read_text("utf-8") for path in files).encode())
