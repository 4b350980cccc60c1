import re
import runpy
import sys
from pathlib import Path

import pytest

from checkpoints import write_official_names
from shapes import Chat, searching

pytestmark = pytest.mark.models

EXAMPLES = Path(__file__).parents[1] / "examples"
RIGHT = "The warranty lasts three years from the day of delivery."
WRONG = "The warranty lasts twelve years from the day of delivery."


def main_of(name):
    return runpy.run_path(EXAMPLES / f"{name}.py")["main"]


def exit_message(name, arguments, monkeypatch):
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    with pytest.raises(SystemExit) as stopped:
        runpy.run_path(EXAMPLES / f"{name}.py", run_name="__main__")
    return stopped.value.code


@pytest.mark.parametrize(("name", "first"), [("wrapped_chain", []), ("graph", []), ("agent", [searching()])])
def test_the_real_verifier_has_a_wrong_answer_repaired(name, first, capsys):
    main_of(name)(Chat(replies=[*first, WRONG, RIGHT]))

    assert capsys.readouterr().out.splitlines()[0] == f"{RIGHT} [aligned]"


def test_the_support_bot_follows_a_conversation(capsys):
    main_of("support_bot")()

    greeting, length, cover, helmets = capsys.readouterr().out.splitlines()[1::2]
    assert greeting.endswith("[skipped]")
    assert "three years" in length
    assert "workmanship" in cover
    assert helmets.endswith("support@example.com. [abstained]")


def test_the_qa_bot_quotes_its_answers_and_abstains_where_it_has_none(capsys):
    main_of("open_domain_qa")([])

    _, capital, quote, _, discoverer, _, _, painter = capsys.readouterr().out.splitlines()
    assert "Canberra" in capital
    assert quote == '  "The capital of Australia is Canberra." (Australia)'
    assert "Fleming" in discoverer
    assert painter.endswith("[abstained]")


@pytest.mark.parametrize(("retriever", "needed"), [("dpr", "context"), ("contriever", "contriever")])
def test_the_qa_bot_uses_the_retriever_that_was_chosen(retriever, needed, tmp_path, monkeypatch, capsys):
    checkpoints = write_official_names(tmp_path)
    monkeypatch.chdir(tmp_path)
    # These checkpoints rank at random, so there is only one passage to find.
    Path("ferry.txt").write_text("The ferry leaves at 11:40. Tickets are sold at the kiosk.")
    arguments = ["--retriever", retriever, "--docs", "ferry.txt", "When does the ferry leave?"]

    main_of("open_domain_qa")(arguments)

    _, answer, quote = capsys.readouterr().out.splitlines()
    assert "11:40" in answer
    assert quote == '  "The ferry leaves at 11:40." (ferry.txt)'

    # Replaced and not overwritten, since the loaded model may map the old file.
    Path("damaged").write_text("no weights")
    Path("damaged").replace(Path(checkpoints[needed], "model.safetensors"))
    assert re.fullmatch(
        f"cannot load the model '{Path(checkpoints[needed]).relative_to(tmp_path).as_posix()}'.*",
        exit_message("open_domain_qa", arguments, monkeypatch),
    )


def test_the_fact_checker_gives_each_ruling_with_its_quote(capsys):
    main_of("fact_checker")([])

    assert [line.strip() for line in capsys.readouterr().out.splitlines() if line.startswith(" ")] == [
        "supported [aligned]",
        '"It has two small moons, Phobos and Deimos." (Mars)',
        "refuted [aligned]",
        '"It was completed in 1889, for a world\'s fair." (Eiffel Tower)',
        "not enough info [abstained]",
    ]


@pytest.mark.parametrize("name", ["open_domain_qa", "fact_checker"])
def test_a_bot_names_missing_documents_in_one_line(name, tmp_path, monkeypatch):
    message = exit_message(name, ["--docs", str(tmp_path / "absent")], monkeypatch)

    assert re.fullmatch(".*absent.*", message)
