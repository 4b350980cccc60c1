"""What a verifier asks of a method."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ragguard.verdict import Label
from ragguard.verification.claims import Statement
from ragguard.verification.evidence import SentenceIndex


@dataclass(frozen=True)
class Findings:
    label: Label
    risks: list[float]
    """One for each statement. They do not depend on the threshold."""
    risk: float
    signals: dict[str, float]


class Method(Protocol):
    observer_fingerprint: str

    def judge(
        self, question: str, index: SentenceIndex, statements: Sequence[Statement], threshold: float
    ) -> Findings: ...
