"""Reading text files and JSON Lines rows."""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from ragguard_retrievers.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
# In order of preference. The library's own ranking takes UTF-8 in mixed scripts for Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_text(path: Path) -> str:
    """The file's text, unpacked if it is `.gz`, with every line ending as `\\n`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read ({cause}); check the path and the file") from error
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: holds over {MAX_FILE_BYTES // 2**20} MB of text; split it")
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    text = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if text is None or "\0" in str(text):
        raise InputError(f"{path}: is not readable text; save it as UTF-8")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class Row:
    """One object of a JSON Lines file. Field names match in any letter case."""

    path: Path
    line: int
    fields: dict[str, Any]

    def get(self, name: str) -> Any:
        matches = (value for key, value in self.fields.items() if key.strip().lower() == name)
        return self.fields.get(name, next(matches, None))

    def text(self, name: str) -> str:
        value = self.get(name)
        if not isinstance(value, str):
            raise self.error(f'needs "{name}" as a string')
        # JSON can spell half of a surrogate pair, which no tokenizer or terminal accepts.
        return value.encode(errors="replace").decode()

    def texts(self, name: str) -> list[str]:
        values = self.get(name)
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise self.error(f'needs "{name}" as a list of strings')
        return values

    @property
    def id(self) -> str | int | float | None:
        value = self.get("id")
        if not isinstance(value, str | int | float | None):
            raise self.error('needs "id" as a string or a number')
        return value

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.path}, line {self.line}: the row {problem}")


def read_rows(path: Path) -> Iterator[Row]:
    """Blank lines are skipped."""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        blank = Row(path, number, {})
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too large or too deeply nested")
            raise blank.error(f"is not valid JSON ({cause}); write one object a line") from error
        if not isinstance(fields, dict):
            raise blank.error("is not a JSON object; write one object a line")
        yield Row(path, number, fields)
