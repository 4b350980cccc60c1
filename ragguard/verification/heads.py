"""Logistic heads over named features."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, float | NDArray[np.float32]]


@dataclass(frozen=True)
class Head:
    """It reads the features that it has weights for, and no others."""

    weights: dict[str, NDArray[np.float32]]
    bias: float

    def probability(self, features: Features) -> float:
        logit = self.bias + sum(
            float(np.sum(weight * features[name])) for name, weight in self.weights.items()
        )
        if not math.isfinite(logit):
            raise ArithmeticError("a model gave a score that is not a number")
        return (1 + math.tanh(logit / 2)) / 2


def chance_of_any(probabilities: Iterable[float]) -> float:
    """1 − Π (1 − p), as if the events were independent. Rounding never takes it under the greatest p."""
    total = 0.0
    for probability in sorted(probabilities, reverse=True):
        total += (1 - total) * probability
    return total
