"""The few sentences that the local model may quote."""

from dataclasses import dataclass
from itertools import islice

from ragguard.generation.request import Request
from ragguard.models.reader import Reader
from ragguard.models.shortlist import rank_sentences
from ragguard.text.passages import Sentence, sentences_of
from ragguard_retrievers._reranker import Reranker

_READ = 6
_SHOWN = 3
_READER_WEIGHT = 0.25
# A small model is easily distracted, so a sentence this far behind the best is not shown.
_MARGIN = 2.0
# Few questions that have an answer score under this.
_POOR_MATCH = -13.5


@dataclass(frozen=True)
class Shortlist:
    sentences: list[Sentence]
    """Best first."""
    matches_poorly: bool


def candidates(request: Request, reranker: Reranker, reader: Reader) -> Shortlist:
    """A sentence that already led to an answer beside the point is left out."""
    sentences = sentences_of(request.passages)
    spent = _quotes_beside_the_point(request)
    fresh = [sentence for sentence in sentences if sentence.quote_with_lead_in not in spent] or sentences
    ranked = islice(rank_sentences(request.question, fresh, reranker).items(), _READ)
    return shortlist_of(
        {
            sentence: score + _READER_WEIGHT * reader.extract(request.question, sentence.in_context).margin
            for sentence, score in ranked
        }
    )


def shortlist_of(scores: dict[Sentence, float]) -> Shortlist:
    best = max(scores.values(), default=-float("inf"))
    ordered = sorted(scores, key=lambda sentence: -scores[sentence])[:_SHOWN]
    return Shortlist([s for s in ordered if scores[s] >= best - _MARGIN], best < _POOR_MATCH)


def _quotes_beside_the_point(request: Request) -> set[str]:
    return {
        item.quote
        for attempt in request.rejected
        if attempt.reasoning and attempt.verdict and all(claim.supported for claim in attempt.verdict.claims)
        for item in attempt.reasoning.evidence
    }
