"""What every retriever does around its own ranking."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from langchain_core.callbacks import AsyncCallbackManagerForRetrieverRun, CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import run_in_executor
from numpy.typing import NDArray
from pydantic import PositiveInt, PrivateAttr

from ragguard_retrievers.errors import InputError

Mask = NDArray[np.bool_]


class ChunkRetriever(BaseRetriever):
    """`invoke(query, k=, filter=)` over chunks held in memory.

    A filter maps a metadata key to the value it must have, or to a list of allowed values.
    """

    k: PositiveInt = 5
    _chunks: list[Document] = PrivateAttr(default_factory=list)

    @abstractmethod
    def _rank(self, query: str, k: int, allowed: Mask) -> list[int]:
        """Positions of at most `k` allowed chunks, best first."""

    def _get_relevant_documents(
        self,
        query: str,
        *,
        run_manager: CallbackManagerForRetrieverRun,
        k: int | None = None,
        filter: Mapping[str, Any] | None = None,
    ) -> list[Document]:
        k = self.k if k is None else k
        if k < 1:
            raise InputError(f"k must be at least 1, not {k}")
        allowed = self._allowed(filter or {})
        if not query.strip() or not allowed.any():
            return []
        return [self._chunks[position].model_copy(deep=True) for position in self._rank(query, k, allowed)]

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: AsyncCallbackManagerForRetrieverRun, **options: Any
    ) -> list[Document]:
        return await run_in_executor(
            None, self._get_relevant_documents, query, run_manager=run_manager.get_sync(), **options
        )

    def _allowed(self, conditions: Mapping[str, Any]) -> Mask:
        if not isinstance(conditions, Mapping) or any(isinstance(v, Mapping) for v in conditions.values()):
            raise InputError("a filter maps each metadata key to a value or a list of values")
        allowed = np.ones(len(self._chunks), dtype=bool)
        for key, wanted in conditions.items():
            values = list(wanted) if isinstance(wanted, list | tuple | set | frozenset) else [wanted]
            matches = (key in chunk.metadata and chunk.metadata[key] in values for chunk in self._chunks)
            allowed &= np.fromiter(matches, dtype=bool)
        return allowed
