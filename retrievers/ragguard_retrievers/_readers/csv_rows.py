"""Rows from CSV, as spreadsheets and pandas save it and as people type it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ragguard_retrievers._readers.row import KNOWN_NAMES, SheetRow, plain_name
from ragguard_retrievers._readers.text import MAX_FILE_BYTES
from ragguard_retrievers.errors import InputError

# In a tie the rarer mark wins: prose and decimal numbers are full of commas.
_SEPARATORS = "\t;,|"
_ONE_COLUMN = "\0"
_SAMPLE_ROWS = 50
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# An export's comment, or Excel's note of the separator.
_REMARK = re.compile(r"#+ \S|sep=")


@dataclass(frozen=True)
class _Layout:
    separator: str
    header: int
    fit: tuple[bool, int, int] = (False, 0, 0)
    """Whether the header has a name that we know, how many rows are as wide as it, and that width."""


def csv_rows(path: Path, text: str) -> Iterator[SheetRow]:
    """Empty rows are skipped, and counted as a spreadsheet counts them."""
    # The module's limit, which is shared by the process, is less than one row's passages may need.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    layouts = filter(None, (_layout(text, separator) for separator in (*_SEPARATORS, _ONE_COLUMN)))
    layout = max(layouts, key=lambda layout: layout.fit, default=None)
    if layout is None:
        return
    above: list[str] = []
    names: list[str] = []
    caption, number = "", 0
    try:
        for number, cells in _filled_rows(text, layout.separator, strict=True):
            if number < layout.header:
                above += (cell for cell in cells if cell and not _REMARK.match(cells[0]))
            elif number == layout.header:
                names, caption = _distinct(SheetRow(path, number, {}), cells), ", ".join(above)
            else:
                row = SheetRow(path, number, _fields(names, cells), caption=caption)
                _require_names(row, names, cells, layout)
                yield row
    except csv.Error as error:
        where = f"{path}, after row {number}" if number else f"{path}, row 1"
        remedy = 'close each quoted cell, and write a " inside one as ""'
        raise InputError(f"{where}: a row is not valid CSV ({error}); {remedy}") from error


def _filled_rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = (line[0] for line in _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    for number, cells in enumerate(reader, start=1):
        if any(cells := [cell.strip() for cell in cells]):
            yield number, cells


def _layout(text: str, separator: str) -> _Layout | None:
    """`csv.Sniffer` is misled by a title, by lists in cells and by a file of one column."""
    sample = islice(_filled_rows(text, separator, strict=False), _SAMPLE_ROWS)
    rows = [(number, cells) for number, cells in sample if not _REMARK.match(cells[0])]
    for at, (number, cells) in enumerate(rows):
        known = any(plain_name(cell) in KNOWN_NAMES for cell in cells)
        if separator == _ONE_COLUMN:
            return _Layout(separator, number, (known, len(rows) if known else len(rows) // 2, 1))
        if (known and len(cells) > 1) or not _is_title(rows[at : at + 2]):
            alike = sum(len(other) == len(cells) for _, other in rows[at:])
            return _Layout(separator, number, (known, alike, len(cells)))
    return None


def _is_title(rows: list[tuple[int, list[str]]]) -> bool:
    """The first is a lone cell, or is narrower than the second and set apart from it by an empty row."""
    (number, cells), (next_number, next_cells) = rows[0], rows[-1]
    filled, next_filled = sum(map(bool, cells)), sum(map(bool, next_cells))
    is_indexed_column = len(cells) == 2 and not cells[0]
    return (filled == 1 and not is_indexed_column) or (next_number > number + 1 and filled < next_filled - 1)


def _distinct(header: SheetRow, names: list[str]) -> list[str]:
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise header.error(f'names "{name}" twice; start with a header that names each column once')
    return names


def _fields(names: list[str], cells: list[str]) -> dict[str, str]:
    # A first column with no name is a table's row labels, or the index that pandas writes.
    labels = {"": cells[0]} if not names[0] and cells[0] and not cells[0].isdigit() else {}
    return labels | {name: cell for name, cell in zip(names, cells, strict=False) if name}


def _require_names(row: SheetRow, names: list[str], cells: list[str], layout: _Layout) -> None:
    for column, cell in enumerate(cells):
        if cell and column and (column >= len(names) or not names[column]):
            raise row.error(
                f"has a value in column {column + 1}, which the header in row {layout.header} does not name; "
                f"keep one header that names every column, and quote cells that hold {layout.separator!r}"
            )
