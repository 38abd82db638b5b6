"""How a check declares itself, and how a function says which checks it finds faults for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Kind, Severity, Span, Subject, Tell
from voicebake.language.words import Word

DIALOGUE, BEHAVIORS = (Kind.DIALOGUE,), (Kind.BEHAVIOR, Kind.TELL)


@dataclass(frozen=True)
class Check:
    code: str
    description: str  # of the fault, as docs/checks.md has it
    severity: Severity = Severity.ERROR
    kinds: tuple[Kind, ...] = DIALOGUE + BEHAVIORS
    tell: Tell | None = None  # the only one that it applies under

    def applies_to(self, subject: Subject) -> bool:
        return subject.kind in self.kinds and self.tell in (None, subject.tell)

    def at(self, side: Side, message: str, words: Sequence[Word] = (), *, unsure: bool = False) -> Finding:
        """A finding about these words, or else the whole text. With `unsure`, it is only a warning."""
        finding = self.over(side.span(words), message)
        return replace(finding, severity=Severity.WARNING) if unsure else finding

    def over(self, span: Span, message: str) -> Finding:
        return Finding(self.code, self.severity, message, span)


Search = Callable[[Comparison], Iterator[Finding]]


@dataclass(frozen=True)
class Finder:
    """A function that gives the findings of some checks."""

    search: Search
    checks: tuple[Check, ...]
    kinds: tuple[Kind, ...]

    def __call__(self, pair: Comparison) -> Iterator[Finding]:
        codes = {check.code for check in self.checks if check.applies_to(pair.subject)}
        if codes and pair.subject.kind in self.kinds:
            yield from (finding for finding in self.search(pair) if finding.code in codes)


def finds(*checks: Check, kinds: tuple[Kind, ...] = DIALOGUE + BEHAVIORS) -> Callable[[Search], Finder]:
    return lambda search: Finder(search, checks, kinds)
