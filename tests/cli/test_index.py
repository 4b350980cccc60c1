"""`ragguard index`, and the options that name a collection."""

import argparse
import json
import os
from pathlib import Path

import pytest

from checkpoints import write_checkpoint, write_official_names
from ragguard.cli import collection
from ragguard.cli.main import main
from ragguard_retrievers import BM25Retriever, DenseRetriever
from ragguard_retrievers._encoders import Encoder

NOTES = {"ferry": "The ferry leaves at noon.", "bus": "The bus leaves at one.", "tram": "The tram is late."}


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes").mkdir()
    for name, text in NOTES.items():
        Path(f"notes/{name}.txt").write_text(text)


@pytest.fixture
def embedded(tmp_path, monkeypatch):
    """The notes that DPR or Contriever embed, as small checkpoints under the official names."""
    write_official_names(tmp_path)
    seen, encode = [], Encoder.encode

    def recording(self, texts, **options):
        seen.extend(text.body for text in texts if text.body.startswith("The "))
        return encode(self, texts, **options)

    monkeypatch.setattr(Encoder, "encode", recording)
    return seen


def index(capsys, *options):
    assert main(["index", "notes", "--out", "index", "--json", *options]) == 0
    return {name: count for name, count in json.loads(capsys.readouterr().out).items() if count}


def opened(*arguments):
    parser = argparse.ArgumentParser()
    collection.add_arguments(parser)
    return collection.prepare_retriever(parser.parse_args(arguments))()


def texts(retriever):
    return {hit.page_content for hit in retriever.invoke("ferry, bus, tram or taxi?")}


def edit_notes():
    """An edit that keeps the size and the time of the file, a new file, and one file fewer."""
    before = Path("notes/bus.txt").stat()
    Path("notes/bus.txt").write_text("The bus leaves at two.")
    os.utime("notes/bus.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    Path("notes/taxi.txt").write_text("The taxi is dear.")
    Path("notes/tram.txt").unlink()
    return {"The bus leaves at two.", "The taxi is dear."}


def test_a_second_run_embeds_only_what_changed_and_drops_what_is_gone(embedded, capsys):
    assert index(capsys, "--retriever", "dpr") == {"added": 3, "passages": 3, "embedded": 3}
    manifest = Path("index/index.json").read_text()
    embedded.clear()
    assert index(capsys) == {"unchanged": 3, "passages": 3}
    assert Path("index/index.json").read_text() == manifest

    new = edit_notes()

    files = {"added": 1, "changed": 1, "removed": 1, "unchanged": 1}
    assert index(capsys) == files | {"passages": 3, "embedded": 2}
    assert sorted(embedded) == sorted(new)
    assert DenseRetriever.load("index").encoder == "dpr"
    assert texts(opened("--index", "index", "--retriever", "dpr")) == {NOTES["ferry"], *new}


def test_a_damaged_index_or_a_changed_encoder_is_built_again(embedded, capsys, caplog):
    index(capsys, "--retriever", "contriever")
    next(Path("index").rglob("vectors.npy")).unlink()
    assert index(capsys)["embedded"] == 3
    assert "damaged" in caplog.text

    write_checkpoint(Path("facebook/contriever-msmarco"), "contriever", seed=9)
    assert index(capsys)["embedded"] == 3
    assert "another encoder" in caplog.text
    assert texts(opened("--index", "index", "--retriever", "contriever")) == set(NOTES.values())


def test_docs_reuses_its_cached_index_and_follows_the_files(embedded, tmp_path):
    assert texts(opened("--docs", "notes", "--retriever", "contriever")) == set(NOTES.values())
    embedded.clear()

    [hit] = opened("--docs", str(tmp_path / "notes"), "--retriever", "contriever").invoke("ferry", k=1)
    assert Path(hit.metadata["source"]).parent == tmp_path / "notes"
    assert embedded == []

    new = edit_notes()
    assert texts(opened("--docs", "notes", "--retriever", "contriever")) == {NOTES["ferry"], *new}
    assert sorted(embedded) == sorted(new)
    assert isinstance(opened("--docs", "notes", "--retriever", "bm25"), BM25Retriever)


def test_a_cache_that_is_damaged_or_cannot_be_written_costs_only_time(cache, monkeypatch, caplog):
    opened("--docs", "notes", "--retriever", "bm25")
    [manifest] = cache.rglob("index.json")
    for damaged in ("{", manifest.read_text().replace('"k": 5', '"k": 0')):
        manifest.write_text(damaged)
        assert texts(opened("--docs", "notes", "--retriever", "bm25")) == set(NOTES.values())

    monkeypatch.setenv("RAGGUARD_CACHE", "notes/bus.txt")
    assert texts(opened("--docs", "notes", "--retriever", "bm25")) == set(NOTES.values())
    assert "RAGGUARD_CACHE" in caplog.text


def test_cached_indexes_go_after_a_month_without_use(cache):
    for name in NOTES:
        opened("--docs", f"notes/{name}.txt", "--retriever", "bm25")
    for folder in (cache / "indexes").iterdir():
        os.utime(folder, (0, 0))

    opened("--docs", "notes/bus.txt", "--retriever", "bm25")

    [kept] = (cache / "indexes").iterdir()
    assert texts(BM25Retriever.load(kept)) == {NOTES["bus"]}


def test_a_hidden_index_may_lie_among_its_documents(capsys):
    for summary in ("3 added", "3 unchanged"):
        assert main(["index", "notes", "--out", "notes/.index", "--retriever", "bm25"]) == 0
        assert capsys.readouterr().out == f"{Path('notes/.index')}: 3 passages. Files: {summary}.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["index", "missing", "--out", "index"], "missing"),
        (["index", "notes", "--out", ""], "name of a folder"),
        (["index", "notes", "--out", "notes/index"], "is within notes"),
        (["index", "notes/bus.txt", "--out", "notes"], "holds other files"),
        (["index", "notes", "--out", "index", "--retriever", "dpr"], "holds a bm25 index, not dpr"),
        (["ask", "When?", "--index", "index", "--retriever", "hybrid"], "holds a bm25 index, not hybrid"),
        (["ask", "When?", "--index", "notes"], "is no index"),
        (["ask", "When?", "--index", "index", "--docs", "notes"], "not allowed with"),
        (["ask", "When?"], "--docs"),
    ],
)
def test_bad_input_gives_one_line_and_loses_nothing(arguments, cause, capsys):
    index(capsys, "--retriever", "bm25")
    before = sorted(Path().rglob("*"))

    assert main(arguments) == 2

    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors
    assert sorted(Path().rglob("*")) == before
