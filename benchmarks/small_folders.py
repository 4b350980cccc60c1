"""Answering and abstaining on small folders of notes, beside plain RAG."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from langchain_core.documents import Document

from ragguard import GuardedRAG
from ragguard.evaluation.marking import mark
from ragguard.evaluation.plain import plain_answer
from ragguard_retrievers import HybridRetriever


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=Path, default=Path(__file__).parent / "notes" / "eval")
    options = parser.parse_args()
    results = []
    for path in sorted(options.notes.glob("*.json")):
        collection = json.loads(path.read_bytes())
        notes = [Document(note["text"], metadata={"source": note["source"]}) for note in collection["notes"]]
        rag = GuardedRAG(retriever=HybridRetriever.from_documents(notes))
        for entry in collection["questions"]:
            result = rag.invoke(entry["question"])
            plain = plain_answer(entry["question"], result.attempts[0].sources)
            results.append((entry["answers"], result.answer, plain))
            print(entry["question"], result.answer, sep="\n  ", flush=True)

    for kind, answerable in (("answerable", True), ("unanswerable", False)):
        golds, guarded, plains = zip(*(row for row in results if bool(row[0]) == answerable), strict=True)
        report(f"{kind}, ragguard", guarded, golds)
        report(f"{kind}, plain RAG", plains, golds)


if __name__ == "__main__":
    main()
