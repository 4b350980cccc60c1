"""Nearest neighbours by inner product, with FAISS."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ragguard_retrievers._filters import Mask

Vectors = NDArray[np.float32]

# From this many numbers, an exact scan takes about as long as embedding the query.
APPROXIMATE_FROM = 2**25
_SHORTLIST, _SHORTLIST_PER_HIT = 1000, 20
_TRAINING_ROWS = 4096
_VECTORS, _CODES = "vectors.npy", "codes.faiss"


class VectorIndex:
    """An exact scan. In a large collection, a scan of 4-bit codes picks a shortlist that is scored exactly.

    Unlike a graph or clusters, codes are built in linear time, and find as much under a narrow filter.
    """

    def __init__(self, vectors: Vectors, codes: Any = None) -> None:
        import faiss

        self._exact = faiss.IndexFlatIP(vectors.shape[1])
        self._exact.add(vectors)
        self._codes = _quantize(vectors) if codes is None and vectors.size >= APPROXIMATE_FROM else codes

    @classmethod
    def read(cls, data: Path) -> Self:
        import faiss

        has_codes = (data / _CODES).exists()
        codes = faiss.deserialize_index(np.fromfile(data / _CODES, np.uint8)) if has_codes else None
        return cls(np.load(data / _VECTORS, mmap_mode="r", allow_pickle=False), codes)

    def write(self, data: Path) -> None:
        import faiss

        np.save(data / _VECTORS, self.rows(range(self._exact.ntotal)), allow_pickle=False)
        if self._codes is not None:
            (data / _CODES).write_bytes(faiss.serialize_index(self._codes).tobytes())

    def rows(self, positions: Sequence[int]) -> Vectors:
        return np.asarray(self._exact.reconstruct_batch(np.asarray(positions, np.int64)))

    def nearest(self, query: Vectors, k: int, allowed: Mask) -> list[int]:
        """The positions of at most `k` allowed rows, best first."""
        count = int(np.count_nonzero(allowed))
        shortlist = max(_SHORTLIST, _SHORTLIST_PER_HIT * k)
        if self._codes is None or count <= shortlist:
            return _scan(self._exact, query, min(k, count), allowed) if count else []
        candidates = _scan(self._codes, query, shortlist, allowed)
        return [candidates[at] for at in np.argsort(-(self.rows(candidates) @ query), kind="stable")[:k]]


def _quantize(vectors: Vectors) -> Any:
    import faiss

    count, width = vectors.shape
    # A code for every two numbers.
    codes = faiss.IndexPQFastScan(width, width if width % 2 else width // 2, 4, faiss.METRIC_INNER_PRODUCT)
    codes.train(vectors[:: max(1, count // _TRAINING_ROWS)])
    codes.add(vectors)
    return codes


def _scan(index: Any, query: Vectors, k: int, allowed: Mask) -> list[int]:
    import faiss

    # The stubs describe the C++ constructors, not their Python wrappers.
    selector = faiss.IDSelectorBitmap(np.packbits(allowed, bitorder="little"))  # type: ignore[call-arg, arg-type]
    options = None if allowed.all() else faiss.SearchParameters(sel=selector)  # type: ignore[call-arg]
    _, [positions] = index.search(query[None], k, params=options)
    return [int(position) for position in positions if position >= 0]
