"""Closed-book MKT on NEC: is a question about an invented subject called fabricated?"""

import argparse
import re
from pathlib import Path

from baselines import interval
from kept import kept
from ragguard import Label, Verifier
from ragguard.cli.terminal import announce_model_loading, with_progress
from ragguard.metrics.scores import auroc, balanced_accuracy
from ragguard.models.defaults import DEFAULT_OBSERVER
from ragguard.training.fit_memory import own_answer, read_subjects
from ragguard.training.learning import cheapest_threshold
from ragguard.verification.profile import load_profile
from ragguard_retrievers._files import read_rows

_ANY_ANSWER = "It depends on several factors."


def longest_word(question: str) -> int:
    return max(map(len, re.findall(r"\w+", question)))


def judged(verifier: Verifier, profile: str, question: str) -> tuple[bool, float]:
    answer = own_answer(DEFAULT_OBSERVER, question) if profile == "paper" else _ANY_ANSWER
    verdict = verifier.verify(question=question, contexts=[], answer=answer)
    return verdict.label == Label.FABRICATED, verdict.signals.get("unknown", 0.0)


def report(name: str, invented: list[bool], flags: list[bool], scores: list[float]) -> None:
    caught = sum(flag for flag, bad in zip(flags, invented, strict=True) if bad) / sum(invented)
    passed = sum(not flag for flag, bad in zip(flags, invented, strict=True) if not bad) / invented.count(
        False
    )
    print(
        f"{name}, {len(flags)} questions: balanced accuracy {interval(balanced_accuracy, invented, flags)}, "
        f"AUROC {interval(auroc, invented, scores)}, caught {caught:.2f}, passed {passed:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--profile", choices=("default", "paper"), default="default")
    parser.add_argument("--every", type=int, default=1, help="take every nth question")
    parser.add_argument("--first", type=int, default=0, help="begin at this question, from 0")
    options = parser.parse_args()
    rows = list(read_rows(options.data / "closed-book" / "nec.jsonl.gz"))[options.first :: options.every]
    questions, invented = [row.text("question") for row in rows], [bool(row.get("invented")) for row in rows]
    announce_model_loading()
    verifier = Verifier.load(options.profile, allow_memory=True)
    fitted = load_profile(options.profile).description.memory
    results = [
        kept(("nec", fitted, question), judged, verifier, options.profile, question)
        for question in with_progress(questions, "Checking")
    ]
    report(options.profile, invented, [flag for flag, _ in results], [score for _, score in results])
    own = read_subjects(Path(__file__).parent / "subjects.json")
    least = cheapest_threshold([s.invented for s in own], [longest_word(s.question) for s in own])
    lengths = [float(longest_word(question)) for question in questions]
    report("longest word", invented, [length >= least for length in lengths], lengths)


if __name__ == "__main__":
    main()
