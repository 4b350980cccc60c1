"""Retrieval by words and embeddings together, reranked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Self

from langchain_core.documents import Document
from pydantic import PrivateAttr

from ragguard_retrievers._base import ChunkRetriever, Mask
from ragguard_retrievers._chunking import searchable_text, split_documents
from ragguard_retrievers._dense import DEFAULT_ENCODER, DenseIndex
from ragguard_retrievers._reranker import DEFAULT_RERANKER, Reranker, load_reranker
from ragguard_retrievers._sparse import BM25Index

_RANK_OFFSET = 60
_EXTRA_CANDIDATES = 10


def fuse_rankings(rankings: Iterable[Sequence[int]]) -> list[int]:
    """Reciprocal rank fusion: an item scores Σ 1 / (60 + rank) over the rankings that hold it."""
    scores: dict[int, float] = defaultdict(float)
    for ranking in rankings:
        for rank, item in enumerate(ranking, start=1):
            scores[item] += 1 / (_RANK_OFFSET + rank)
    return sorted(scores, key=lambda item: -scores[item])


class HybridRetriever(ChunkRetriever):
    """BM25 and dense hits, fused by rank and then ordered by a cross-encoder."""

    _sparse: BM25Index = PrivateAttr()
    _dense: DenseIndex = PrivateAttr()
    _reranker: Reranker = PrivateAttr()

    @classmethod
    def from_documents(
        cls,
        documents: Iterable[Document],
        *,
        k: int = 5,
        encoder: str = DEFAULT_ENCODER,
        reranker: str = DEFAULT_RERANKER,
        progress: bool = False,
    ) -> Self:
        """Chunk and index the documents. `encoder` and `reranker` are hub names or folders."""
        retriever = cls(k=k)
        retriever._reranker = load_reranker(reranker)
        retriever._chunks = split_documents(documents)
        texts = [searchable_text(chunk) for chunk in retriever._chunks]
        retriever._sparse = BM25Index(texts)
        retriever._dense = DenseIndex(texts, encoder, progress)
        return retriever

    def _rank(self, query: str, k: int, allowed: Mask) -> list[int]:
        depth = k + _EXTRA_CANDIDATES
        rankings = (index.search(query, depth, allowed) for index in (self._dense, self._sparse))
        candidates = fuse_rankings(rankings)[:depth]
        scores = self._reranker.score(query, [searchable_text(self._chunks[item]) for item in candidates])
        return [item for _, item in sorted(zip(scores, candidates, strict=True), key=lambda hit: -hit[0])][:k]
