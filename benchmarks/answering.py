"""`ragguard ask` against plain RAG with the same model and retriever, on Natural Questions."""

import argparse
import json
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from langchain_core.documents import Document

from command import run_ragguard
from plain_rag import report
from ragguard.evaluation.plain import plain_answer
from ragguard_retrievers._files import read_rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["train", "eval"], default="eval")
    parser.add_argument("--count", type=int, default=50, help="how many questions, from the top of the file")
    options = parser.parse_args()
    folder = options.data / "qa" / "nq"
    rows = list(islice(read_rows(folder / f"{options.split}.jsonl.gz"), options.count))
    golds = [row.get("answers") for row in rows]
    with TemporaryDirectory() as scratch:
        questions = Path(scratch, "questions.jsonl")
        questions.write_text("\n".join(json.dumps(row.fields) for row in rows))
        run = run_ragguard("ask", "--questions", questions, "--docs", folder / "corpus.jsonl.gz")

    report("ragguard", [result["answer"] for result in run.rows], golds)
    report("its first drafts", [result["attempts"][0]["answer"] or "" for result in run.rows], golds)
    print("repairs:", dict(Counter(a["action"] for result in run.rows for a in result["attempts"][1:])))
    print(f"median {median(run.seconds):.1f} s, longest {max(run.seconds):.1f} s, peak {run.peak_gb:.2f} GB")

    answers, seconds = [], []
    for result in run.rows:
        started = time.perf_counter()
        # The first attempt's sources are the retriever's five passages.
        passages = [Document(**source) for source in result["attempts"][0]["sources"]]
        answers.append(plain_answer(result["question"], passages))
        seconds.append(time.perf_counter() - started)
    report("plain RAG", answers, golds)
    print(f"median {median(seconds):.1f} s, without retrieval")


if __name__ == "__main__":
    main()
