"""Which repair fits the attempts so far. No I/O, and no state but the attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

from ragguard.verdict import Attempt, Label


@dataclass(frozen=True)
class Budget:
    max_attempts: int
    out_of_time: bool = False


@dataclass(frozen=True)
class Generate:
    """Answer again from the same passages, knowing what was wrong with these tries."""

    rejected: tuple[Attempt, ...]


@dataclass(frozen=True)
class Retrieve:
    """Find passages not yet tried, and answer from them."""


@dataclass(frozen=True)
class Finish:
    pass


def next_step(attempts: Sequence[Attempt], budget: Budget) -> Generate | Retrieve | Finish:
    if not attempts:
        return Retrieve()
    last = attempts[-1]
    if len(attempts) >= budget.max_attempts or budget.out_of_time:
        return Finish()
    if not last.sources and not last.verdict:
        return Retrieve() if last.action == "answer" else Finish()
    # With passages and no verdict, the model's reply was no record.
    label = last.verdict.label if last.verdict else Label.MISALIGNED
    if label == Label.MISALIGNED:
        return Generate(tuple(attempt for attempt in attempts if attempt.sources == last.sources))
    refusals = sum(bool(attempt.verdict and attempt.verdict.label == Label.ABSTAINED) for attempt in attempts)
    if label == Label.FABRICATED or (label == Label.ABSTAINED and refusals == 1):
        return Retrieve()
    return Finish()
