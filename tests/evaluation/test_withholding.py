import pytest
from langchain_core.documents import Document

from ragguard import InputError
from ragguard.evaluation.cases import Case
from ragguard.evaluation.withholding import require_gold, retriever_for, withhold
from ragguard_retrievers import BM25Retriever

CASE = Case(question="warranty", answers=(), gold=("terms",), withheld=True)


@pytest.fixture(scope="module")
def retriever():
    others = [
        Document(f"A warranty is one of {n} things in this note.", id=f"terms{n}", metadata={"odd": n % 2})
        for n in range(8)
    ]
    return BM25Retriever.from_documents([Document("Warranty, warranty. " * 700, id="terms"), *others])


def test_every_chunk_is_hidden_and_the_options_still_work(retriever):
    without = retriever_for(CASE, retriever)

    assert all(hit.id.startswith("terms#") for hit in retriever.invoke("warranty", k=10))
    assert [len(without.invoke("warranty", k=k)) for k in (None, 2, 50)] == [5, 2, 8]
    assert not any("#" in hit.id for hit in without.invoke("warranty", k=50))
    assert {hit.id for hit in without.invoke("warranty", filter={"odd": 1})} == {f"terms{n}" for n in "1357"}


def test_an_id_of_no_document_is_refused(retriever):
    require_gold(retriever, [CASE])
    with pytest.raises(InputError, match="'term', which is no document's id"):
        require_gold(retriever, [Case(question="q", answers=(), gold=("term",), withheld=True)])


def test_the_share_is_exact_and_follows_the_seed():
    cases = [Case(question=str(n), answers=(), gold=("a",) * (n % 2)) for n in range(100)]

    chosen = [case for case in withhold(cases, 0.3, 1) if case.withheld]

    assert len(chosen) == 30
    assert all(case.gold for case in chosen)
    assert withhold(cases, 0.3, 1) == withhold(cases, 0.3, 1) != withhold(cases, 0.3, 2)
    with pytest.raises(InputError, match="60 of the 100 rows, and 50 have it"):
        withhold(cases, 0.6, 1)
