"""Fitting the default profile from its mixture of data sets."""

from collections import Counter
from collections.abc import Sequence

from ragguard.metrics.conformal import threshold_for_false_alarms
from ragguard.training import recipes
from ragguard.training.learning import best_f1_threshold, folds_of
from ragguard.training.measuring import Progress, Specimen, first_failures
from ragguard.training.scores import Score, risk_scores, scores_by_dataset
from ragguard.training.stacking import Item, Stack
from ragguard.verification.heads import sigmoid
from ragguard.verification.methods.default import doubtful, review_of
from ragguard.verification.profile import Description, Profile, Setup


def fit_default(
    specimens: Sequence[Specimen], setup: Setup, fingerprint: str, progress: Progress
) -> tuple[Profile, list[Score]]:
    stack = Stack(folds_of(specimen.example.group for specimen in specimens))
    answers = fit_claim_heads(stack, specimens, progress)
    risks = final_risks(answers)
    stages = {
        head: [[sigmoid(claim.logit(head)) for claim in own] for own in answers]
        for head in ("wording_probe", "screen")
    }
    scores = [
        score
        for head, own in (stages | {"risk": risks}).items()
        for score in risk_scores(head, [specimen.example for specimen in specimens], own)
    ]
    scores += fit_knowledge_heads(stack, specimens, progress)
    description = Description(
        setup=setup,
        observer_fingerprint=fingerprint,
        thresholds=recipes.FIXED_THRESHOLDS | claim_thresholds(specimens, risks),
        fitted_on=Counter(specimen.example.dataset for specimen in specimens),
    )
    return Profile(description, stack.heads), scores


def fit_claim_heads(stack: Stack, specimens: Sequence[Specimen], progress: Progress) -> list[list[Item]]:
    """Returns each answer's claims, with their held-out logits."""
    answers = [
        [
            Item(specimen.example, dict(features), specimen.labels[at] if specimen.labels else None)
            for at, features in enumerate(specimen.inquiry.claims)
        ]
        for specimen in progress(specimens, "Reading claims")
    ]
    claims = [claim for answer in answers for claim in answer]
    for name, recipe in (
        recipes.PROBES | {"wording_probe": recipes.WORDING_PROBE, "screen": recipes.SCREEN}
    ).items():
        stack.add(name, recipe, claims)

    reviewed: dict[str, list[Item]] = {"review": [], "review_alone": []}
    for specimen, answer in progress(list(zip(specimens, answers, strict=True)), "Reviewing doubtful claims"):
        for at in doubtful(
            [claim.logit("screen") for claim in answer],
            recipes.FIXED_THRESHOLDS,
            asked=specimen.inquiry.asked,
        ):
            head, features = review_of(specimen.inquiry, at)
            answer[at].features.update(features)
            reviewed[head].append(answer[at])
    stack.add("review", recipes.REVIEW, reviewed["review"] + reviewed["review_alone"])
    stack.add("review_alone", recipes.REVIEW_ALONE, reviewed["review_alone"])
    return answers


def final_risks(answers: Sequence[Sequence[Item]]) -> list[list[float]]:
    return [[sigmoid(_last_logit(claim)) for claim in answer] for answer in answers]


def fit_knowledge_heads(stack: Stack, specimens: Sequence[Specimen], progress: Progress) -> list[Score]:
    asked = [
        s
        for s in specimens
        if s.inquiry.asked and (s.example.answerable, s.example.responsive) != (None, None)
    ]
    supported, failed = [], []
    for specimen in progress(asked, "Reading questions"):
        example, signals = specimen.example, specimen.inquiry.knowledge
        if not example.hallucinated:
            supported.append(Item(example, dict(signals), example.responsive))
        elif signals["answer_bare"] and example.answerable is False:
            # A bare name or number can pass for supported, so the head must meet some that answer nothing.
            supported.append(Item(example, dict(signals), False))
        if example.fails:
            failed.append(Item(example, dict(specimen.inquiry.cause), example.answerable))
    stack.add("glance", recipes.AT_A_GLANCE, supported)
    stack.add("responsive", recipes.RESPONSIVE, supported)
    stack.add("answerable_without_mkt", recipes.ANSWERABLE_WITHOUT_MKT, failed)
    by_example = {id(item.example): item for item in failed}
    disturbed = []
    for specimen in progress(first_failures(asked), "Running MKT"):
        disturbed.append(by_example[id(specimen.example)])
        disturbed[-1].features.update(specimen.inquiry.mkt)
    stack.add("answerable", recipes.ANSWERABLE, disturbed)
    return [
        score
        for head, items in (("responsive", supported), ("answerable", disturbed))
        for score in scores_by_dataset(
            head, [(i.example.dataset, bool(i.label), i.logit(head)) for i in items]
        )
    ]


def claim_thresholds(specimens: Sequence[Specimen], risks: Sequence[Sequence[float]]) -> dict[str, float]:
    """From each answer's highest held-out risk, on the three kinds of long answer."""
    rows = [(s.example, max(own)) for s, own in zip(specimens, risks, strict=True)]
    rows = [(example, peak) for example, peak in rows if example.dataset in recipes.BAD_SHARES]
    counts = Counter((example.dataset, example.hallucinated) for example, _ in rows)
    weights = [
        abs(recipes.BAD_SHARES[e.dataset] - (not e.hallucinated)) / counts[e.dataset, e.hallucinated]
        for e, _ in rows
    ]
    truth, scores = [example.hallucinated for example, _ in rows], [peak for _, peak in rows]
    good = [peak for example, peak in rows if not example.hallucinated]
    return {
        "unsupported": best_f1_threshold(truth, scores, weights),
        "few_false_alarms": threshold_for_false_alarms(good, recipes.FEW_FALSE_ALARMS),
    }


def _last_logit(claim: Item) -> float:
    return claim.logit(next(head for head in ("review_alone", "review", "screen") if head in claim.features))
