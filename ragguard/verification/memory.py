"""Judging an answer from memory, by whether the observer knows its question's subject."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ragguard.errors import InputError, ModelLoadError
from ragguard.verification.profile import Profile, Setup
from ragguard.verification.windows import Window

Measure = Callable[[str, Sequence[str]], dict[str, float]]
"""The signals for a question and its answer's statements."""

# The large observer takes gigabytes, so threads that need it at once must not each load it.
_LOADING = threading.Lock()


@dataclass(frozen=True)
class Recall:
    known: bool
    risk: float
    """The chance that the subject is unknown."""
    signals: dict[str, float]


class MemoryTest:
    """Its observer is loaded for the first answer that has no passages."""

    def __init__(self, profile: Profile) -> None:
        if profile.description.memory is None:
            raise InputError("this profile cannot judge answers from memory; fit it again")
        self._profile, self._memory = profile, profile.description.memory

    def judge(self, question: str, statements: Sequence[str]) -> Recall:
        description = self._profile.description
        measure, fingerprint = load_measure(description.method, self._memory.observer, description.setup)
        if fingerprint != self._memory.observer_fingerprint:
            raise ModelLoadError(
                f"the weights of '{self._memory.observer}' are not those that the profile was fitted to"
            )
        signals = measure(question, statements)
        risk = self._profile.probability("unknown", signals)
        return Recall(risk < self._memory.threshold, risk, signals | {"unknown": risk})


def load_measure(method: str, name: str, setup: Setup) -> tuple[Measure, str]:
    """Closed-book MKT in the method's own form, and its observer's fingerprint."""
    from ragguard.models.observer import load_observer
    from ragguard.verification.detectors.closed_book import ClosedBookMKT
    from ragguard.verification.detectors.published import PublishedDetectors, load_parser

    with _LOADING:
        observer = load_observer(name)

    def measure(question: str, statements: Sequence[str]) -> dict[str, float]:
        if method == "default":
            return ClosedBookMKT(observer).score(question)
        published = PublishedDetectors(observer, setup.prompt.without_passages(), load_parser())
        return {"mkt": published.mkt(Window("", question, tuple(statements) or (question,)))}

    return measure, observer.fingerprint
