import gzip
import json

import pytest

from ragguard import Verifier
from ragguard.cli.main import main
from ragguard.verification.detectors.egh import EGH

pytestmark = pytest.mark.models

THINGS = ["ferry", "tram", "coach", "train", "shuttle", "bus"]


def collection(number, thing):
    fact = f"The {thing} leaves at {number + 1}:40."
    return {
        "notes": [{"source": "times.txt", "text": f"{fact} Tickets are sold at the kiosk."}],
        "questions": [
            {
                "question": f"When does the {thing} leave?",
                "answers": [f"{number + 1}:40"],
                "right": [fact, f"At {number + 1}:40."],
                "wrong": [f"The {thing} leaves at 23:15."],
            },
            {"question": f"Who owns the {thing}?", "answers": [], "wrong": ["The council owns it."]},
        ],
    }


def summary(thing, invented):
    text = f"The {thing} is often late. Its seats are blue."
    answer = f"{text} A film was shot on board." if invented else text
    spans = [{"start": len(text) + 1, "end": len(answer)}] if invented else []
    return {"group": thing, "question": "", "contexts": [text], "answer": answer, "spans": spans}


@pytest.fixture
def arguments(tmp_path):
    judged = tmp_path / "data" / "answers" / "train" / "ragtruth.jsonl.gz"
    judged.parent.mkdir(parents=True)
    rows = [summary(thing, invented) for thing in THINGS for invented in (False, True)]
    judged.write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))
    (tmp_path / "notes").mkdir()
    for number, thing in enumerate(THINGS):
        (tmp_path / "notes" / f"{thing}.json").write_text(json.dumps(collection(number, thing)))
    folders = [f"--{name}={tmp_path / name}" for name in ("notes", "out", "cache")]
    return ["fit", str(tmp_path / "data"), *folders, "--json"]


def test_a_fitted_profile_ranks_new_answers_and_fit_resumes(arguments, tmp_path, capsys, monkeypatch):
    assert main(arguments) == 0
    scores = capsys.readouterr().out
    row = {"question": "When does the taxi leave?", "contexts": ["The taxi leaves at 9:10."]}
    right, wrong = Verifier.load(tmp_path / "out").verify_many(
        row | {"answer": f"The taxi leaves at {time}."} for time in ("9:10", "17:25")
    )

    heads = [json.loads(line)["head"] for line in scores.splitlines()]
    assert heads == ["unsupported", "unsupported_alone", "responsive", "answerable"]
    assert wrong.risk > right.risk
    monkeypatch.setattr(EGH, "read", lambda *_: pytest.fail("the observer ran again"))
    assert main(arguments) == 0
    assert capsys.readouterr().out == scores


def test_too_few_examples_are_refused(arguments, tmp_path, capsys):
    for thing in THINGS[1:]:
        (tmp_path / "notes" / f"{thing}.json").unlink()

    assert main(arguments) == 2
    assert "too few examples" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
