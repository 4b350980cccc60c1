"""Fitting a profile: three heads, and a threshold for each."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ragguard.errors import InputError
from ragguard.metrics.scores import auroc
from ragguard.training.cache import FeatureCache
from ragguard.training.datasets import read_examples
from ragguard.training.examples import Example
from ragguard.training.logistic import FOLDS, Sample, cheapest_threshold, fit_head, held_out_probabilities
from ragguard.training.measuring import Measured, Measurer
from ragguard.training.recipes import RECIPES, Recipe
from ragguard.verification.heads import Head
from ragguard.verification.profile import Description, Profile, Setup, Thresholds

Progress = Callable[[Sequence[Example], str], Iterable[Example]]


@dataclass(frozen=True)
class Score:
    """How a head ranks the answers of one data set, cross-validated."""

    head: str
    dataset: str
    rows: int
    auroc: float


def fit_profile(
    *, data: Path, notes: Path | None, out: Path, setup: Setup, cache: Path, progress: Progress
) -> list[Score]:
    """Write the profile to `out`. Features are kept in `cache`, so a second run resumes."""
    examples = read_examples(data, notes, setup.reranker)
    measurer = Measurer(setup, FeatureCache(cache))
    measured = [measurer.measure(example) for example in progress(examples, "Measuring")]
    heads, thresholds, scores = {}, {}, []
    for name, recipe in RECIPES.items():
        heads[name], thresholds[name], head_scores = _fit(name, recipe, measured)
        scores += head_scores
    description = Description(
        setup=setup,
        observer_fingerprint=measurer.instruments.observer.fingerprint,
        thresholds=Thresholds(**thresholds),
        features={name: list(head.weights) for name, head in heads.items()},
        fitted_on=Counter(example.dataset for example in examples),
    )
    Profile(description, **heads).save(out)
    return scores


def _fit(name: str, recipe: Recipe, measured: Sequence[Measured]) -> tuple[Head, float, list[Score]]:
    """An answer gives one sample, or one for each claim. It is then as likely as its likeliest sample."""
    answers = [(item.example.dataset, samples) for item in measured if (samples := recipe.samples(item))]
    samples = [sample for _, own in answers for sample in own]
    _require_both_labels(name, samples)
    starts = np.cumsum([0, *(len(own) for _, own in answers[:-1])])
    probabilities = np.maximum.reduceat(held_out_probabilities(samples, recipe.priors), starts)
    labels = np.array([any(sample.label for sample in own) for _, own in answers])
    datasets = np.array([dataset for dataset, _ in answers])
    scores = [
        Score(name, str(dataset), int(rows.sum()), auroc(labels[rows], probabilities[rows]))
        for dataset in np.unique(datasets)
        if len(set(labels[rows := datasets == dataset])) == 2
    ]
    threshold = cheapest_threshold(labels, probabilities, recipe.miss_cost)
    return fit_head(samples, recipe.priors), threshold, scores


def _require_both_labels(name: str, samples: Sequence[Sample]) -> None:
    groups = min(len({sample.group for sample in samples if sample.label == label}) for label in (True, False))
    if groups < FOLDS:
        raise InputError(f"too few examples to fit '{name}': each label needs at least {FOLDS} groups")
