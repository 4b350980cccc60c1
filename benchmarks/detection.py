"""How well `ragguard check` finds hallucinated answers, beside trivial baselines."""

import argparse
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import ArrayLike
from sklearn.metrics import precision_recall_fscore_support

from command import run_ragguard
from ragguard.metrics.scores import auroc, grouped_interval
from ragguard.text.phrases import SOURCE_MENTION
from ragguard.text.sentences import split_sentences
from ragguard.text.words import analyse
from ragguard_retrievers._files import Row, read_rows

FLAGS = ("misaligned", "fabricated", "unverified")


def absent_words(row: Row) -> int:
    """The word-overlap baseline: the most content words that one sentence has and the passages lack."""
    known = analyse(" ".join([row.text("question"), *row.get("contexts")])).stems
    answer = SOURCE_MENTION.sub("", row.text("answer"))
    return max(
        (len(analyse(answer[start:end]).stems - known) for start, end in split_sentences(answer)), default=0
    )


def report_ranking(name: str, truth: ArrayLike, scores: ArrayLike, groups: list[str]) -> None:
    labels, values = np.asarray(truth), np.asarray(scores)
    low, high = grouped_interval(lambda rows: auroc(labels[rows], values[rows]), groups)
    print(f"{name}: AUROC {auroc(labels, values):.3f} (95% interval {low:.3f} to {high:.3f})")


def report_flags(name: str, truth: ArrayLike, flags: ArrayLike) -> None:
    precision, recall, f1, _ = precision_recall_fscore_support(truth, flags, average="binary")
    print(f"{name}: precision {precision:.2f}, recall {recall:.2f}, F1 {f1:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--set", default="ragtruth-qa", help="a file of answers/eval")
    parser.add_argument("--profile", default="default")
    options = parser.parse_args()
    path = options.data / "answers" / "eval" / f"{options.set}.jsonl.gz"
    rows = list(read_rows(path))
    truth, groups = [bool(row.get("hallucinated")) for row in rows], [str(row.get("group")) for row in rows]
    run = run_ragguard("check", path, "--profile", options.profile)

    print(f"{options.set}: {len(rows)} answers, {sum(truth)} hallucinated")
    report_ranking("ragguard", truth, [1.0 if v["risk"] is None else v["risk"] for v in run.rows], groups)
    report_ranking("word overlap", truth, [absent_words(row) for row in rows], groups)
    report_ranking("answer length", truth, [len(row.text("answer")) for row in rows], groups)
    report_flags("ragguard's label", truth, [verdict["label"] in FLAGS for verdict in run.rows])
    report_flags("flagging everything", truth, [True] * len(rows))
    print(f"median {median(run.seconds):.2f} s a row, peak memory {run.peak_gb:.2f} GB")


if __name__ == "__main__":
    main()
