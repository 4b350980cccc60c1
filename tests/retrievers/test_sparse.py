import pytest
from langchain_core.documents import Document

from ragguard_retrievers import BM25Retriever

TEXTS = {
    "zh-warranty": "自行车的保修期为三年，电池为两年。",
    "zh-delivery": "我们每周二送货，修理不另收费，期间保留车位。",
    "ja-battery": "バッテリーの充電には四時間かかります。",
    "ja-cat": "猫は店内に入れません。",
    "ko": "보증기간은 삼년입니다.",
    "e4": "If the display shows E-4, let the motor cool before you ride on.",
    "e5": "E-5: wait 4 minutes.",
    "a4": "The manual is printed on A4 paper.",
    "old": "Version 2.3 is old.",
    "new": "Version 3.2 is the one that we now recommend.",
    "mixed": "请使用USB接口。",
}


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("保修期多长？", "zh-warranty"),
        ("充電時間は？", "ja-battery"),
        ("ﾊﾞｯﾃﾘｰ", "ja-battery"),
        ("猫", "ja-cat"),
        ("보증기간", "ko"),
        ("usb", "mixed"),
        ("E-4", "e4"),
        ("e4", "e4"),
        ("Ｅ‑４", "e4"),
        ("A-4", "a4"),
        ("version 3.2", "new"),
        ("cooling motors", "e4"),
    ],
)
def test_the_passage_that_shares_the_term_comes_first(query, best):
    retriever = BM25Retriever.from_documents(Document(text, id=name) for name, text in TEXTS.items())

    assert retriever.invoke(query)[0].id == best


def test_ties_keep_the_order_of_the_documents():
    retriever = BM25Retriever.from_documents(Document("ferry", id=str(n)) for n in range(50))

    assert [hit.id for hit in retriever.invoke("ferry", k=3)] == ["0", "1", "2"]
