import json
import os
import subprocess
import sys
import tarfile

import pytest
from langchain_core.documents import Document

from checkpoints import need_pyserini
from ragguard_retrievers import InputError, ModelLoadError, PyseriniRetriever
from ragguard_retrievers._lucene import _java

RECORDS = [
    *({"id": f"crowd-{n}", "contents": "Ferries, ferries.", "tenant": "crowd"} for n in range(30)),
    {"id": "late", "contents": "The last ferry leaves at midnight.", "metadata": {"tenant": "a"}},
]


@pytest.fixture(autouse=True)
def _java_is_there():
    need_pyserini()


def build_elsewhere(folder, *options):
    """As `python -m pyserini.index.lucene` does."""
    arguments = ["-index", str(folder), "-collection", "JsonCollection", "-input", "", *options]
    indexer = _java("io.anserini.index.SimpleIndexer")(arguments)
    indexer.addRawDocuments([json.dumps(record) for record in RECORDS])
    indexer.close()
    return folder


def test_an_existing_index_is_searched_filtered_and_saved(tmp_path):
    opened = PyseriniRetriever.load(build_elsewhere(tmp_path / "lucene", "-storeRaw"))
    opened.save(tmp_path / "saved")

    for retriever in (opened, PyseriniRetriever.load(tmp_path / "saved")):
        assert len(retriever.invoke("ferry", k=99)) == 31
        assert retriever.invoke("ferry", k=1, filter={"tenant": "a"}) == [
            Document("The last ferry leaves at midnight.", id="late", metadata={"tenant": "a"})
        ]


def test_an_existing_index_must_store_its_text(tmp_path):
    [hit] = PyseriniRetriever.load(build_elsewhere(tmp_path / "text", "-storeContents")).invoke("midnight")
    assert hit.page_content == "The last ferry leaves at midnight."

    with pytest.raises(InputError, match="-storeRaw"):
        PyseriniRetriever.load(build_elsewhere(tmp_path / "bare")).invoke("midnight")


def test_a_broken_lucene_index_is_named(tmp_path):
    (tmp_path / "segments_1").write_text("nonsense")

    with pytest.raises(InputError, match="is no Lucene index"):
        PyseriniRetriever.load(tmp_path)


def test_a_prebuilt_index_is_fetched_by_pyserini(tmp_path, monkeypatch, capsys):
    from pyserini.prebuilt_index_info import TF_INDEX_INFO

    archive = tmp_path / "ferries.tar.gz"
    with tarfile.open(archive, "w:gz") as file:
        file.add(build_elsewhere(tmp_path / "lucene", "-storeRaw"), "ferries")
    monkeypatch.setenv("PYSERINI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setitem(TF_INDEX_INFO, "ferries", {"urls": [archive.as_uri()], "md5": None})
    monkeypatch.setitem(TF_INDEX_INFO, "gone", {"urls": [(tmp_path / "gone.tar.gz").as_uri()], "md5": None})

    assert PyseriniRetriever.from_prebuilt("ferries").invoke("midnight")[0].id == "late"
    with pytest.raises(ModelLoadError, match="cannot download the index 'gone'"):
        PyseriniRetriever.from_prebuilt("gone")
    with pytest.raises(InputError, match="no prebuilt"):
        PyseriniRetriever.from_prebuilt("misspelt")
    assert capsys.readouterr().out == ""


def test_the_language_chooses_the_analyzer_and_stays_with_the_index(tmp_path):
    documents = [Document("Die Häuser am Hafen")]
    PyseriniRetriever.from_documents(documents, language="de").save(tmp_path)

    assert PyseriniRetriever.load(tmp_path).invoke("Haus")
    assert not PyseriniRetriever.from_documents(documents).invoke("Haus")
    with pytest.raises(InputError, match="built with language='de'"):
        PyseriniRetriever.load(tmp_path, language="en")
    with pytest.raises(InputError, match=r"choose from .* zh"):
        PyseriniRetriever(language="german")


@pytest.mark.parametrize("has_java", [True, False])
def test_the_command_keeps_standard_output_clean_and_says_what_to_install(has_java, tmp_path):
    (tmp_path / "note.txt").write_text("The ferry leaves at noon.")
    without_java = {name: value for name, value in os.environ.items() if not name.endswith("_HOME")} | {
        "PATH": ""
    }
    command = ["-m", "ragguard", "index", "note.txt", "--out", "index", "--retriever", "pyserini", "--json"]

    done = subprocess.run(
        [sys.executable, *command],
        cwd=tmp_path,
        env=None if has_java else without_java,
        capture_output=True,
        text=True,
    )

    if has_java:
        assert json.loads(done.stdout)["passages"] == 1
    else:
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert "install JDK 21" in done.stderr
