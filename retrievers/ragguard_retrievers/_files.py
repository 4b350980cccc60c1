"""Reading text files and files of rows."""

import re
from collections.abc import Iterator
from pathlib import Path

from ragguard_retrievers._readers.csv_rows import csv_rows
from ragguard_retrievers._readers.json_rows import json_rows
from ragguard_retrievers._readers.row import Row
from ragguard_retrievers._readers.text import ending, read_text

__all__ = ["CSV_ENDINGS", "JSON_ENDINGS", "Row", "read_rows", "read_text"]

CSV_ENDINGS = (".csv", ".tsv")
JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
_OPENS_AS_JSON = re.compile(r"\s*[\[{]")


def read_rows(path: Path, *, bare: str = "") -> Iterator[Row]:
    """Rows of CSV, JSON or JSON Lines. With no such ending, as in a pipe, the first character tells.

    `bare` names the field that a JSON list of plain strings stands for.
    """
    text, kind = read_text(path), ending(path)
    is_json = kind in JSON_ENDINGS or (kind not in CSV_ENDINGS and _OPENS_AS_JSON.match(text))
    return json_rows(path, text, bare) if is_json else csv_rows(path, text)
