"""One verdict for a record's answer and analysis."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from langchain_core.documents import Document

from ragguard.repair.drivers import Call, Steps
from ragguard.verdict import Claim, Label, Reasoning, Verdict

PASSING = (Label.ALIGNED, Label.SKIPPED)
FAILING = (Label.MISALIGNED, Label.FABRICATED)


class VerifierLike(Protocol):
    def verify(self, *, question: str, contexts: list[Document], answer: str) -> Verdict: ...

    async def averify(self, *, question: str, contexts: list[Document], answer: str) -> Verdict: ...


def plain_record(answer: str) -> Reasoning:
    """For an answer that came with no reasoning."""
    return Reasoning(relevant=True, relevance_reason="", evidence=[], analysis="", answer=answer)


def check_record(
    verifier: VerifierLike, question: str, passages: list[Document], record: Reasoning
) -> Steps[Verdict]:
    verdict = yield from _verify(verifier, question, passages, record.answer)
    if not record.analysis.strip() or verdict.label == Label.UNVERIFIED:
        return verdict
    if record.analysis == record.answer:
        return replace(verdict, claims=[*verdict.claims, *_in_analysis(verdict)])
    # An analysis must be supported, but need not itself answer the question.
    analysis = yield from _verify(verifier, "", passages, record.analysis)
    claims = [*verdict.claims, *_in_analysis(analysis)]
    merged = replace(verdict, claims=claims, risk=max(verdict.risk or 0.0, analysis.risk or 0.0))
    if verdict.label in PASSING and analysis.label == Label.UNVERIFIED:
        return replace(merged, label=Label.UNVERIFIED, risk=None, reason=analysis.reason)
    if verdict.label in PASSING and analysis.label in FAILING:
        reason = "The answer passed, but the passages do not support all of its analysis."
        return replace(merged, label=Label.MISALIGNED, reason=reason)
    return merged


def _in_analysis(verdict: Verdict) -> list[Claim]:
    return [replace(claim, field="analysis") for claim in verdict.claims]


def _verify(verifier: VerifierLike, question: str, passages: list[Document], text: str) -> Steps[Verdict]:
    try:
        verdict: Verdict = yield Call(
            partial(verifier.verify, question=question, contexts=passages, answer=text),
            lambda: verifier.averify(question=question, contexts=passages, answer=text),
        )
        if getattr(verdict, "label", None) not in list(Label):
            raise TypeError(f"the verifier must return a Verdict with one of the labels {', '.join(Label)}")
    except Exception as error:
        return Verdict(
            label=Label.UNVERIFIED, risk=None, reason=f"The check could not run: {describe(error)}."
        )
    return verdict


def describe(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")[:300]
