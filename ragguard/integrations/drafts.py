"""An answer that some other code wrote, as an attempt for the loop."""

from dataclasses import replace
from functools import partial

from langchain_core.documents import Document
from langchain_core.messages import ToolMessage

from ragguard.integrations.answers import Answer
from ragguard.repair.checking import plain_record
from ragguard.repair.drivers import Call, Steps
from ragguard.verdict import Attempt, Label, Verdict
from ragguard.verification.claims import parse_answer
from ragguard.verification.limits import MAX_ANSWER_CHARS

_TOOL_CALL = Verdict(label=Label.SKIPPED, risk=0.0, reason="A call to a tool is no answer.")


def drafted(
    attempt: Attempt, question: str, answer: Answer, passages: list[Document] | None, context_key: str | None
) -> Steps[Attempt]:
    """`passages` is None where they cannot be found, and empty where a search found none.

    The answer is read now, and judged only when the steps are run.
    """
    if isinstance(answer.value, ToolMessage):
        # A tool's result that is returned as the answer is no evidence for itself.
        passages = [passage for passage in passages or () if passage.id != answer.value.tool_call_id] or None
    verdict = _TOOL_CALL if answer.calls_tools else None
    attempt = replace(attempt, sources=passages or [], reasoning=plain_record(answer.text), verdict=verdict)

    def judged() -> Steps[Attempt]:
        if verdict or passages is not None:
            return attempt
        judge = partial(_without_passages, question, attempt.answer or "", context_key)
        return replace(attempt, verdict=(yield Call(judge, bounded=False)))

    return judged()


def first_draft(
    question: str, answer: Answer, passages: list[Document] | None, context_key: str | None
) -> Steps[Attempt]:
    return drafted(
        Attempt(action="answer", query=question, sources=[]), question, answer, passages, context_key
    )


def _without_passages(question: str, answer: str, context_key: str | None) -> Verdict:
    if len(answer) <= MAX_ANSWER_CHARS and not (parsed := parse_answer(answer, question)).statements:
        if parsed.declines:
            return Verdict(label=Label.ABSTAINED, risk=0.0, reason="The text declines to answer.")
        return Verdict(label=Label.SKIPPED, risk=0.0, reason="The text states no fact.")
    where = (
        f" under context_key '{context_key}'" if context_key else "; pass context_key= to say where they are"
    )
    return Verdict(label=Label.UNVERIFIED, risk=None, reason=f"No passages were found{where}.")
