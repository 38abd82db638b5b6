"""A cache row, and its candidates as JSON."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from voicebake.domain import Candidate, Finding, Severity, Signals, Span

_DECODER = json.JSONDecoder()


@dataclass(frozen=True, slots=True)
class Stored:
    key: str
    zone: str
    npc: str
    kind: str
    tell: str | None
    base: str
    voiced: str | None  # the best candidate, if it passed
    unchanged: bool
    risk: float
    model: str
    profile: str
    fingerprint: str
    reroll: int  # how often the line was baked again from the same inputs
    retakes: int  # how many of a reviewer's requests for another take this answers
    inputs: str  # digest of all that the prompt and the findings came from, or of the prompt if no more is known
    rules: str
    baked_at: str
    candidates_json: str
    tried_with: str | None = None  # the model of a later bake that had no better take

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """Parsed on demand: most commands need only the columns."""
        return _candidates(self.candidates_json)

    @property
    def best(self) -> Candidate | None:
        """The first candidate, without the cost of parsing the others."""
        if (start := self.candidates_json.find("{")) < 0:
            return None
        return _candidate(**_DECODER.raw_decode(self.candidates_json, start)[0])


def candidates_json(candidates: Iterable[Candidate]) -> str:
    return json.dumps([asdict(candidate) for candidate in candidates], ensure_ascii=False)


# One decision reads its line's candidates several times.
@lru_cache(maxsize=16)
def _candidates(text: str) -> tuple[Candidate, ...]:
    return tuple(_candidate(**fields) for fields in json.loads(text))


def _candidate(signals: dict[str, Any], findings: list[dict[str, Any]], **rest: Any) -> Candidate:
    signals, rest = ({k: tuple(v) if isinstance(v, list) else v for k, v in part.items()} for part in (signals, rest))
    parsed = tuple(Finding(f["code"], Severity(f["severity"]), f["message"], Span(*f["span"])) for f in findings)
    return Candidate(signals=Signals(**signals), findings=parsed, **rest)
