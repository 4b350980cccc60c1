"""The commands, end to end, with the real models."""

import json
from pathlib import Path

import pytest

from ragguard.cli.main import main

pytestmark = pytest.mark.models

HANDBOOK = str(Path(__file__).parents[2] / "examples" / "handbook")


def run(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def rows_file(tmp_path, *rows):
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    return str(path)


def test_a_person_gets_the_answer_its_label_and_its_source(capsys):
    output = run(capsys, "ask", "How long is the warranty?", "--docs", HANDBOOK)

    assert "three years" in output.splitlines()[0]
    assert "aligned (risk" in output
    assert "warranty.md" in output
    assert '"The warranty lasts three years from the day of delivery."' in output


def test_a_program_gets_exact_quotes_or_an_abstention_after_a_second_search(tmp_path, capsys):
    questions = [
        "How long is the warranty?",
        "What is the bike's top speed?",
        "What is the capital of France?",
    ]
    path = rows_file(tmp_path, *({"id": n, "question": question} for n, question in enumerate(questions)))

    output = run(capsys, "ask", "--questions", path, "--docs", HANDBOOK, "--json")

    answered, *unanswered = results = [json.loads(line) for line in output.splitlines()]
    assert [result["id"] for result in results] == [0, 1, 2]
    assert answered["verdict"]["label"] == "aligned"
    assert {claim["field"] for claim in answered["verdict"]["claims"]} == {"answer", "analysis"}
    assert answered["evidence"]
    for item in answered["evidence"]:
        assert item["source"]["page_content"][item["start"] : item["end"]] == item["quote"]
    for result in unanswered:
        assert result["verdict"]["label"] == "abstained"
        assert "retrieve" in [attempt["action"] for attempt in result["attempts"]]
        assert (result["evidence"], result["analysis"]) == ([], "")


def test_check_marks_unsupported_claims_and_keeps_the_order(tmp_path, capsys):
    row = {"question": "When does the ferry leave?", "contexts": ["The ferry leaves at 11:40 from pier 2."]}
    answers = {"right": "The ferry leaves at 11:40.", "wrong": "The ferry leaves at 15:25.", "empty": ""}
    path = rows_file(tmp_path, *(row | {"id": name, "answer": answer} for name, answer in answers.items()))

    verdicts = [json.loads(line) for line in run(capsys, "check", path, "--json").splitlines()]
    for_a_person = run(capsys, "check", path)

    labels = [(verdict["id"], verdict["label"]) for verdict in verdicts]
    assert labels == [("right", "aligned"), ("wrong", "misaligned"), ("empty", "abstained")]
    assert "[unsupported: The ferry leaves at 15:25.]" in for_a_person
    assert for_a_person.endswith("1 aligned, 1 misaligned, 1 abstained\n")
