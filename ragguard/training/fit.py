"""Fitting a profile: its heads, and their thresholds."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import logit

from ragguard.errors import InputError
from ragguard.metrics.scores import auroc
from ragguard.training.cache import FeatureCache
from ragguard.training.datasets import read_examples
from ragguard.training.examples import Example
from ragguard.training.logistic import FOLDS, Sample, cheapest_threshold, fit_head, held_out_probabilities
from ragguard.training.measuring import Measured, Measurer
from ragguard.training.recipes import RECIPES, Recipe
from ragguard.verification.heads import Head, chance_of_any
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
        heads[name], thresholds[name], head_scores = fit_recipe(name, recipe, measured)
        scores += head_scores
    # Short wrong answers are made, so their share is arbitrary. The bias is free to make one threshold do.
    alone = heads["unsupported_alone"]
    shift = _logit(thresholds["unsupported"]) - _logit(thresholds.pop("unsupported_alone"))
    heads["unsupported_alone"] = replace(alone, bias=alone.bias + shift)
    description = Description(
        setup=setup,
        observer_fingerprint=measurer.instruments.observer.fingerprint,
        thresholds=Thresholds(**thresholds),
        features={name: list(head.weights) for name, head in heads.items()},
        fitted_on=Counter(example.dataset for example in examples),
    )
    Profile(description, **heads).save(out)
    return scores


def fit_recipe(name: str, recipe: Recipe, measured: Sequence[Measured]) -> tuple[Head, float, list[Score]]:
    """An answer gives one sample, or one for each claim. Its likeliest sample meets the threshold."""
    answers = [(item, samples) for item in measured if (samples := recipe.samples(item))]
    samples = [sample for _, own in answers for sample in own]
    judged = [at for at, (item, _) in enumerate(answers) if recipe.judges(item)]
    _require_both_labels(name, [answers[at][1] for at in judged])
    ends = np.cumsum([len(own) for _, own in answers])
    held_out = np.split(held_out_probabilities(samples, recipe.priors), ends)
    labels = np.array([any(sample.label for sample in answers[at][1]) for at in judged])
    chances = np.array([chance_of_any(held_out[at]) for at in judged])
    datasets = np.array([answers[at][0].example.dataset for at in judged])
    scores = [
        Score(name, str(dataset), int(rows.sum()), auroc(labels[rows], chances[rows]))
        for dataset in np.unique(datasets)
        if len(set(labels[rows := datasets == dataset])) == 2
    ]
    peaks = np.array([held_out[at].max() for at in judged])
    threshold = recipe.fixed_threshold or cheapest_threshold(labels, peaks, recipe.miss_cost)
    return fit_head(samples, recipe.priors), threshold, scores


def _require_both_labels(name: str, answers: Sequence[Sequence[Sample]]) -> None:
    groups = {(own[0].group, any(sample.label for sample in own)) for own in answers}
    counts = Counter(label for _, label in groups)
    if min(counts[True], counts[False]) < FOLDS:
        raise InputError(f"too few examples to fit '{name}': each label needs at least {FOLDS} groups")


def _logit(probability: float) -> float:
    return float(logit(np.clip(probability, 1e-6, 1 - 1e-6)))
