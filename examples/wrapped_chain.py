"""An ordinary chain, guarded by one line: python examples/wrapped_chain.py [PROVIDER:MODEL]"""

import sys
from pathlib import Path

from langchain.chat_models import init_chat_model
from langchain_core.documents import Document
from langchain_core.language_models import BaseChatModel
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnablePassthrough

from ragguard import LocalChatModel, guard
from ragguard_retrievers import HybridRetriever, load_documents


def joined(documents: list[Document]) -> str:
    return "\n\n".join(document.page_content for document in documents)


def main(llm: BaseChatModel) -> None:
    retriever = HybridRetriever.from_documents(load_documents(Path(__file__).parent / "handbook"), k=2)
    prompt = ChatPromptTemplate.from_template("{context}\n\nAnswer in one sentence: {question}")
    chain = {"context": retriever | joined, "question": RunnablePassthrough()} | prompt | llm

    message = guard(chain).invoke("How long is the warranty?")

    verdict = message.response_metadata["ragguard"]
    print(f"{message.text} [{verdict['label']}]")
    for citation in verdict["citations"]:
        print(f"  {citation['title']}: {citation['cited_text']}")


if __name__ == "__main__":
    main(init_chat_model(sys.argv[1]) if sys.argv[1:] else LocalChatModel())
