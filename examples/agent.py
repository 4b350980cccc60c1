"""An agent with a search tool and the guard as middleware: python examples/agent.py [PROVIDER:MODEL]"""

import sys
from pathlib import Path

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage
from langchain_core.tools import create_retriever_tool

from ragguard import GuardMiddleware, LocalChatModel
from ragguard_retrievers import HybridRetriever, load_documents


def main(llm: BaseChatModel) -> None:
    retriever = HybridRetriever.from_documents(load_documents(Path(__file__).parent / "handbook"), k=2)
    # As an artifact, each passage keeps its source for the citations.
    search = create_retriever_tool(
        retriever, "search", "Search the cargo bike handbook.", response_format="content_and_artifact"
    )
    agent = create_agent(llm, [search], middleware=[GuardMiddleware()])

    answer = agent.invoke({"messages": [HumanMessage("How long is the warranty?")]})["messages"][-1]

    print(f"{answer.text} [{answer.response_metadata['ragguard']['label']}]")


if __name__ == "__main__":
    main(init_chat_model(sys.argv[1]) if sys.argv[1:] else LocalChatModel())
