"""Results in JSON, under their Python field names: one form for the commands and the service."""

from dataclasses import is_dataclass
from typing import Any

from langchain_core.documents import Document
from pydantic_core import to_jsonable_python

from ragguard.verdict import Attempt


def json_fields(value: object) -> dict[str, Any]:
    """One level of a result. It serves as an encoder's `default`."""
    if isinstance(value, Document):
        # pandas writes NaN, which is not JSON.
        metadata = {
            key: to_jsonable_python(held, inf_nan_mode="null", fallback=str)
            for key, held in value.metadata.items()
        }
        return {"id": value.id, "page_content": value.page_content, "metadata": metadata}
    if isinstance(value, Attempt):
        return {"action": value.action, "answer": value.answer} | vars(value)
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
