"""Prints what the judge's cuts do, and fits the weights of drift: python -m training.calibrate [test].

With `test` it prints only the figures to report, from a split that neither cuts nor drift are fitted on.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

import numpy as np

from training import corpus
from training.judge_data import Labelled, labelled
from training.measure.score import print_drift
from voicebake.checks.signals import ENTAILMENT
from voicebake.comparison.premises import premises
from voicebake.domain import Kind, Signals, errors_in, faults_in
from voicebake.evaluation.statistics import Share
from voicebake.guards.drift import drift, evidence
from voicebake.guards.guards import Case, Ruling
from voicebake.system.cpu import available_threads

_CUTS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_RIDGE, _STEPS = 1.0, 5000


class Examined(NamedTuple):
    label: Labelled
    ruling: Ruling


def examined(split: str, group: str | None = None) -> list[Examined]:
    """The judge's scores are kept between runs, so that trying a cut costs no inference."""
    project = corpus.project()
    labels = [label for label in labelled() if label.split == split and group in (None, label.group)]
    rulebook = project.rulebook
    store = corpus.BUILD / f"{rulebook.judge}.json"
    scores = json.loads(store.read_bytes()) if store.exists() else {}
    names = ["\t".join(premises(rulebook.compare(label.entry.subject, label.text))) for label in labels]
    cases = [
        Case(label.entry.subject, label.text, replace(Signals(**scores.get(name, {})), surprise=label.surprise))
        for label, name in zip(labels, names, strict=True)
    ]
    rulings = project.guards(available_threads()).examine_all(cases, thorough=True)
    store.write_text(json.dumps(scores | {name: asdict(r.signals) for name, r in zip(names, rulings, strict=True)}))
    return [Examined(label, ruling) for label, ruling in zip(labels, rulings, strict=True)]


def _grouped(pairs: Sequence[Examined]) -> list[tuple[str, list[Ruling]]]:
    """By source and kind, the unfaithful takes and the sound ones."""
    groups = defaultdict(list)
    for label, ruling in pairs:
        if label.natural or not label.faithful:
            groups[f"{label.group}, {label.entry.line.kind}, {'sound' if label.faithful else 'unfaithful'}"].append(
                ruling
            )
    return sorted(groups.items())


def print_figures(pairs: Sequence[Examined]) -> None:
    for name, rulings in _grouped(pairs):
        refused, flagged = (Share.true_in(pick(r.findings) for r in rulings) for pick in (errors_in, faults_in))
        print(f"{name}: refused {refused}; any error or warning {flagged}")
    faults = [
        (label.fault == "tell", ruling.findings) for label, ruling in pairs if label.entry.line.kind is Kind.BEHAVIOR
    ]
    named = Share.true_in(any(f.code == "tell.false" for f in findings) for is_a_tell, findings in faults if is_a_tell)
    print(f"Behaviors that read as a tell, and are refused as one: {named}")


def print_cuts(pairs: Sequence[Examined]) -> None:
    print("Of those that the exact rules pass, the per cent under each cut:", *_CUTS)
    for name, rulings in _grouped(pairs):
        passed = [
            r.signals for r in rulings if {f.code for f in errors_in(r.findings)} <= {ENTAILMENT.code, "tell.false"}
        ]
        under = (sum(signals.faithfulness < cut for signals in passed) / max(len(passed), 1) for cut in _CUTS)
        print(f"{name}, {len(passed)}:", *(f"{share * 100:.0f}" for share in under))


def print_fit(rows: Sequence[dict[str, float]], labels: Sequence[bool]) -> None:
    """Logistic regression. No sign may count in a take's favour."""
    signs, faults = np.array([list(row.values()) for row in rows]), np.array(labels)
    means, scales = signs.mean(axis=0), signs.var(axis=0) + 0.1
    weights, baseline = np.zeros(len(means)), 0.0
    for _ in range(_STEPS):
        misses = 1 / (1 + np.exp(-baseline - (signs - means) @ weights)) - faults
        weights = np.maximum(weights - ((signs - means).T @ misses + _RIDGE * weights) / len(rows) / scales, 0)
        baseline -= misses.mean()
    print(f"From {len(rows)} takes with {faults.sum()} faults: DRIFT_BASELINE = {baseline - means @ weights:.2f}")
    print(json.dumps(dict(zip(rows[0], weights.round(2).tolist(), strict=True)), indent=4))


def _passing_real_takes(pairs: Sequence[Examined]) -> list[Examined]:
    return [pair for pair in pairs if pair.label.is_real and not errors_in(pair.ruling.findings)]


if __name__ == "__main__":
    if sys.argv[1:] == ["test"]:
        print_figures(held_out := examined("test"))
        print_drift([(drift(ruling).chance, not label.faithful) for label, ruling in _passing_real_takes(held_out)])
    else:
        print_figures(for_cuts := examined("cuts"))
        print_cuts(for_cuts)
        real = _passing_real_takes(for_cuts)
        print_fit([evidence(ruling) for _, ruling in real], [not label.faithful for label, _ in real])
