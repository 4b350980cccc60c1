"""Turning files and folders into documents."""

import logging
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from langchain_core.documents import Document

from ragguard_retrievers._files import read_rows, read_text
from ragguard_retrievers.errors import InputError

logger = logging.getLogger("ragguard_retrievers")

_NAMED_IN_A_WARNING = 5


def load_documents(path: str | os.PathLike[str]) -> list[Document]:
    """Read a text, Markdown or JSON Lines file, or every such file under a folder.

    A text file is one document. A JSON Lines row is one too: `text`, with an optional `title` and `id`, and
    its other fields as metadata. `metadata["source"]` names the file. Hidden files are ignored, and files of
    other kinds are named in a logged warning.

    Raises:
        InputError: The path is missing, holds no text, or has a file or row that cannot be read.
    """
    root = Path(path).expanduser()
    if not os.fspath(path) or not os.path.exists(root):  # noqa: PTH110 (Path.exists raises on a long name)
        raise InputError(f"'{path}': no such file or folder; check the path")
    documents: list[Document] = []
    skipped: list[Path] = []
    for file in _files_under(root) if root.is_dir() else [root]:
        if reader := _READERS.get(Path(file.name.lower().removesuffix(".gz")).suffix):
            documents += [document for document in reader(file) if document.page_content.strip()]
        else:
            skipped.append(file)
    kinds = ", ".join(_READERS)
    if not documents:
        raise InputError(f"{root}: holds no text to read; give files that end in {kinds}")
    if skipped:
        more = len(skipped) - _NAMED_IN_A_WARNING
        names = ", ".join(map(str, skipped[:_NAMED_IN_A_WARNING])) + (f" and {more} more" if more > 0 else "")
        logger.warning("skipped %s: only %s files are read", names, kinds)
    return documents


def _files_under(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: cannot be listed ({error.strerror}); check its permissions")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, files)


def _read_whole(file: Path) -> Iterator[Document]:
    yield Document(read_text(file), id=str(file), metadata={"source": str(file)})


def _read_json_lines(file: Path) -> Iterator[Document]:
    for row in read_rows(file):
        extra = {
            key: value for key, value in row.fields.items() if key.lower() not in ("text", "title", "id")
        }
        metadata = extra | {"source": str(file), "line": row.line}
        if (title := row.get("title")) not in (None, ""):
            metadata["title"] = row.text("title") if isinstance(title, str) else str(title)
        identifier = f"{file}:{row.line}" if row.id is None else str(row.id)
        yield Document(row.text("text"), id=identifier, metadata=metadata)


_READERS: dict[str, Callable[[Path], Iterator[Document]]] = {
    ".txt": _read_whole,
    ".text": _read_whole,
    ".md": _read_whole,
    ".markdown": _read_whole,
    ".jsonl": _read_json_lines,
    ".ndjson": _read_json_lines,
}
