import runpy
from pathlib import Path

import pytest

from shapes import Chat, searching

pytestmark = pytest.mark.models

RIGHT = "The warranty lasts three years from the day of delivery."
WRONG = "The warranty lasts twelve years from the day of delivery."


def main_of(name):
    return runpy.run_path(Path(__file__).parents[1] / "examples" / f"{name}.py")["main"]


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
