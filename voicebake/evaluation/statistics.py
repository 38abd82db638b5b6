"""Measures with their sample sizes and 95% intervals."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

_Z = 1.96
_RESAMPLES = 1000


class Measure(Protocol):
    def as_json(self) -> dict[str, object]: ...


Results = dict[str, dict[str, Measure]]  # by what was measured, then by measure


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @classmethod
    def true_in(cls, outcomes: Iterable[object]) -> Self:
        values = list(map(bool, outcomes))
        return cls(sum(values), len(values))

    @property
    def rate(self) -> float:
        return self.count / self.of if self.of else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest near 0% and 100%."""
        if not self.of:
            return 0.0, 1.0
        spread = _Z * math.sqrt(self.count * (1 - self.rate) + _Z**2 / 4)
        low, high = ((self.count + _Z**2 / 2 + side * spread) / (self.of + _Z**2) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.0%} [{low:.0%}-{high:.0%}] {self.count}/{self.of}" if self.of else "no cases"

    def as_json(self) -> dict[str, object]:
        interval = [round(bound, 4) for bound in self.interval]
        return {
            "value": round(self.rate, 4) if self.of else None,
            "count": self.count,
            "n": self.of,
            "interval": interval,
        }


@dataclass(frozen=True)
class Ratio:
    """One total over another, such as seconds over accepted lines, or a mean."""

    parts: Sequence[tuple[float, float]]

    @classmethod
    def mean_of(cls, values: Iterable[float]) -> Self:
        return cls([(value, 1) for value in values])

    @property
    def value(self) -> float | None:
        return _ratio(self.parts)

    @property
    def interval(self) -> tuple[float, float]:
        draws = random.Random(0)
        resampled = (_ratio(draws.choices(self.parts, k=len(self.parts))) for _ in range(_RESAMPLES))
        ratios = sorted(ratio for ratio in resampled if ratio is not None) or [0.0]
        return ratios[len(ratios) // 40], ratios[-1 - len(ratios) // 40]

    def __str__(self) -> str:
        if self.value is None:
            return "no cases"
        digits = 0 if self.value >= 100 else 1
        low, high = self.interval
        return f"{self.value:.{digits}f} [{low:.{digits}f}-{high:.{digits}f}] n={len(self.parts)}"

    def as_json(self) -> dict[str, object]:
        value, interval = self.value, [round(bound, 3) for bound in self.interval]
        return {"value": value and round(value, 3), "n": len(self.parts), "interval": interval}


def _ratio(parts: Sequence[tuple[float, float]]) -> float | None:
    below = sum(part[1] for part in parts)
    return sum(part[0] for part in parts) / below if below else None


def as_rows(results: Mapping[str, Mapping[str, Measure]]) -> list[tuple[str, list[str]]]:
    labels = dict.fromkeys(label for measures in results.values() for label in measures)
    return [
        (label.replace("_", " "), [str(measures.get(label, "")) for measures in results.values()]) for label in labels
    ]
