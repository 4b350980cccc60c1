"""A labelled answer, as fitting needs it."""

from dataclasses import dataclass

from langchain_core.documents import Document

from ragguard.text.sentences import Span


@dataclass(frozen=True, kw_only=True)
class Example:
    """A label that is None is unknown, and the head that needs it leaves the example out."""

    dataset: str
    group: str
    """Examples that share passages stay on one side of a split."""
    question: str
    passages: list[Document]
    answer: str
    hallucinated: bool
    spans: list[Span] | None = None
    """The unsupported parts of a hallucinated answer."""
    answerable: bool | None = None
    """The passages hold the answer."""
    responsive: bool | None = None
    """The text gives that answer."""

    @property
    def fails(self) -> bool:
        return self.hallucinated or self.responsive is False
