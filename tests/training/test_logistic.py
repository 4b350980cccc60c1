import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ragguard.metrics.scores import auroc
from ragguard.training.logistic import Sample, cheapest_threshold, fit_head, held_out_probabilities


def test_a_head_reads_raw_features_as_scikit_learn_reads_standardised_ones():
    chance = np.random.default_rng(0)
    inputs = chance.normal([5, -3, 0], [10, 0.1, 1], size=(200, 3))
    labels = inputs[:, 0] / 10 + inputs[:, 2] + chance.normal(size=200) > 0.5
    samples = [Sample({"pair": x[:2], "one": x[2]}, y, "") for x, y in zip(inputs, labels, strict=True)]
    reference = make_pipeline(StandardScaler(), LogisticRegression(C=0.5**2)).fit(inputs, labels)

    head = fit_head(samples, {"pair": 0.5, "one": 0.5})

    probabilities = [head.probability(sample.features) for sample in samples]
    assert probabilities == pytest.approx(reference.predict_proba(inputs)[:, 1], abs=2e-3)


def test_held_out_scores_cannot_use_what_is_particular_to_a_group():
    groups = np.eye(40)
    samples = [Sample({"group": groups[n]}, n % 2 == 0, str(n)) for n in range(40) for _ in range(5)]
    labels = np.array([sample.label for sample in samples])
    memorising = fit_head(samples, {"group": 1.0})

    assert auroc(labels, np.array([memorising.probability(sample.features) for sample in samples])) == 1
    assert auroc(labels, held_out_probabilities(samples, {"group": 1.0})) < 0.6


@pytest.mark.parametrize(("miss_cost", "threshold"), [(3.0, 0.3), (0.3, 0.8)])
def test_a_dearer_miss_lowers_the_threshold(miss_cost, threshold):
    labels = np.array([False, True, False, True])

    assert cheapest_threshold(labels, np.array([0.1, 0.3, 0.6, 0.8]), miss_cost) == threshold
