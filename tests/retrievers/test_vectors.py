import numpy as np
import pytest

from ragguard_retrievers import _vectors
from ragguard_retrievers._vectors import VectorIndex

COUNT = 3000


@pytest.mark.parametrize("width", [33, 768])
def test_the_approximate_index_finds_the_nearest_under_any_filter(width, tmp_path, monkeypatch):
    monkeypatch.setattr(_vectors, "APPROXIMATE_FROM", COUNT * width)
    monkeypatch.setattr(_vectors, "_SHORTLIST", 100)
    monkeypatch.setattr(_vectors, "_TRAINING_ROWS", 700)
    chance = np.random.default_rng(0)
    # Real embeddings share a large mean.
    vectors, queries = (chance.standard_normal((n, width), np.float32) + 1 for n in (COUNT, 10))
    VectorIndex(vectors).write(tmp_path)
    index = VectorIndex.read(tmp_path)
    assert index._codes is not None
    assert VectorIndex(vectors[1:])._codes is None

    for every in (1, 7, 300):
        allowed = np.arange(COUNT) % every == 0
        found = 0
        for query in queries:
            hits = index.nearest(query, 5, allowed)
            scores = np.where(allowed, vectors @ query, -np.inf)
            assert allowed[hits].tolist() == [True] * 5
            assert scores[hits].tolist() == sorted(scores[hits], reverse=True)
            found += len(set(hits) & set(np.argsort(-scores)[:5]))
        assert found >= 48
