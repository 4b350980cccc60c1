from types import SimpleNamespace

import pytest

from ragguard import GuardedRAG, GuardMiddleware, InputError, guard
from ragguard.evaluation import running
from ragguard.evaluation.arms import Reply, rag_arms
from ragguard.evaluation.cases import Case
from ragguard.evaluation.chains import chain_arms, guard_of
from ragguard.evaluation.page import page
from ragguard.evaluation.running import Repair, run_arms
from ragguard.evaluation.summary import Point, Route, summarise
from ragguard.testing import ScriptedVerifier
from scripted import ScriptedChat, record
from shapes import (
    EVIDENCE,
    QUESTION,
    RIGHT,
    SHAPES,
    VERIFIER,
    WRONG,
    Chat,
    agent,
    assigning,
    conversational,
    lcel_string,
    model_for,
    retriever_of,
)

CASE = Case(question=QUESTION, answers=("two years",))
CASES = [Case(question=str(number), answers=("Paris",)) for number in range(4)]


def checked(answer, risk, *repairs, label="aligned"):
    attempts = [{"action": action, "label": label} for action, label in [("answer", "misaligned"), *repairs]]
    return Reply(answer, len(attempts), {"label": label, "risk": risk, "attempts": attempts})


def arm_of(*replies):
    return lambda case: replies[int(case.question)]


def test_the_figures_of_three_arms():
    arms = {
        "plain": arm_of(*(Reply(city, 1) for city in ("Paris", "Paris", "Rome", "Rome"))),
        "guarded": arm_of(
            checked("It is Paris.", 0.1, ("regenerate", "misaligned"), ("regenerate", "aligned")),
            checked("Call us in Paris.", 0.0, ("retrieve", None), label="abstained"),
            checked("Rome", 0.3, ("retrieve", "aligned")),
            checked("Oslo", 0.2),
        ),
        "broken": arm_of(Reply("Paris")),
    }

    report = summarise(run_arms(CASES, arms), arms)

    plain, guarded, broken = report.arms.values()
    assert (guarded.right, guarded.wrong, guarded.abstained, guarded.mean_words) == (1, 2, 1, 5 / 3)
    assert guarded.repairs == {"regenerate": Route(2, 1, 1), "retrieve": Route(2, 1, 0)}
    assert guarded.risk_coverage == [Point(0.25, 0), Point(0.5, 0.5), Point(0.75, 2 / 3)]
    assert [result.answer for result in guarded.wrong_and_passed] == ["Oslo", "Rome"]
    assert (plain.risk_coverage, plain.citation_recall, plain.repairs) == ([Point(1, 0.5)], None, {})
    assert (broken.errors, broken.abstained, broken.right_share, broken.model_calls) == (3, 0, 0.25, None)
    change = report.comparisons["guarded"]
    assert (change.right_share.value, change.mean_model_calls.value) == (-0.25, 1)
    assert [after.number for _, after in change.lost_cases] == [2]
    assert report.comparisons["broken"].pairs == 1
    assert page(report).count("<circle") == 3


def test_arms_are_warmed_and_take_turns_and_scoring_is_not_timed(monkeypatch):
    calls, clock = [], SimpleNamespace(now=0)
    monkeypatch.setattr(running, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    def arm(name, seconds):
        def answer(case):
            clock.now += seconds if name in calls else 100
            calls.append(name)
            return Reply("Paris", citing="It is Paris [1].", sources=[EVIDENCE])

        return answer

    def entails(premise, statement):
        clock.now += 100
        return True

    arms = {"a": arm("a", 1), "b": arm("b", 3)}
    report = summarise(run_arms(CASES[:2], arms, entails=entails), arms)

    assert "".join(calls) == "ab" + "ab" + "ba"
    assert (report.arms["b"].mean_seconds, report.comparisons["b"].mean_time_ratio.value) == (3, 3)
    assert report.arms["a"].citation_recall == 1


def test_the_long_task_scores_the_answers_own_citations():
    llm = ScriptedChat(replies=[record(f"{RIGHT[:-1]} [1]. It is free.", quotes=[RIGHT])])
    rag = GuardedRAG(retriever=retriever_of(EVIDENCE), llm=llm, verifier=ScriptedVerifier())
    case = Case(question=QUESTION, answers=("two years", "the frame"))

    _, result = run_arms([case], rag_arms(rag, "long"), task="long", entails=lambda text, said: said in text)

    assert (result.exact_match_recall, result.citations.precision, result.citations.recall) == (0.5, 1, 0.5)


def test_in_the_fact_task_an_abstention_is_a_label():
    llm = ScriptedChat(replies=["Not enough info."])
    rag = GuardedRAG(retriever=retriever_of(EVIDENCE), llm=llm, verifier=VERIFIER, on_failure="raise")
    cases = [Case(question=WRONG, answers=(label,)) for label in ("not enough info", "refuted")]

    results = list(run_arms(cases, rag_arms(rag, "fact"), task="fact"))

    assert [result.mark for result in results] == ["right", "right", "wrong", "wrong"]
    assert '"refuted"' in llm.prompts[0][0].text


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if shape is not conversational])
def test_the_usual_chains_need_no_input_key(shape):
    chain = shape(retriever_of(EVIDENCE), model_for(shape, RIGHT))

    arms = chain_arms(guard(chain, verifier=VERIFIER))

    guarded, plain = arms["guarded"](CASE), arms["plain"](CASE)
    assert (plain.answer, plain.check, plain.model_calls) == (RIGHT, None, 1)
    assert (guarded.answer, guarded.check["label"]) == (RIGHT, "aligned")


def test_a_chains_repairs_and_citations_are_seen():
    llm = Chat(replies=[lambda prompt: WRONG if len(prompt) == 2 and WRONG not in str(prompt) else RIGHT])
    safe = guard(assigning(retriever_of(EVIDENCE), llm), verifier=VERIFIER).with_config(tags=["app"])
    arms = chain_arms(safe)

    plain, guarded = run_arms([CASE], arms)

    assert (plain.mark, guarded.mark, guarded.model_calls) == ("wrong", "right", 2)
    assert guarded.repairs == (Repair("regenerate", True),)
    assert arms["plain"](CASE).sources == [EVIDENCE]


def test_a_guard_that_cannot_be_taken_off_or_does_nothing_is_refused():
    inner = agent(
        retriever_of(EVIDENCE), model_for(agent, RIGHT), middleware=[GuardMiddleware(verifier=VERIFIER)]
    )
    with pytest.raises(InputError, match="has a guard inside"):
        list(run_arms([CASE], chain_arms(guard(inner, verifier=VERIFIER))))
    with pytest.raises(InputError, match="shadow mode"):
        guard_of(guard(lcel_string(retriever_of(), Chat(replies=[""])), mode="shadow"))
