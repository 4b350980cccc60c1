"""What each head is fitted on: its samples, its features, and the cost of its two mistakes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from zlib import crc32

from ragguard.training.logistic import Sample
from ragguard.training.measuring import Measured
from ragguard.verification.knowledge import ANSWER_SIGNALS, PASSAGE_SIGNALS, knowledge_features


@dataclass(frozen=True)
class Recipe:
    samples: Callable[[Measured], list[Sample]]
    priors: dict[str, float]
    miss_cost: float = 1.0
    """Of saying no when the truth is yes, where the opposite mistake costs 1. It sets the threshold."""
    fixed_threshold: float | None = None
    judges: Callable[[Measured], bool] = lambda _: True
    """Whether an answer counts towards the head's threshold and scores."""


# Long answers paraphrase freely and err by inventing, while short ones err by a word. One head fitted to both
# ranks long answers badly, so each kind has a head that gives the other kind little weight.
def _claims_among_others(measured: Measured) -> list[Sample]:
    weight = 1.0 if _has_several_claims(measured) else 0.03
    return [Sample(features, label, measured.example.group, weight) for features, label in measured.claims]


def _lone_claims(measured: Measured) -> list[Sample]:
    several = _has_several_claims(measured)
    # A third go without the knowledge signals, as a claim does when nothing was asked.
    hidden = several or crc32(measured.example.answer.encode()) % 3 == 0
    known = knowledge_features({} if hidden else measured.knowledge)
    return [
        Sample({**features, **known}, label, measured.example.group, 0.3 if several else 1.0)
        for features, label in measured.claims
    ]


def _has_several_claims(measured: Measured) -> bool:
    return len(measured.claims) > 1


def _is_one_reworded_claim(measured: Measured) -> bool:
    """Copied sentences are so easily passed that they would hide the false alarms on the rest."""
    return len(measured.claims) == 1 and not measured.claims[0][0]["copied"]


def _supported_answer(measured: Measured) -> list[Sample]:
    example = measured.example
    if not measured.knowledge or example.unsupported != [] or example.responsive is None:
        return []
    return [Sample(knowledge_features(measured.knowledge), example.responsive, example.group)]


def _failed_answer(measured: Measured) -> list[Sample]:
    example = measured.example
    if "mkt" not in measured.knowledge:
        return []
    return [Sample(knowledge_features(measured.knowledge), bool(example.answerable), example.group)]


def _each(names: str | Iterable[str], spread: float) -> dict[str, float]:
    return dict.fromkeys(names.split() if isinstance(names, str) else names, spread)


OVERLAP = _each(
    "length absent absent_share invented invented_share absent_number absent_name borrowed_from_question "
    "best_share near_share number_elsewhere name_elsewhere misplaced_detail pair_share best_pair_share "
    "negation_added negation_dropped copied",
    0.3,
)
STATES = _each("hidden embedding", 0.04)
NOVEL_STATES = _each("novel_hidden novel_embedding", 0.04)
GRADIENT = _each("gradient", 0.01)
ATTENTION = _each("share peak lookup copy", 0.01)
KNOWLEDGE = _each(PASSAGE_SIGNALS + ANSWER_SIGNALS, 0.3) | _each("if_yes_no if_bare", 0.2)
MKT = _each("mkt subject_surprisal subject_lift question_lift", 0.3)
_CLAIM = OVERLAP | STATES | GRADIENT | ATTENTION

RECIPES = {
    # Most real answers are good, so a share of false alarms is more answers than the same share of misses.
    "unsupported": Recipe(
        _claims_among_others, _CLAIM | NOVEL_STATES, miss_cost=0.6, judges=_has_several_claims
    ),
    "unsupported_alone": Recipe(
        _lone_claims, _CLAIM | KNOWLEDGE | {"asked": 1.0}, judges=_is_one_reworded_claim
    ),
    # A wrong "no" throws away a sentence that held the answer.
    "responsive": Recipe(_supported_answer, KNOWLEDGE, miss_cost=1.25),
    # In doubt, regenerate: a wrong "no" gives up the passages, while a wrong "yes" is checked once more.
    "answerable": Recipe(_failed_answer, KNOWLEDGE | MKT, fixed_threshold=0.45),
}
