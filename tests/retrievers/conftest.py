import pytest

from checkpoints import need_pyserini, write_official_names
from ragguard_retrievers import BM25Retriever, DenseRetriever, HybridRetriever, PyseriniRetriever


@pytest.fixture(scope="session")
def checkpoints(tmp_path_factory):
    return write_official_names(tmp_path_factory.mktemp("checkpoints"))


@pytest.fixture(
    params=[
        "bm25",
        "dpr",
        "contriever",
        "pyserini",
        pytest.param("dense", marks=pytest.mark.models),
        pytest.param("hybrid", marks=pytest.mark.models),
    ]
)
def empty(request):
    """An empty retriever of every kind. DPR and Contriever have random weights, so they rank at random."""
    if request.param == "pyserini":
        need_pyserini()
        return PyseriniRetriever()
    if request.param in ("dpr", "contriever"):
        folders = request.getfixturevalue("checkpoints")
        query, passage = ("question", "context") if request.param == "dpr" else ("contriever", "contriever")
        return DenseRetriever(
            encoder=request.param, query_encoder=folders[query], passage_encoder=folders[passage]
        )
    return {"bm25": BM25Retriever, "dense": DenseRetriever, "hybrid": HybridRetriever}[request.param]()


@pytest.fixture
def embedded(monkeypatch):
    """The text of every passage that is embedded."""
    from ragguard_retrievers._dense import _PROBE
    from ragguard_retrievers._encoders import Encoder

    seen, encode = [], Encoder.encode

    def recording(self, texts, *, as_query, **options):
        seen.extend(text.body for text in texts if not as_query and text != _PROBE)
        return encode(self, texts, as_query=as_query, **options)

    monkeypatch.setattr(Encoder, "encode", recording)
    return seen
