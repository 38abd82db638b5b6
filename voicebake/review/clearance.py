"""A clearance says that one exact text passed one exact set of rules, so that packaging need not check it again."""

from typing import NamedTuple

import xxhash

from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Finding, Signals, Subject, errors_in


class Approval(NamedTuple):
    """All that the checks read of an approved line."""

    subject: Subject
    voiced: str
    signals: Signals

    def errors(self, rulebook: Rulebook) -> tuple[Finding, ...]:
        return errors_in(rulebook.judge(*self))

    def clearance(self, rulebook: Rulebook) -> str:
        """Hashes the repr, which takes in any field that a subject or the signals may gain."""
        return xxhash.xxh3_128_hexdigest(f"{rulebook.digest}{self!r}".encode())
