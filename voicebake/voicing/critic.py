from typing import NamedTuple


class Taste(NamedTuple):
    natural: float
    better: float


def taste(ruling):
    return Taste(1.0, 1 / (1 + (ruling.signals.surprise or 0)))
