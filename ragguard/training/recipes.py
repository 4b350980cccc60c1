"""What each head is fitted on: its samples, its features, and the cost of its two mistakes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ragguard.training.logistic import Sample
from ragguard.training.measuring import Measured


@dataclass(frozen=True)
class Recipe:
    samples: Callable[[Measured], list[Sample]]
    priors: dict[str, float]
    miss_cost: float
    """Of saying no when the truth is yes, where the opposite mistake costs 1."""
    judges: Callable[[Measured], bool] = lambda _: True
    """Whether the head is used on such an answer. Only those set its threshold and its scores."""


def _is_lone(measured: Measured) -> bool:
    return len(measured.claims) == 1


def _claims(measured: Measured, *, lone: float, among_others: float) -> list[Sample]:
    """Long answers paraphrase freely and err by inventing, while short ones err by a word.

    One head fitted to both ranks long answers badly, so each kind has a head that gives the other less weight.
    """
    weight = lone if _is_lone(measured) else among_others
    return [Sample(features, label, measured.example.group, weight) for features, label in measured.claims]


def _supported_answer(measured: Measured) -> list[Sample]:
    example = measured.example
    if not measured.knowledge or example.unsupported != [] or example.responsive is None:
        return []
    return [Sample(measured.knowledge, example.responsive, example.group)]


def _failed_answer(measured: Measured) -> list[Sample]:
    example = measured.example
    if "mkt" not in measured.knowledge:
        return []
    return [Sample(measured.knowledge, bool(example.answerable), example.group)]


def _each(names: str, spread: float) -> dict[str, float]:
    return dict.fromkeys(names.split(), spread)


OVERLAP = _each(
    "length absent absent_share invented invented_share absent_number absent_name borrowed_from_question "
    "best_share near_share number_elsewhere name_elsewhere misplaced_detail pair_share best_pair_share "
    "negation_added negation_dropped copied",
    0.3,
)
STATES = _each("hidden embedding", 0.04) | {"gradient": 0.01}
ATTENTION = _each("share peak lookup copy", 0.01)
PASSAGES = _each("yes_no rerank reader question_found question_complete question_near", 0.3)
ANSWER = _each(
    "cited_rerank cited_reader cited_near cited_complete answer_rerank answer_reader agrees cited_agrees "
    "answer_echo answer_covers answer_bare number_missing",
    0.3,
)
MKT = _each("mkt subject_surprisal subject_lift question_lift", 0.3)

RECIPES = {
    "unsupported": Recipe(
        partial(_claims, lone=0.03, among_others=1.0),
        OVERLAP | STATES | ATTENTION,
        miss_cost=1.0,
        judges=lambda measured: not _is_lone(measured),
    ),
    "unsupported_alone": Recipe(
        partial(_claims, lone=1.0, among_others=0.3), OVERLAP | STATES | ATTENTION, miss_cost=1.0, judges=_is_lone
    ),
    "responsive": Recipe(_supported_answer, PASSAGES | ANSWER, miss_cost=1.0),
    "answerable": Recipe(_failed_answer, PASSAGES | ANSWER | MKT, miss_cost=1.0),
}
