"""Passages as JSON Lines."""

import json
from collections.abc import Iterable
from pathlib import Path

from langchain_core.documents import Document

from ragguard_retrievers.errors import InputError

_FILE = "passages.jsonl"


def write_passages(data: Path, passages: Iterable[Document]) -> None:
    with (data / _FILE).open("w", encoding="utf-8") as file:
        for passage in passages:
            fields = {"id": passage.id, "page_content": passage.page_content, "metadata": passage.metadata}
            try:
                file.write(json.dumps(fields) + "\n")
            except (TypeError, ValueError) as error:
                raise InputError(
                    f"the metadata of '{passage.id}' cannot be saved ({error}); "
                    "use strings, numbers, booleans, lists and dictionaries"
                ) from error


def read_passages(data: Path) -> list[Document]:
    with (data / _FILE).open("rb") as file:
        return [Document(**json.loads(line)) for line in file]
