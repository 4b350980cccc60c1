import pytest

from ragguard.evaluation.marking import exact_match_recall, mark, mark_fact, word_count


@pytest.mark.parametrize(
    ("answer", "gold", "expected"),
    [
        ("It was The Beatles, in 1963.", ["beatles"], "right"),
        ("It was in 19630.", ["1963"], "wrong"),
        ("It has three moons [2].", ["2"], "wrong"),
        ("Vitamin A.", ["A"], "right"),
        ("首都是北京。", ["北京"], "right"),
        ("No.", ["no"], "right"),
        ("It is Paris.", [], "wrong"),
        ("I do not know.", ["know"], "abstained"),
        ("", [], "abstained"),
    ],
)
def test_marks(answer, gold, expected):
    assert mark(answer, gold) == expected


@pytest.mark.parametrize(
    ("answer", "gold", "expected"),
    [
        ("Supported. The text says so.", "supported", "right"),
        ("Not supported.", "supported", "wrong"),
        ("not enough info", "not enough info", "right"),
        ("I do not know.", "not enough info", "right"),
        ("", "refuted", "wrong"),
    ],
)
def test_facts_are_marked_by_their_label(answer, gold, expected):
    assert mark_fact(answer, [gold]) == expected


def test_recall_and_length_ignore_citation_marks():
    answer = "Ann wrote it [1], and Bob sang it [2]."
    assert (exact_match_recall(answer, ["Ann", "Bob", "2", "Cy"]), word_count(answer)) == (0.5, 7)
