"""A hand-built graph with a verify node: python examples/graph.py [PROVIDER:MODEL]"""

import sys
from pathlib import Path
from typing import Any, TypedDict

from langchain.chat_models import init_chat_model
from langchain_core.documents import Document
from langchain_core.language_models import BaseChatModel
from langgraph.graph import END, START, StateGraph

from ragguard import LocalChatModel, VerifyNode
from ragguard_retrievers import HybridRetriever, load_documents


class State(TypedDict, total=False):
    question: str
    context: list[Document]
    answer: str
    ragguard: dict[str, Any]


def main(llm: BaseChatModel) -> None:
    retriever = HybridRetriever.from_documents(load_documents(Path(__file__).parent / "handbook"))

    def generate(state: State) -> State:
        context = "\n\n".join(document.page_content for document in state["context"])
        return {"answer": llm.invoke(f"{context}\n\nAnswer in one sentence: {state['question']}").text}

    verify = VerifyNode(generate)

    def retrieve(state: State) -> State:
        return {"context": retriever.invoke(verify.query(state), k=2 + 3 * verify.retries(state))}

    builder = StateGraph(State).add_node("retrieve", retrieve).add_node("generate", verify)
    builder.add_edge(START, "retrieve").add_edge("retrieve", "generate")
    builder.add_conditional_edges("generate", verify.route, {"retrieve": "retrieve", "done": END})

    state = builder.compile().invoke({"question": "How long is the warranty?"})

    print(f"{state['answer']} [{state['ragguard']['label']}]")


if __name__ == "__main__":
    main(init_chat_model(sys.argv[1]) if sys.argv[1:] else LocalChatModel())
