"""Documents from plain text, and from the sections of Markdown."""

from collections.abc import Iterator
from pathlib import Path

from langchain_core.documents import Document

from ragguard_retrievers._chunking import _sections
from ragguard_retrievers._readers.text import read_text


def read_plain(path: Path) -> Iterator[Document]:
    yield Document(read_text(path), id=str(path), metadata={"source": str(path)})


def read_markdown(path: Path) -> Iterator[Document]:
    return by_section(path, read_text(path))


def by_section(path: Path, markdown: str, title: str = "") -> Iterator[Document]:
    """`title` serves where no first-level heading stands above a section."""
    sections = list(_sections(markdown))
    for number, section in enumerate(sections, start=1):
        topics = {"title": section.title or title, "heading": section.heading}
        metadata = {"source": str(path), "start_index": section.start}
        yield Document(
            markdown[section.start : section.end],
            id=f"{path}#{number}" if len(sections) > 1 else str(path),
            metadata=metadata | {key: value for key, value in topics.items() if value},
        )
