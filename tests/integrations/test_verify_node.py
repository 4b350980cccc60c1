from typing import TypedDict

import pytest
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph

from ragguard import InputError, VerifyNode
from ragguard.repair.outcome import ABSTAIN_MESSAGE
from shapes import (
    ASKED,
    CALLS,
    EVIDENCE,
    OFF_TOPIC,
    QUESTION,
    RIGHT,
    STREAMS,
    VERIFIER,
    WRONG,
    Chat,
    State,
    joined,
    retriever_of,
)

THREAD = {"configurable": {"thread_id": "1"}}


class Conversation(MessagesState):
    context: list
    ragguard: dict


def graph(replies, documents, schema=State, saver=None, **options):
    llm, retriever = Chat(replies=replies), retriever_of(*documents)

    def generate(state, config: RunnableConfig):
        assert config["metadata"]["langgraph_node"] == "generate"
        if schema is Conversation:
            return {"messages": [llm.invoke([("system", joined(state["context"])), *state["messages"]])]}
        reply = llm.invoke(f"{joined(state['context'])}\n{state['question']}")
        return {"answer": reply.text, "question": state["question"]}

    verify = VerifyNode(generate, verifier=VERIFIER, **options)
    builder = StateGraph(schema).add_node("generate", verify)
    builder.add_node(
        "retrieve", lambda s: {"context": retriever.invoke(verify.query(s), k=1 + verify.retries(s))}
    )
    builder.add_edge(START, "retrieve").add_edge("retrieve", "generate")
    builder.add_conditional_edges("generate", verify.route, {"retrieve": "retrieve", "done": END})
    return builder.compile(saver), llm, retriever


def actions(state):
    return [attempt["action"] for attempt in state["ragguard"]["attempts"]]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    ("replies", "documents", "expected", "searches"),
    [
        ([RIGHT], [EVIDENCE], ["answer"], 1),
        ([WRONG, RIGHT], [EVIDENCE], ["answer", "regenerate"], 1),
        ([WRONG, RIGHT], [OFF_TOPIC, EVIDENCE], ["answer", "retrieve"], 2),
        ([WRONG, WRONG, RIGHT], [OFF_TOPIC, EVIDENCE], ["answer", "retrieve", "regenerate"], 2),
    ],
)
def test_the_repair_fits_the_cause(replies, documents, expected, searches, call):
    safe, llm, retriever = graph(replies, documents)

    state = CALLS[call](safe, {"question": QUESTION})

    assert (state["answer"], state["question"], state["ragguard"]["label"]) == (RIGHT, QUESTION, "aligned")
    assert (actions(state), len(retriever.calls), len(llm.prompts)) == (expected, searches, len(expected))


def test_a_search_that_finds_nothing_new_ends_the_loop():
    safe, llm, _ = graph([WRONG], [OFF_TOPIC])

    state = safe.invoke({"question": QUESTION})

    assert (state["answer"], actions(state), len(llm.prompts)) == (ABSTAIN_MESSAGE, ["answer", "retrieve"], 1)


@pytest.mark.parametrize("how", STREAMS)
def test_no_draft_reaches_a_stream_or_a_checkpoint(how):
    saver = InMemorySaver()
    safe, _, _ = graph([WRONG, WRONG, RIGHT], [OFF_TOPIC, EVIDENCE], Conversation, saver)
    modes = {} if how == "events" else {"stream_mode": ["values", "updates", "messages", "debug"]}

    streamed = STREAMS[how](safe, ASKED, config=THREAD, **modes)

    assert [message.text for message in safe.get_state(THREAD).values["messages"]] == [QUESTION, RIGHT]
    assert "ninety" not in repr(streamed) + repr(list(saver.list(None)))


def test_each_turn_has_its_own_budget_and_a_follow_up_is_searched_with_its_topic():
    safe, _, retriever = graph([WRONG, RIGHT], [EVIDENCE], Conversation, InMemorySaver())

    safe.invoke(ASKED, THREAD)
    state = safe.invoke({"messages": [("user", "What does it cover?")]}, THREAD)

    assert actions(state) == ["answer"]
    assert "warranty" in retriever.calls[-1]["query"]


def test_a_state_with_no_place_for_the_verdict_is_named():
    class Bare(TypedDict):
        question: str
        context: list
        answer: str

    with pytest.raises(InputError, match="ragguard: dict"):
        graph([RIGHT], [EVIDENCE], Bare)[0].invoke({"question": QUESTION})
