"""The default method: quick tests for every answer, and slower ones only where those leave doubt."""

from collections.abc import Mapping, Sequence

from ragguard.verdict import Label
from ragguard.verification.claims import Statement
from ragguard.verification.evidence import SentenceIndex
from ragguard.verification.heads import Features, chance_of_any, sigmoid
from ragguard.verification.inquiry import Inquiry
from ragguard.verification.instruments import Instruments
from ragguard.verification.methods.base import Findings
from ragguard.verification.profile import Profile

_SHORT_ANSWER_CLAIMS = 2
_CERTAIN = 0.97
_MAX_REVIEWS = 4


def doubtful(logits: Sequence[float], thresholds: Mapping[str, float], *, asked: bool) -> list[int]:
    """The claims that get a review. It helps least in long answers to questions, which err by inventing."""
    kind = "short" if len(logits) <= _SHORT_ANSWER_CLAIMS else "long" if asked else "summary"
    least = thresholds[f"doubt_in_{kind}"]
    unsure = [at for at, logit in enumerate(logits) if least <= sigmoid(logit) < _CERTAIN]
    return sorted(unsure, key=lambda at: -logits[at])[:_MAX_REVIEWS]


def review_of(inquiry: Inquiry, claim: int) -> tuple[str, Features]:
    """The head that reviews a claim, and its features. A lone claim is also held against its question."""
    if len(inquiry.claims) == 1 and inquiry.asked:
        return "review_alone", {**inquiry.review(claim), **inquiry.knowledge}
    return "review", inquiry.review(claim)


def claim_logits(profile: Profile, inquiry: Inquiry) -> list[float]:
    logits = [profile.logit("screen", claim) for claim in inquiry.claims]
    for claim in doubtful(logits, profile.description.thresholds, asked=inquiry.asked):
        logits[claim] = profile.logit(*review_of(inquiry, claim))
    return logits


class DefaultMethod:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._thresholds = profile.description.thresholds
        self._instruments = Instruments(profile.description.setup)
        self.observer_fingerprint = self._instruments.observer.fingerprint

    def judge(
        self, question: str, index: SentenceIndex, statements: Sequence[Statement], threshold: float
    ) -> Findings:
        inquiry = Inquiry(self._instruments, question, index, statements)
        risks = list(map(self._profile.description.calibration.risk, claim_logits(self._profile, inquiry)))
        label, signals = self._knowledge_test(inquiry, supported=max(risks) < threshold)
        return Findings(label, risks, chance_of_any(risks), signals)

    def _knowledge_test(self, inquiry: Inquiry, *, supported: bool) -> tuple[Label, dict[str, float]]:
        if not inquiry.asked:
            return Label.ALIGNED if supported else Label.MISALIGNED, {}
        signals = {"responsive": self._responsive(inquiry)} if supported else {}
        if supported and signals["responsive"] >= self._thresholds["responsive"]:
            return Label.ALIGNED, signals
        answerable = self._profile.probability("answerable", inquiry.cause | inquiry.mkt)
        label = Label.MISALIGNED if answerable >= self._thresholds["answerable"] else Label.FABRICATED
        return label, signals | {"mkt": inquiry.mkt["mkt"], "answerable": answerable}

    def _responsive(self, inquiry: Inquiry) -> float:
        # Too few examples give litres for a weight for a head to learn that it never answers.
        if inquiry.glance["wrong_quantity"]:
            return 0.0
        at_a_glance = self._profile.probability("glance", inquiry.glance)
        if at_a_glance >= self._thresholds["glance"]:
            return at_a_glance
        return self._profile.probability("responsive", inquiry.knowledge)
