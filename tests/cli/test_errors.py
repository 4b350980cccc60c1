import json
import os
import subprocess
import sys

import pytest

from ragguard.cli.main import main

ROW = json.dumps({"question": "When?", "contexts": ["At noon."], "answer": "At noon."})


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "note.txt").write_text("The ferry leaves at noon.")
    (tmp_path / "good.jsonl").write_text(ROW)
    (tmp_path / "broken.jsonl").write_text(f"{ROW}\n{{oops\n")
    (tmp_path / "partial.jsonl").write_text('{"question": " ", "contexts": "At noon.", "answer": "At noon."}')


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "When?", "--docs", "missing"], "missing"),
        (["ask", "When?", "--docs", "empty"], "empty"),
        (["ask", " ", "--docs", "note.txt"], "question is empty"),
        (["ask", "--docs", "note.txt"], "QUESTION"),
        (["ask", "--questions", "broken.jsonl", "--docs", "note.txt"], "broken.jsonl, line 2"),
        (["ask", "--questions", "partial.jsonl", "--docs", "note.txt"], "partial.jsonl, line 1"),
        (
            ["ask", "When?", "--docs", "note.txt", "--llm", "nowhere:model"],
            "cannot load the model 'nowhere:model'",
        ),
        (["check", "missing.jsonl"], "missing.jsonl"),
        (["check", "empty"], "empty"),
        (["check", "broken.jsonl"], "broken.jsonl, line 2"),
        (["check", "partial.jsonl"], '"contexts" as a list'),
        (["check", "good.jsonl", "--profile", "empty"], "is no profile"),
        (["check", "good.jsonl", "--engine", "ray", "--profile", "empty"], "is no profile"),
        (["check", "broken.jsonl", "--engine", "ray"], "broken.jsonl, line 2"),
        (["check", "good.jsonl", "--engine", "ray", "--workers", "0"], "--workers"),
        (["check", "good.jsonl", "--workers", "2"], "--engine ray"),
        (["fit", "missing", "--out", "profile"], "missing"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(arguments, cause, capsys):
    assert main(arguments) == 2

    output, errors = capsys.readouterr()
    assert output == ""
    assert errors.count("\n") == 1
    assert cause in errors


def test_the_ray_engine_without_ray_gives_the_install_line(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert main(["check", "good.jsonl", "--engine", "ray"]) == 2
    assert "pip install 'ray[data]'" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["check", "good.jsonl"], ["ask", "When?", "--docs", "note.txt"]])
def test_a_model_that_cannot_be_loaded_gives_one_line_and_status_2(arguments, tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}

    done = subprocess.run(
        [sys.executable, "-m", "ragguard", *arguments], env=offline, capture_output=True, text=True
    )

    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert "cannot load the model" in done.stderr
