"""Fits the critic's weights, and prints what its cuts do: python -m training.fit_critic [test].

With `test` it fits nothing, and prints the figures to report.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from training.calibrate import Examined, examined
from voicebake.domain import Kind, errors_in
from voicebake.voicing import critic
from voicebake.voicing.policy import Policy
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.recast import POLICY

_KINDS = Kind.DIALOGUE, Kind.BEHAVIOR
_RIDGE, _RARE, _NEWTON_STEPS = 8.0, 0.25, 12
_NATURAL_CUTS, _DRIFT_CUTS = (0.6, 0.65, 0.7, 0.75, 0.8, 0.85), (0.1, 0.2, 0.3)


def _logistic(rows: Sequence[dict[str, float]], labels: Sequence[bool]) -> dict[str, float]:
    signs = np.array([list(row.values()) for row in rows], float)
    # Scaled by its spread alone, a rare sign would get a large weight from a few takes.
    spreads = signs.var(axis=0) + _RARE * ((signs != 0).mean(axis=0) < _RARE)
    penalty, weights = np.diag(_RIDGE * spreads + 1e-3), np.zeros(signs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-signs @ weights))
        slope = signs.T @ (chances - labels) + penalty @ weights
        weights -= np.linalg.solve((signs.T * chances * (1 - chances)) @ signs + penalty, slope)
    return dict(zip(rows[0], weights.round(3).tolist(), strict=True))


def fitted(takes: Sequence[Examined], *, is_judged: bool) -> dict[str, list[float]]:
    """Only a sound take can be better than its base, so the second weights are fitted on those."""
    takes = [take for take in takes if take.ruling.signals.impression]
    labels = [take.label for take in takes]
    rows = [critic.signs(r.pair, r.signals if is_judged else replace(r.signals, impression=None)) for _, r in takes]
    sound = [index for index, label in enumerate(labels) if label.faithful and label.natural]
    natural = _logistic(rows, [label.natural for label in labels])
    better = _logistic([rows[index] for index in sound], [labels[index].is_good for index in sound])
    return {name: [natural[name], better[name]] for name in natural}


def _area(scores: Sequence[float], labels: Sequence[bool]) -> float:
    """The chance that a take with the label scores above one without."""
    yes, no = (np.array(scores)[np.array(labels) == side] for side in (True, False))
    return float((np.sign(yes[:, None] - no).mean() + 1) / 2)


def print_areas(takes: Sequence[Examined]) -> None:
    passed = [take for take in takes if not (take.ruling.pair.is_a_copy or errors_in(take.ruling.findings))]
    tastes, calms = [critic.taste(r) for _, r in passed], [-(r.signals.surprise or 0) for _, r in passed]
    questions = {
        "natural": ([t.natural for t in tastes], [label.natural for label, _ in passed]),
        "good": ([t.natural * t.better for t in tastes], [label.is_good for label, _ in passed]),
    }
    for name, (scores, labels) in questions.items():
        print(f"  {name}, of {len(passed)}: AUC {_area(scores, labels):.3f}; by surprise {_area(calms, labels):.3f}")


def print_choices(takes: Sequence[Examined], policy: Policy) -> None:
    lines = defaultdict(list)
    for take in takes:
        lines[take.label.source, take.label.entry].append(take)
    chosen = []
    for own in lines.values():
        best = best_first(candidate_of(ruling, 1, "", policy) for _, ruling in own)[0]
        chosen += [label for label, ruling in own if best.is_servable and ruling.pair.text == best.text][:1]
    counts = {
        "voiced": len(chosen),
        "good": sum(label.is_good for label in chosen),
        "unnatural": sum(not label.natural for label in chosen),
        "unfaithful": sum(not label.faithful for label in chosen),
    }
    shares = "; ".join(f"{name} {count / len(lines):.0%}" for name, count in counts.items())
    print(f"  natural over {policy.least_natural}, drift under {policy.most_drift}, {len(lines)} lines: {shares}")


def main(split: str) -> None:
    practice = examined(split, "practice")
    takes = {kind: [take for take in practice if take.label.entry.line.kind is kind] for kind in _KINDS}
    if split == "cuts":
        weights = {
            name: {kind: fitted(takes[kind], is_judged=name == "judged") for kind in _KINDS}
            for name in ("judged", "unjudged")
        }
        critic.WEIGHTS.write_text(json.dumps(weights) + "\n")
    for kind, own in takes.items():
        print(kind)
        print_areas(own)
        for natural, drift in product(_NATURAL_CUTS, _DRIFT_CUTS) if split == "cuts" else ():
            print_choices(own, replace(POLICY, least_natural=natural, most_drift=drift))


if __name__ == "__main__":
    main("test" if sys.argv[1:] == ["test"] else "cuts")
