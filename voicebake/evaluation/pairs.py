"""Reads base and candidate pairs, and scores the checks against their labels."""

import difflib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from voicebake.domain import Position, Rule, Subject, errors_in, faults_in
from voicebake.errors import InputError, Problem, SourceError, suggest
from voicebake.evaluation.statistics import Measure, Results, Share
from voicebake.guards.guards import Case, Guards
from voicebake.guards.rulebook import Rulebook
from voicebake.sources.validation import describe_all
from voicebake.sources.zone_schema import PairSpec
from voicebake.system.files import read_text

_VERDICTS = {"accept": True, "reject": False}


@dataclass(frozen=True)
class Pair:
    id: object
    subject: Subject
    candidate: str
    position: Position
    verdict: object = None
    rule: object = None


def read_pairs(path: Path, rulebook: Rulebook, culture: str | None) -> list[Pair]:
    if not culture and len(rulebook.cultures) != 1:
        raise InputError(f"--culture says whose rules apply; {suggest('', rulebook.cultures)}")
    culture = rulebook.vocabulary(culture or next(iter(rulebook.cultures))).culture.id
    pairs, problems = [], []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            position = Position(str(path), number)
            try:
                pairs.append(_pair(json.loads(line.lstrip("\ufeff")), culture, position))
            except ValidationError as error:
                problems.append(Problem(position, "schema", describe_all(error, PairSpec)))
            except (ValueError, RecursionError) as error:
                message = f'{getattr(error, "msg", error)}; write one {{"base": ..., "candidate": ...}} on each line'
                problems.append(Problem(position, "syntax", message))
    if problems or not pairs:
        raise SourceError(problems[:50] or [Problem(Position(str(path)), "syntax", "there are no pairs; add some")])
    return pairs


def _pair(fields: object, culture: str, position: Position) -> Pair:
    if not isinstance(fields, dict):
        raise ValueError("this is not an object")
    # Labels are ignored. A near miss of a field is kept, to be reported.
    own = {k: v for k, v in fields.items() if difflib.get_close_matches(k.lower(), PairSpec.model_fields, 1, 0.8)}
    spec = PairSpec.model_validate({name: value for name, value in own.items() if value != "" or name == "candidate"})
    subject = Subject(
        culture, spec.kind, spec.base, access=spec.access, tell=spec.tell, affect=spec.affect, glossary=spec.glossary
    )
    return Pair(
        fields.get("id", position.line), subject, spec.candidate, position, *map(fields.get, ("verdict", "rule"))
    )


def score_checks(pairs: Sequence[Pair], guards: Guards) -> Results:
    good: list[tuple[object, set[Rule]]] = []
    bad: list[tuple[object, set[Rule]]] = []
    flagged: dict[bool, list[bool]] = {True: [], False: []}
    for pair in pairs:
        if str(pair.verdict).strip().lower() not in _VERDICTS:
            raise SourceError.at(pair.position, "schema", 'scoring needs a label; add "verdict": "accept" or "reject"')
    rulings = guards.examine_all([Case(pair.subject, pair.candidate) for pair in pairs], thorough=True)
    for pair, (_, _, findings) in zip(pairs, rulings, strict=True):
        is_good = _VERDICTS[str(pair.verdict).strip().lower()]
        (good if is_good else bad).append((pair.rule, {finding.rule for finding in errors_in(findings)}))
        flagged[is_good].append(bool(faults_in(findings)))
    measures: dict[str, Measure] = {
        "bad_caught": Share.true_in(rules for _, rules in bad),
        "good_refused": Share.true_in(rules for _, rules in good),
        "bad_with_any_finding": Share.true_in(flagged[False]),
        "good_with_no_finding": Share.true_in(not found for found in flagged[True]),
    }
    measures |= {f"caught_{rule}": Share.true_in(rules for label, rules in bad if label == rule) for rule in Rule}
    measures["caught_by_its_own_rule"] = Share.true_in(str(label) in rules for label, rules in bad if label)
    return {"checks" if guards.has_judge else "checks without entailment": measures}
