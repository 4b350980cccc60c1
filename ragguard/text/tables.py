"""Rows of Markdown and CSV tables as sentences that name their columns."""

import csv
import re

from ragguard.text.sentences import Span

_RULE = re.compile(r"[ \t]*\r?\n[ \t]*\|[ \t:|]*-")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_MAX_COLUMN_CHARS = 30
_MAX_ROW_CHARS = 600


class Table:
    """Follows one text from top to bottom, and remembers the last header that it met."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._columns: list[str] = []
        lines = list(_LINE.finditer(text))
        self._separator = next((mark for mark in ",;\t" if _is_delimited([m[0] for m in lines], mark)), None)
        self.rows: list[Span] = [line.span() for line in lines] if self._separator else []
        """Every line, if the whole text is CSV."""

    def takes_header(self, span: Span) -> bool:
        is_markdown = self._text.startswith("|", span[0]) and _RULE.match(self._text, span[1])
        if is_markdown or span in self.rows[:1]:
            self._columns = self._cells(span)
            return True
        return False

    def spelled_out(self, span: Span) -> str | None:
        """None for anything but a row under a header."""
        cells = self._cells(span)
        if not cells or len(cells) != len(self._columns):
            return None
        return ", ".join(f"{name}: {cell}" for name, cell in zip(self._columns, cells, strict=True)) + "."

    def _cells(self, span: Span) -> list[str]:
        line = self._text[span[0] : span[1]].replace("**", "")
        if self._separator:
            return [cell.strip().replace("_", " ") for cell in _split(line, self._separator)]
        return [cell.strip() for cell in line.strip("|").split("|")] if line.startswith("|") else []


def _is_delimited(lines: list[str], separator: str) -> bool:
    """A header of short names, and as many cells in every other line."""
    if len(lines) < 2 or lines[0].startswith("|") or max(map(len, lines)) > _MAX_ROW_CHARS:
        return False
    header = _split(lines[0], separator)
    names = len(header) > 1 and all(0 < len(name) <= _MAX_COLUMN_CHARS and name[0] != " " for name in header)
    return names and all(len(_split(line, separator)) == len(header) for line in lines[1:])


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator))
