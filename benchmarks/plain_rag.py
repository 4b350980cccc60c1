"""The baseline, and how any answer is marked."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean

from langchain_core.documents import Document

from ragguard.models.defaults import DEFAULT_GENERATOR
from ragguard.models.local_model import load_local_model
from ragguard.verification.claims import parse_answer

_SYSTEM = "Answer the question briefly, from the text."
_MAX_TOKENS = 64


def plain_answer(question: str, passages: Sequence[Document]) -> str:
    """The default generator's greedy answer from whole passages, with no grammar and no check."""
    text = "\n\n".join(f"{doc.metadata.get('title', '')}\n{doc.page_content}".strip() for doc in passages)
    conversation = load_local_model(DEFAULT_GENERATOR).converse([("system", _SYSTEM)])
    conversation.begin("user", f"{text}\n\nQuestion: {question}")
    conversation.begin("assistant")
    return conversation.write(r"(?s:.+)", _MAX_TOKENS).strip()


def mark(answer: str, gold: Sequence[str]) -> str:
    """Right if it contains a gold answer, ignoring case, punctuation and articles."""
    if not parse_answer(answer, "").statements:
        return "abstained"
    return "right" if any(_normalised(text) in _normalised(answer) for text in gold) else "wrong"


def report(name: str, answers: Sequence[str], golds: Sequence[Sequence[str]]) -> None:
    marks = [mark(answer, gold) for answer, gold in zip(answers, golds, strict=True)]
    counts = Counter(marks)
    lengths = [
        len(answer.split()) for answer, mark in zip(answers, marks, strict=True) if mark != "abstained"
    ]
    print(
        f"{name}: {counts['right']} right, {counts['wrong']} wrong, {counts['abstained']} abstained; "
        f"{mean(lengths or [0]):.0f} words an answer"
    )


def _normalised(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.lower())
    return f" {' '.join(word for word in words if word not in ('a', 'an', 'the'))} "
