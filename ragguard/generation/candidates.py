"""The few sentences that the local model may quote."""

from itertools import islice

from ragguard.generation.request import Request
from ragguard.models.reader import Reader
from ragguard.models.shortlist import rank_sentences
from ragguard.text.passages import Sentence, sentences_of
from ragguard_retrievers._reranker import Reranker

_READ = 6
_SHOWN = 3
_READER_WEIGHT = 0.5
# A small model is easily distracted, so a sentence this far behind the best is not shown.
_MARGIN = 2.0


def candidates(request: Request, reranker: Reranker, reader: Reader) -> list[Sentence]:
    """Best first. A sentence that already led to an answer beside the point is left out."""
    sentences = sentences_of(request.passages)
    spent = _quotes_beside_the_point(request)
    fresh = [sentence for sentence in sentences if sentence.quote not in spent] or sentences
    ranked = islice(rank_sentences(request.question, fresh, reranker).items(), _READ)
    scores = {
        sentence: score + _READER_WEIGHT * reader.extract(request.question, sentence.in_context).margin
        for sentence, score in ranked
    }
    best = sorted(scores, key=lambda sentence: -scores[sentence])[:_SHOWN]
    return [sentence for sentence in best if scores[sentence] >= scores[best[0]] - _MARGIN]


def _quotes_beside_the_point(request: Request) -> set[str]:
    return {
        item.quote
        for attempt in request.rejected
        if attempt.reasoning and attempt.verdict and all(claim.supported for claim in attempt.verdict.claims)
        for item in attempt.reasoning.evidence
    }
