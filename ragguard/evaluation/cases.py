"""The questions of a run, with their gold answers."""

from dataclasses import dataclass
from pathlib import Path

from ragguard.errors import InputError
from ragguard.evaluation.marking import FACT_LABELS, fact_label
from ragguard.integrations.guarded_rag import usable_question
from ragguard_retrievers._files import Row, read_rows
from ragguard_retrievers._readers.row import SheetRow

# The last three are RAGAS's, from the newest to the oldest.
_ANSWER_NAMES = ("answers", "reference", "ground_truth", "ground_truths")


@dataclass(frozen=True, kw_only=True)
class Case:
    id: str | int | float | None = None
    question: str
    answers: tuple[str, ...]
    """Empty if the question cannot be answered."""
    gold: tuple[str, ...] = ()
    """The ids of the documents that answer it."""
    withheld: bool = False
    """Whether the retriever must leave those documents out."""


def read_cases(path: Path, task: str = "short") -> list[Case]:
    cases = [_case(row, task) for row in read_rows(path, bare="question")]
    if not cases:
        raise InputError(f'{path}: holds no rows; give CSV or JSON rows of "question" and "answers"')
    return cases


def _case(row: Row, task: str) -> Case:
    text = row.text("question")
    try:
        question = usable_question(text)
    except InputError as error:
        raise row.error(f"cannot be asked: {error}") from error
    # A misspelt name must not make every question unanswerable.
    name = next(filter(row.key, _ANSWER_NAMES), None)
    if name is None:
        raise row.error('needs "answers" (or "reference"): a list or one string, empty if there is no answer')
    answers = _strings(row, name)
    if task == "fact" and not (answers and all(map(fact_label, answers))):
        raise row.error(f'needs "{name}" as one of these, for the fact task: {", ".join(FACT_LABELS)}')
    return Case(id=row.id, question=question, answers=answers, gold=_strings(row, "gold"))


def _strings(row: Row, name: str) -> tuple[str, ...]:
    value = row.get(name)
    if value is None:
        return ()
    values = row.texts(name) if isinstance(row, SheetRow) else value if isinstance(value, list) else [value]
    if not all(type(each) in (str, int, float) for each in values):
        raise row.error(f'needs "{name}" as a list of strings, or one string')
    return tuple(text for each in values if (text := str(each).strip()))
