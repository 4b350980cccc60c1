"""Checking the fact task, whose answer is a ruling on a claim and no statement of its own."""

from dataclasses import dataclass, replace

from langchain_core.documents import Document

from ragguard.generation.request import REFUTED, SUPPORTED, UNDECIDED
from ragguard.repair.checking import VerifierLike
from ragguard.text.passages import sentences_of
from ragguard.text.words import analyse, share_found
from ragguard.verdict import Claim, Label, Verdict

_SAME_SUBJECT = 0.5
_UNDECIDED = Verdict(label=Label.ABSTAINED, risk=0.0, reason="The passages do not settle the claim.")


@dataclass(frozen=True)
class RulingVerifier:
    """Checks the claim itself, and holds the ruling against the result. Other text is checked as it is."""

    inner: VerifierLike

    def verify(self, *, question: str, contexts: list[Document], answer: str) -> Verdict:
        if answer == UNDECIDED:
            return _UNDECIDED
        asked, checked = _to_check(question, answer)
        return _held_against(answer, self.inner.verify(question=asked, contexts=contexts, answer=checked))

    async def averify(self, *, question: str, contexts: list[Document], answer: str) -> Verdict:
        if answer == UNDECIDED:
            return _UNDECIDED
        asked, checked = _to_check(question, answer)
        verdict = await self.inner.averify(question=asked, contexts=contexts, answer=checked)
        return _held_against(answer, verdict)


def _to_check(claim: str, answer: str) -> tuple[str, str]:
    """As a question, the claim lets the knowledge test tell passages that deny it from silent ones."""
    if answer not in (SUPPORTED, REFUTED):
        return claim, answer
    statement = claim.rstrip(".? ")
    return f"Is it true that {statement}?", f"{statement}."


def _held_against(ruling: str, on_claim: Verdict) -> Verdict:
    if ruling not in (SUPPORTED, REFUTED) or on_claim.label == Label.UNVERIFIED:
        return on_claim
    if not on_claim.claims:
        return Verdict(label=Label.UNVERIFIED, risk=None, reason="The claim states no fact to check.")
    weakest = max(on_claim.claims, key=lambda claim: claim.risk)
    # The knowledge test learned from questions, and seldom sees that a sentence bears on a claim.
    shared = share_found(analyse(weakest.text).stems, analyse(_quote_in_context(weakest)).stems)
    if weakest.supported:
        found, reason = SUPPORTED, "The passages support the claim."
    elif on_claim.label == Label.MISALIGNED or shared >= _SAME_SUBJECT:
        found, reason = REFUTED, "The passages speak to the claim, and do not bear it out."
    else:
        found, reason = UNDECIDED, _UNDECIDED.reason
    label = Label.ALIGNED if found == ruling else Label.FABRICATED if found == UNDECIDED else Label.MISALIGNED
    # A refutation needs both that the claim fails and that the passages speak to it.
    refutes = weakest.risk * max(shared, on_claim.signals.get("answerable", 1.0))
    risk = weakest.risk if ruling == SUPPORTED else 1 - refutes
    claim = replace(weakest, text=ruling, start=0, end=len(ruling), risk=risk, supported=found == ruling)
    return Verdict(label=label, risk=risk, reason=reason, claims=[claim], signals=on_claim.signals)


def _quote_in_context(claim: Claim) -> str:
    """A sentence may call its subject "it", and leave the name to its title or an earlier sentence."""
    sentences = sentences_of([claim.source] if claim.source else [])
    return next((each.in_context for each in sentences if each.quote == claim.quote), claim.quote or "")
