import asyncio

import pytest
from langchain_core.documents import Document

from ragguard_retrievers import BM25Retriever, DenseRetriever, HybridRetriever, InputError, ModelLoadError
from ragguard_retrievers._hybrid import fuse_rankings

DOCUMENTS = [
    Document("The warranty lasts three years.", id="warranty", metadata={"tenant": "a"}),
    Document("Error 4 means that the motor is too hot.", id="four", metadata={"tenant": "a"}),
    Document("Error 7 means that the battery is empty.", id="seven", metadata={"tenant": "b"}),
    Document("Puppies need feeding four times daily.", id="dogs"),
]
WITH_MODELS = [pytest.param(kind, marks=pytest.mark.models) for kind in (DenseRetriever, HybridRetriever)]
every_kind = pytest.mark.parametrize("kind", [BM25Retriever, *WITH_MODELS])


@every_kind
def test_the_best_hit_comes_first_with_its_id_and_metadata(kind):
    retriever = kind.from_documents(DOCUMENTS)
    [hit] = retriever.invoke("What does error 7 mean?", k=1)
    assert (hit.id, hit.metadata["tenant"], hit.metadata["start_index"]) == ("seven", "b", 0)
    assert asyncio.run(retriever.ainvoke("What does error 7 mean?", k=1)) == [hit]


@every_kind
def test_a_filter_applies_before_the_cut(kind):
    retriever = kind.from_documents(DOCUMENTS)
    assert [hit.id for hit in retriever.invoke("error 7", k=1, filter={"tenant": "a"})] == ["four"]
    assert {hit.id for hit in retriever.invoke("error", k=99, filter={"tenant": ["b", "c"]})} == {"seven"}
    assert retriever.invoke("error", filter={"tenant": "nobody"}) == []
    with pytest.raises(InputError, match="filter"):
        retriever.invoke("error", filter={"tenant": {"$ne": "a"}})


@every_kind
def test_nothing_to_search_or_search_for_finds_nothing(kind):
    assert kind.from_documents([]).invoke("warranty") == []
    assert kind.from_documents(DOCUMENTS).invoke("  ") == []


@pytest.mark.parametrize("kind", WITH_MODELS)
def test_embeddings_find_what_shared_words_cannot(kind):
    query = "young dog meals"
    assert BM25Retriever.from_documents(DOCUMENTS).invoke(query) == []
    assert kind.from_documents(DOCUMENTS).invoke(query)[0].id == "dogs"


def test_changing_a_hit_does_not_change_the_index():
    retriever = BM25Retriever.from_documents(DOCUMENTS)
    retriever.invoke("warranty")[0].metadata["tenant"] = "b"
    assert retriever.invoke("warranty")[0].metadata["tenant"] == "a"


def test_fusion_prefers_what_both_rankings_hold():
    assert fuse_rankings([[1, 2, 3], [4, 3]]) == [3, 1, 4, 2]


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(ModelLoadError, match="cannot load the model"):
        DenseRetriever.from_documents(DOCUMENTS, encoder=str(tmp_path))
