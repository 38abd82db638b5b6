"""Prints what the judge's cuts do, and fits the weights of drift and awkwardness: python -m training.calibrate [test].

With `test` it prints only the figures to report, from a split that neither cuts nor drift are fitted on.
"""

import json
import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from training import corpus
from training.judge_data import Labelled, labelled
from training.measure.score import print_drift
from voicebake.domain import Signals, errors_in
from voicebake.evaluation.statistics import Share
from voicebake.guards.drift import drift, evidence
from voicebake.guards.guards import Case, Ruling
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.system.cpu import available_threads
from voicebake.voicing.recast import awkwardness

_CUTS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_RIDGE, _STEPS = 1.0, 5000


class Judged(NamedTuple):
    label: Labelled
    ruling: Ruling

    @property
    def group(self) -> str:
        return self.label.group


def judged(split: str) -> list[Judged]:
    """The model's scores are kept between runs, so that trying a cut costs no inference."""
    project, labels = corpus.project(), [label for label in labelled() if label.split == split]
    store = corpus.BUILD / f"{SHIPPED_JUDGE.identity}.json"
    scores = json.loads(store.read_bytes()) if store.exists() else {}
    names = [f"{label.entry.line.text}\t{label.text}" for label in labels]
    cases = [
        Case(label.entry.subject, label.text, Signals(False, label.surprise, scores.get(name), SHIPPED_JUDGE.identity))
        for label, name in zip(labels, names, strict=True)
    ]
    rulings = project.guards(available_threads()).examine_all(cases)
    store.write_text(json.dumps(scores | {n: r.signals.entailment for n, r in zip(names, rulings, strict=True)}))
    return [Judged(label, ruling) for label, ruling in zip(labels, rulings, strict=True)]


def _sides(pairs: Sequence[Judged], group: str) -> tuple[list[Judged], list[Judged]]:
    """The unfaithful and the sound."""
    own = [pair for pair in pairs if pair.group == group]
    return [p for p in own if not p.label.faithful], [p for p in own if p.label.faithful and p.label.natural]


def print_figures(pairs: Sequence[Judged]) -> None:
    for group in sorted({pair.group for pair in pairs}):
        for name, side in zip(("unfaithful", "sound"), _sides(pairs, group), strict=True):
            refused, flagged = (Share.true_in(pick(p.ruling.findings) for p in side) for pick in (errors_in, bool))
            print(f"{group}, {name}: refused {refused}; any finding {flagged}")


def print_drift_figures(pairs: Sequence[Judged]) -> None:
    passed = [p for p in pairs if p.group != "recasts" and not errors_in(p.ruling.findings)]
    print_drift([(drift(p.ruling).chance, not p.label.faithful) for p in passed])


def print_cuts(pairs: Sequence[Judged]) -> None:
    print("Of those that the exact rules pass, how many fall under each cut:", *_CUTS)
    for group in sorted({pair.group for pair in pairs}):
        for name, side in zip(("unfaithful", "sound"), _sides(pairs, group), strict=True):
            passed = [
                p.ruling for p in side if {f.code for f in errors_in(p.ruling.findings)} <= {"meaning.entailment"}
            ]
            for kind, is_accounted in (("accounted", True), ("unaccounted", False)):
                scores = [p.signals.faithfulness for p in passed if p.pair.is_accounted == is_accounted]
                print(f"{group}, {name}, {len(scores)} {kind}:", *(sum(s < cut for s in scores) for cut in _CUTS))


def print_fit(name: str, rows: Sequence[dict[str, float]], labels: Sequence[bool]) -> None:
    """Logistic regression. No sign may count in a take's favour."""
    signs, faults = np.array([list(row.values()) for row in rows]), np.array(labels)
    means, scales = signs.mean(axis=0), signs.var(axis=0) + 0.1
    weights, baseline = np.zeros(len(means)), 0.0
    for _ in range(_STEPS):
        misses = 1 / (1 + np.exp(-baseline - (signs - means) @ weights)) - faults
        weights = np.maximum(weights - ((signs - means).T @ misses + _RIDGE * weights) / len(rows) / scales, 0)
        baseline -= misses.mean()
    print(f"From {len(rows)} takes with {faults.sum()} faults: {name}_BASELINE = {baseline - means @ weights:.2f}")
    print(json.dumps(dict(zip(rows[0], weights.round(2).tolist(), strict=True)), indent=4))


def print_drift_weights(pairs: Sequence[Judged]) -> None:
    real = [p for p in pairs if p.group != "recasts" and not errors_in(p.ruling.findings)]
    print_fit("DRIFT", [evidence(p.ruling) for p in real], [not p.label.faithful for p in real])


def print_awkward_weights() -> None:
    """It needs no judge, so it is fitted on every round's accounted takes."""
    rulebook, takes = corpus.project().rulebook, [label for label in labelled() if label.group == "round"]
    pairs = [
        (Ruling(rulebook.compare(t.entry.subject, t.text), Signals(surprise=t.surprise), ()), t.natural) for t in takes
    ]
    accounted = [(pair, is_natural) for pair, is_natural in pairs if pair.pair.is_accounted]
    print_fit("AWKWARD", [awkwardness.evidence(p) for p, _ in accounted], [not natural for _, natural in accounted])


if __name__ == "__main__":
    if sys.argv[1:] == ["test"]:
        print_figures(held_out := judged("test"))
        print_drift_figures(held_out)
    else:
        print_figures(for_cuts := judged("cuts"))
        print_cuts(for_cuts)
        print_drift_weights(for_cuts)
        print_awkward_weights()
