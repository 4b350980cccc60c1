import numpy as np
import pytest
from langchain_core.documents import Document

from ragguard_retrievers import BM25Retriever, DenseRetriever, HybridRetriever
from ragguard_retrievers._hybrid import fuse
from ragguard_retrievers._terms import is_mostly_latin

DOCUMENTS = [
    Document("The warranty lasts three years.", id="warranty"),
    Document("Puppies need feeding four times daily.", id="dogs"),
    Document("冰箱的滤芯每年更换。", id="fridge"),
    Document("烤箱的灯泡每月擦拭。", id="oven"),
]


@pytest.mark.models
@pytest.mark.parametrize(
    "retriever", [DenseRetriever, HybridRetriever, lambda: HybridRetriever(reranker=None)]
)
def test_embeddings_find_what_shared_words_cannot(retriever):
    query = "young dog meals"
    assert BM25Retriever.from_documents(DOCUMENTS).invoke(query) == []
    assert retriever().with_documents(DOCUMENTS).invoke(query)[0].id == "dogs"


@pytest.mark.models
def test_the_english_models_leave_a_chinese_query_to_bm25():
    hits = HybridRetriever.from_documents(DOCUMENTS).invoke("烤箱")

    assert [hit.id for hit in hits] == ["oven", "fridge"]


def test_a_quoted_name_does_not_change_a_querys_script():
    assert is_mostly_latin("What does 保修期 mean?")
    assert not is_mostly_latin("iPhone 15 的保修期多长？")
    assert not is_mostly_latin("Сколько длится гарантия?")


def test_fusion_does_not_depend_on_the_scale_of_either_score():
    by_meaning, by_words = np.float32([0.80, 0.85, 0.84, 0.70]), np.float32([0, 1, 9, 3])

    assert fuse(by_meaning, by_words).argmax() == 2
    assert fuse(100 * by_meaning + 7, by_words / 50) == pytest.approx(fuse(by_meaning, by_words), abs=1e-4)
    assert fuse(by_meaning, 0 * by_words).argmax() == 1
