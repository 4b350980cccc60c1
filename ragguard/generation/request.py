"""What the loop asks of a generator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from langchain_core.documents import Document
from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable

from ragguard.verdict import Attempt, Reasoning

NO_ANSWER = "The passages do not contain the answer."
NOTHING_LIKELY = "No sentence of the passages is likely to hold the answer."
"""The reason in a record for which no model was asked."""
HISTORY_MESSAGES = 6

Task = Literal["short", "long", "fact"]
TASKS: tuple[Task, ...] = get_args(Task)
# The answers of the fact task, whose question is a claim.
SUPPORTED, REFUTED, UNDECIDED = "supported", "refuted", "not enough info"


@dataclass(frozen=True, kw_only=True)
class Request:
    question: str
    passages: list[Document]
    instructions: str = ""
    task: Task = "short"
    rejected: tuple[Attempt, ...] = ()
    """Earlier tries at these same passages, oldest first."""
    is_retry: bool = False

    @property
    def failed_claims(self) -> list[str]:
        return unsupported_claims(self.rejected)


def refusal(reason: str, task: Task) -> Reasoning:
    answer = UNDECIDED if task == "fact" else NO_ANSWER
    return Reasoning(relevant=False, relevance_reason=reason, evidence=[], analysis="", answer=answer)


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
