"""The arguments of a check, as every verifier takes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from langchain_core.documents import Document

from ragguard.errors import InputError

Contexts = Sequence[str | Document]


def checked_row(number: int, row: Mapping[str, Any]) -> tuple[str, list[Document], str]:
    try:
        return (
            row["question"],
            checked_passages(row["question"], row["contexts"], row["answer"]),
            row["answer"],
        )
    except (KeyError, TypeError) as error:
        raise InputError(f"row {number} must be a mapping with question, contexts and answer") from error
    except InputError as error:
        raise InputError(f"row {number}: {error}") from error


def checked_passages(question: object, contexts: object, answer: object) -> list[Document]:
    """A passage given as a string becomes a `Document` whose id is its position, from 1."""
    for name, text in (("question", question), ("answer", answer)):
        if not isinstance(text, str):
            raise InputError(f"{name} must be a string, not {type(text).__name__}")
    if isinstance(contexts, str | Document | Mapping) or not isinstance(contexts, Iterable):
        raise InputError(f"contexts must be a list of strings or Documents, not {type(contexts).__name__}")
    passages = []
    for position, context in enumerate(contexts, start=1):
        if not isinstance(context, str | Document):
            raise InputError(f"contexts must hold strings or Documents, not {type(context).__name__}")
        passages.append(context if isinstance(context, Document) else Document(context, id=str(position)))
    return passages
