"""Rows from JSON and JSON Lines. The content tells which, since each often has the other's ending."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ragguard_retrievers._readers.row import KNOWN_NAMES, Row, plain_name
from ragguard_retrievers._readers.text import ending
from ragguard_retrievers.errors import InputError

MAX_DEPTH = 100
_VALUE_START = re.compile(r"\S")
_SYNTAX = "use double quotes, no comments and no comma before a closing bracket"
_TOO_DEEP = f"too deeply nested: the limit is {MAX_DEPTH} levels"


def json_rows(path: Path, text: str, bare: str = "") -> Iterator[Row]:
    """`bare` names the field that a list of plain strings stands for."""
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while found := _VALUE_START.search(text, end):
        line += text.count("\n", start, found.start())
        start, is_first = found.start(), end == 0
        try:
            value, end = decoder.raw_decode(text, start)
            _require_shallow(value)
        except json.JSONDecodeError as error:
            found_there = text[error.pos : error.pos + 20].partition("\n")[0]
            problem = f"is not valid JSON ({error.msg.removesuffix(' at')} at {found_there!r})"
            if is_first and (ending(path) == ".json" or text[start] == "["):
                where = f"{path}, line {error.lineno}, column {error.colno}"
                raise InputError(f"{where}: {problem}; {_SYNTAX}") from error
            raise Row(path, line, {}).error(f"{problem}; write one object a line, and {_SYNTAX}") from error
        except RecursionError as error:
            raise Row(path, line, {}).error(f"is {_TOO_DEEP}; flatten it") from error
        except ValueError as error:
            raise Row(path, line, {}).error("has a number that is too long; write it as a string") from error
        is_alone = is_first and not _VALUE_START.search(text, end)
        if is_alone and (items := _items(value)) is not None:
            for at, item in enumerate(items, start=1):
                yield _object(Row(path, at, {bare: item} if bare and isinstance(item, str) else item, "row"))
        else:
            yield _object(Row(path, line, value))


def _object(row: Row) -> Row:
    if not isinstance(row.fields, dict):
        raise row.error('is not a JSON object; write each row as {"name": value, ...}')
    return row


def _require_shallow(value: Any) -> None:
    """Copying a document's metadata recurses, so what the parser can bear is too much."""
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    raise RecursionError


def _items(value: Any) -> list[Any] | None:
    """The rows of a file that is one value: a list, a list under one name, or columns. None for one row."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else None
    columns = list(value.values())
    if not any(plain_name(name) in KNOWN_NAMES - {"contexts", "retrieved_contexts"} for name in value):
        is_wrapper = len(columns) == 1 and isinstance(columns[0], list)
        return columns[0] if is_wrapper and all(isinstance(item, dict) for item in columns[0]) else None
    # Lists are how RAGAS's examples give a data set, and objects how `DataFrame.to_json` writes one.
    if all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
        return [dict(zip(value, cells, strict=True)) for cells in zip(*columns, strict=True)]
    if all(isinstance(column, dict) and column.keys() == columns[0].keys() for column in columns):
        return [{name: column[index] for name, column in value.items()} for index in columns[0]]
    return None
