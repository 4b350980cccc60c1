"""Fitting one logistic head, and scoring rows with heads that never saw them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_curve
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler

from ragguard.verification.heads import Features, Head

FOLDS = 5


@dataclass(frozen=True)
class Sample:
    features: Features
    label: bool
    group: str
    weight: float = 1.0


def fit_head(samples: Sequence[Sample], priors: Mapping[str, float]) -> Head:
    """`priors` names the features, each with the spread expected of its standardised weights.

    A small spread regularises hard, as a block of hundreds of activations needs and one exact check does not.
    """
    sizes = [np.size(samples[0].features[name]) for name in priors]
    spreads = np.repeat(list(priors.values()), sizes)
    inputs = np.array([np.hstack([sample.features[name] for name in priors]) for sample in samples])
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(max_iter=1000).fit(
        scaler.transform(inputs) * spreads,
        [sample.label for sample in samples],
        sample_weight=[sample.weight for sample in samples],
    )
    weights = model.coef_[0] * spreads / scaler.scale_
    blocks = np.split(weights.astype(np.float32), np.cumsum(sizes)[:-1])
    return Head(dict(zip(priors, blocks, strict=True)), float(model.intercept_[0] - weights @ scaler.mean_))


def held_out_probabilities(samples: Sequence[Sample], priors: Mapping[str, float]) -> NDArray[np.float64]:
    """Each sample's probability, from a head fitted without any sample of its group."""
    probabilities = np.zeros(len(samples))
    folds = GroupKFold(FOLDS, shuffle=True, random_state=0)
    for kept, held in folds.split(probabilities, groups=[sample.group for sample in samples]):
        head = fit_head([samples[at] for at in kept], priors)
        probabilities[held] = [head.probability(samples[at].features) for at in held]
    return probabilities


def cheapest_threshold(
    labels: NDArray[np.bool_], probabilities: NDArray[np.float64], miss_cost: float
) -> float:
    """The threshold that minimises miss_cost · (share of positives missed) + (share of negatives flagged).

    Shares, unlike counts, do not depend on how common positives were in the training data.
    """
    false_alarms, hits, thresholds = roc_curve(labels, probabilities)
    return float(min(1.0, thresholds[np.argmin(miss_cost * (1 - hits) + false_alarms)]))
