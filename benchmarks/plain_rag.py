"""One printed line of marks for a list of answers."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from ragguard.evaluation.marking import mark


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
