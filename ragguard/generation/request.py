"""What the loop asks of a generator."""

from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.documents import Document
from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable

from ragguard.verdict import Attempt, Reasoning

NO_ANSWER = "The passages do not contain the answer."
HISTORY_MESSAGES = 6


@dataclass(frozen=True, kw_only=True)
class Request:
    question: str
    passages: list[Document]
    instructions: str = ""
    rejected: tuple[Attempt, ...] = ()
    """Earlier tries at these same passages, oldest first."""

    @property
    def failed_claims(self) -> list[str]:
        return unsupported_claims(self.rejected)


def unsupported_claims(attempts: Sequence[Attempt]) -> list[str]:
    verdicts = [attempt.verdict for attempt in attempts if attempt.verdict]
    claims = (claim for verdict in verdicts for claim in verdict.claims if not claim.supported)
    return list(dict.fromkeys(claim.text for claim in claims))


@dataclass(frozen=True)
class FollowUp:
    question: str
    history: list[BaseMessage]


@dataclass(frozen=True)
class Generator:
    """`write` raises `OutputParserException` when the model's reply is no record."""

    write: Runnable[Request, Reasoning]
    restate: Runnable[FollowUp, str]
    """Gives the question that a follow-up stands for."""
    recall: Runnable[Request, Reasoning]
    """Answers from memory."""
