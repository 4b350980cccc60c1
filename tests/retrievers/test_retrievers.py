"""What every retriever promises."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from langchain_core.documents import Document
from langchain_core.runnables import ConfigurableField
from langchain_tests.integration_tests import RetrieversIntegrationTests

from ragguard_retrievers import BM25Retriever, InputError

DOCUMENTS = [
    Document("The warranty lasts three years.", id="warranty", metadata={"tenant": "a"}),
    Document("Error 4 means that the motor is too hot.", id="four", metadata={"tenant": "a", "year": 2024}),
    Document("Error 7 means that the battery is empty.", id="seven", metadata={"tenant": "b", "year": 2024}),
    Document("Error 9 means a loose cable.", id="nine", metadata={"tenant": ["c", "d"], "more": {"x": None}}),
    Document("Puppies need feeding four times daily.", id="dogs"),
]


def ids(hits):
    return [hit.id for hit in hits]


class TestLangChainStandard(RetrieversIntegrationTests):
    @pytest.fixture(autouse=True)
    def _each_kind(self, empty):
        settings = empty._settings()
        del settings["k"]
        self.build = partial(type(empty).from_documents, DOCUMENTS, **settings)

    @property
    def retriever_constructor(self):
        return self.build

    @property
    def retriever_query_example(self):
        return "What does the error mean?"


def test_the_best_hit_comes_first_with_its_id_and_metadata(empty):
    retriever = empty.with_documents(DOCUMENTS)
    has_random_weights = getattr(empty, "query_encoder", None)
    options = {"k": 1, "filter": {"tenant": "b"} if has_random_weights else None}

    [hit] = retriever.invoke("What does error 7 mean?", **options)

    assert (hit.id, hit.metadata["tenant"], hit.metadata["start_index"]) == ("seven", "b", 0)
    assert asyncio.run(retriever.ainvoke("What does error 7 mean?", **options)) == [hit]


def test_a_filter_applies_before_the_cut(empty):
    crowd = [Document(f"Error 7, error 7 (note {n}).", metadata={"tenant": "crowd"}) for n in range(70)]
    search = partial(empty.with_documents([*crowd, *DOCUMENTS]).invoke, "error 7")

    assert ids(search(k=1, filter={"tenant": "a", "year": 2024})) == ["four"]
    assert set(ids(search(k=99, filter={"tenant": ["b", "d", "e"]}))) == {"seven", "nine"}
    for nothing in ({"tenant": "nobody"}, {"tenant": []}, {"tenant": None}, {"owner": "a"}, {"year": "2024"}):
        assert search(filter=nothing) == []


@pytest.mark.parametrize("bad", [{"tenant": {"$ne": "a"}}, {"$or": []}, {"tenant": [["a"]]}, "", "tenant=a"])
def test_a_filter_that_is_not_understood_is_refused(bad):
    with pytest.raises(InputError, match="filter"):
        BM25Retriever.from_documents(DOCUMENTS).invoke("error", filter=bad)


def test_nothing_to_search_or_search_for_finds_nothing(empty):
    assert empty.invoke("warranty") == []
    assert empty.with_documents([]).invoke("warranty") == []
    assert empty.with_documents([Document(" \n")]).invoke("warranty") == []
    assert empty.with_documents(DOCUMENTS).invoke("") == []
    assert empty.with_documents(DOCUMENTS).invoke("  ") == []


def test_duplicates_are_all_kept_and_k_may_pass_their_number(empty):
    twins = [Document("The ferry leaves.", id="same", metadata={"tenant": name}) for name in "aab"]
    retriever = empty.with_documents(twins)

    assert sorted(hit.metadata["tenant"] for hit in retriever.invoke("ferry", k=10**12)) == ["a", "a", "b"]
    assert len(retriever.invoke("ferry", filter={"tenant": "b"})) == 1


def test_odd_queries_and_passages_are_searched(empty):
    retriever = empty.with_documents([Document("the"), Document("?!"), DOCUMENTS[0]])
    very_long = " ".join(f"w{number}" for number in range(2000))

    for query in (f"warranty {very_long}", "warranty \ud83d \0 😀", 'warranty AND (title:"*'):
        assert "warranty" in ids(retriever.invoke(query))
    assert len(empty.with_documents([Document("the")]).invoke("the ?")) <= 1


def test_a_loaded_index_gives_the_same_hits_without_embedding(empty, tmp_path, embedded):
    built = empty.model_copy(update={"k": 2}).with_documents(DOCUMENTS)
    built.save(tmp_path / "first")
    embedded.clear()
    (tmp_path / "first").rename(tmp_path / "moved")

    loaded = type(empty).load(str(tmp_path / "moved"))
    # Each save removes the files of the one before, from which it was loaded.
    loaded.save(tmp_path / "moved")
    loaded.save(tmp_path / "moved")

    for retriever in (loaded, type(empty).load(tmp_path / "moved")):
        assert len(retriever.invoke("error")) == 2
        for options in ({}, {"k": 9}, {"filter": {"tenant": "d"}}):
            assert retriever.invoke("error 7", **options) == built.invoke("error 7", **options)
    assert embedded == []
    assert len(type(empty).load(tmp_path / "moved", k=3).invoke("error")) == 3


def test_an_empty_index_can_be_saved_and_filled_later(empty, tmp_path):
    empty.save(tmp_path)
    loaded = type(empty).load(tmp_path)

    assert loaded.invoke("warranty") == []
    assert "warranty" in ids(loaded.with_documents(DOCUMENTS).invoke("warranty"))


def test_new_documents_give_what_a_fresh_build_gives_and_leave_the_old_retriever(empty, embedded):
    old = empty.with_documents(DOCUMENTS)
    before = old.invoke("error 7")
    edited = Document("Error 7 means that the brake is worn.", id="seven")
    documents = [DOCUMENTS[3], edited, Document(DOCUMENTS[1].page_content, id="renamed")]
    embedded.clear()

    new = old.with_documents(documents)

    assert embedded == ([edited.page_content] if hasattr(empty, "encoder") else [])
    assert new.invoke("error 7") == empty.with_documents(documents).invoke("error 7")
    assert old.invoke("error 7") == before


def test_threads_may_share_a_retriever(empty):
    retriever = empty.with_documents(DOCUMENTS)
    queries = [f"{word} {n}" for n in range(4) for word in ("error", "warranty", "feeding puppies")]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(retriever.invoke, queries)) == [retriever.invoke(query) for query in queries]


def test_changing_a_hit_does_not_change_the_index():
    retriever = BM25Retriever.from_documents(DOCUMENTS)
    retriever.invoke("warranty")[0].metadata["tenant"] = "b"
    assert retriever.invoke("warranty")[0].metadata["tenant"] == "a"


def test_no_route_through_the_constructor_drops_documents_silently():
    with pytest.raises(InputError, match="pass k="):
        BM25Retriever.from_documents(DOCUMENTS).configurable_fields(k=ConfigurableField(id="k"))
    with pytest.raises(ValueError, match="documents"):
        BM25Retriever(documents=DOCUMENTS)
