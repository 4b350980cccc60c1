import pytest

from ragguard_retrievers import load_documents


@pytest.fixture
def saved(tmp_path):
    def saved(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return saved


@pytest.fixture
def outline():
    """Each document's title, heading and text."""

    def outline(path):
        return [
            (document.metadata.get("title"), document.metadata.get("heading"), document.page_content.strip())
            for document in load_documents(path)
        ]

    return outline
