"""Retrieval by shared words."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from langchain_core.documents import Document
from pydantic import PrivateAttr

from ragguard_retrievers._base import ChunkRetriever, Mask
from ragguard_retrievers._chunking import searchable_text, split_documents


class BM25Index:
    def __init__(self, texts: list[str]) -> None:
        import bm25s

        tokens = _tokenize(texts)
        self._index = bm25s.BM25() if any(tokens) else None
        if self._index is not None:
            self._index.index(tokens, show_progress=False)

    def search(self, query: str, k: int, allowed: Mask) -> list[int]:
        """Texts that share no word with the query are no hits."""
        [tokens] = _tokenize([query])
        if self._index is None or not tokens:
            return []
        scores = self._index.get_scores(tokens) * allowed
        hits = np.flatnonzero(scores > 0)
        return [int(position) for position in hits[np.argsort(-scores[hits], kind="stable")[:k]]]


def _tokenize(texts: list[str]) -> Any:
    import bm25s
    import Stemmer

    # The library's own pattern drops single characters, such as the 4 of "error 4".
    return bm25s.tokenize(
        texts, token_pattern=r"\w+", stemmer=Stemmer.Stemmer("english"), return_ids=False, show_progress=False
    )


class BM25Retriever(ChunkRetriever):
    """BM25 over stemmed words. It needs no model."""

    _index: BM25Index = PrivateAttr()

    @classmethod
    def from_documents(cls, documents: Iterable[Document], *, k: int = 5) -> Self:
        """Chunk and index the documents."""
        retriever = cls(k=k)
        retriever._chunks = split_documents(documents)
        retriever._index = BM25Index([searchable_text(chunk) for chunk in retriever._chunks])
        return retriever

    def _rank(self, query: str, k: int, allowed: Mask) -> list[int]:
        return self._index.search(query, k, allowed)
