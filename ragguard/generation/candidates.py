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
_POOR_MATCH = -9.0


@dataclass(frozen=True)
class Shortlist:
    sentences: list[Sentence]
    """Best first."""
    matches_poorly: bool


def candidates(request: Request, reranker: Reranker, reader: Reader) -> Shortlist:
    ranked = rank_sentences(request.question, unspent(sentences_of(request.passages), request), reranker)
    scores = {
        sentence: score + _READER_WEIGHT * reader.extract(request.question, sentence.in_context).margin
        for sentence, score in islice(ranked.items(), _READ)
    }
    best = max(scores.values(), default=-float("inf"))
    ordered = sorted(scores, key=lambda sentence: -scores[sentence])[:_SHOWN]
    return Shortlist([s for s in ordered if scores[s] >= best - _MARGIN], best < _POOR_MATCH)


def unspent(sentences: list[Sentence], request: Request) -> list[Sentence]:
    """Less those that led to a supported answer beside the point, unless that would leave none."""
    spent = {
        item.quote
        for attempt in request.rejected
        if attempt.reasoning and attempt.verdict and all(claim.supported for claim in attempt.verdict.claims)
        for item in attempt.reasoning.evidence
    }
    return [sentence for sentence in sentences if sentence.quote_with_lead_in not in spent] or sentences
