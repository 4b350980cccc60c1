"""Retrieval by embeddings."""

import threading
from collections.abc import Iterable
from functools import cache
from typing import Self

import numpy as np
from langchain_core.documents import Document
from numpy.typing import NDArray
from pydantic import PrivateAttr

from ragguard_retrievers._base import ChunkRetriever, Mask
from ragguard_retrievers._chunking import searchable_text, split_documents
from ragguard_retrievers._hub import best_device, loading_model

DEFAULT_ENCODER = "intfloat/e5-small-v2"
_BATCH_SIZE = 16


class Encoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer

        # E5 was trained with these prefixes, and its checkpoints do not declare them.
        is_e5 = "e5" in name.rstrip("/").rpartition("/")[2].lower().split("-")
        prompts = {"query": "query: ", "document": "passage: "} if is_e5 else None
        with loading_model(name):
            self._model = SentenceTransformer(name, device=best_device(), prompts=prompts)
        # A fast tokenizer keeps its truncation settings as mutable state.
        self._lock = threading.Lock()

    def encode(self, texts: list[str], *, as_query: bool, progress: bool = False) -> NDArray[np.float32]:
        encode = self._model.encode_query if as_query else self._model.encode_document
        with self._lock:
            vectors = encode(
                texts, batch_size=_BATCH_SIZE, normalize_embeddings=True, show_progress_bar=progress
            )
        return np.asarray(vectors, dtype=np.float32)


@cache
def _load_encoder(name: str, /) -> Encoder:
    return Encoder(name)


class DenseIndex:
    def __init__(self, texts: list[str], encoder: str, progress: bool) -> None:
        import faiss

        self._encoder = _load_encoder(encoder)
        if texts:
            progress = progress and len(texts) > 4 * _BATCH_SIZE
            vectors = self._encoder.encode(texts, as_query=False, progress=progress)
            self._index = faiss.IndexFlatIP(vectors.shape[1])
            self._index.add(vectors)

    def search(self, query: str, k: int, allowed: Mask) -> list[int]:
        import faiss

        # The stubs describe the C++ constructors, not their Python wrappers.
        selector = faiss.IDSelectorBitmap(np.packbits(allowed, bitorder="little"))  # type: ignore[call-arg, arg-type]
        _, positions = self._index.search(
            self._encoder.encode([query], as_query=True),
            min(k, int(allowed.sum())),
            params=faiss.SearchParameters(sel=selector),  # type: ignore[call-arg]
        )
        return [int(position) for position in positions[0] if position >= 0]


class DenseRetriever(ChunkRetriever):
    """Exact cosine search, with FAISS, over a sentence-transformers model."""

    _index: DenseIndex = PrivateAttr()

    @classmethod
    def from_documents(
        cls,
        documents: Iterable[Document],
        *,
        k: int = 5,
        encoder: str = DEFAULT_ENCODER,
        progress: bool = False,
    ) -> Self:
        """Chunk and embed the documents. `encoder` is a hub name or a folder."""
        retriever = cls(k=k)
        retriever._chunks = split_documents(documents)
        retriever._index = DenseIndex(
            [searchable_text(chunk) for chunk in retriever._chunks], encoder, progress
        )
        return retriever

    def _rank(self, query: str, k: int, allowed: Mask) -> list[int]:
        return self._index.search(query, k, allowed)
