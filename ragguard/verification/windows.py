"""Fitting an answer and passages of any length into the observer's view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ragguard.text.passages import Sentence, as_text
from ragguard.text.words import analyse
from ragguard.verification.claims import Statement
from ragguard.verification.evidence import SentenceIndex

_PASSAGE_CHARS = 4500
_ANSWER_CHARS = 1500
_STATEMENTS = 16


@dataclass(frozen=True)
class Window:
    """What the observer reads in one go."""

    passages: str
    question: str
    statements: tuple[str, ...]


def windows(question: str, index: SentenceIndex, statements: Sequence[Statement]) -> Iterator[Window]:
    """Every statement lands in exactly one window, in order.

    Passages that do not fit are searched whole, and each window gets the sentences closest to its statements.
    """
    whole = as_text(index.sentences)
    for group in _groups(statements):
        fitting = whole if len(whole) <= _PASSAGE_CHARS else as_text(_closest(index, [*group, question]))
        yield Window(fitting, question, tuple(group))


def _groups(statements: Sequence[Statement]) -> Iterator[list[str]]:
    group: list[str] = []
    for statement in statements:
        if len(group) == _STATEMENTS or sum(map(len, group)) + len(statement.text) > _ANSWER_CHARS:
            yield group
            group = []
        group.append(statement.text)
    yield group


def _closest(index: SentenceIndex, texts: list[str]) -> list[Sentence]:
    rankings = [index.ranked(analyse(text).stems) for text in texts]
    by_turns = [position for rank in zip_longest(*rankings) for position in rank if position is not None]
    # The sentence before a best match often holds the subject of its "it".
    antecedents = [ranking[0] - 1 for ranking in rankings if ranking and ranking[0] > 0]
    wanted = [*by_turns[: len(texts)], *antecedents, *by_turns, *range(len(index.sentences))]
    return index.first_that_fit(wanted, _PASSAGE_CHARS)
