"""Results as JSON Lines, under their Python field names."""

import json
from dataclasses import is_dataclass
from typing import Any

from langchain_core.documents import Document

from ragguard.verdict import Attempt


def print_json(result: object, **leading: Any) -> None:
    print(json.dumps(leading | _fields(result), default=_fields), flush=True)


def _fields(value: object) -> dict[str, Any]:
    if isinstance(value, Document):
        return {"id": value.id, "page_content": value.page_content, "metadata": value.metadata}
    if isinstance(value, Attempt):
        return {"action": value.action, "answer": value.answer} | vars(value)
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
