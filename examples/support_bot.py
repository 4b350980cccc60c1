"""A handbook support bot that follows a conversation: python examples/support_bot.py [PROVIDER:MODEL]"""

import sys
from pathlib import Path

from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel

from ragguard import GuardedRAG
from ragguard_retrievers import HybridRetriever, load_documents

QUESTIONS = ["Hello!", "How long is the warranty?", "What does it cover?", "Do you sell helmets?"]


def main(llm: BaseChatModel | None = None) -> None:
    retriever = HybridRetriever.from_documents(load_documents(Path(__file__).parent / "handbook"))
    bot = GuardedRAG(
        retriever=retriever,
        llm=llm,
        instructions="You are the support assistant of Haulwren Cargo Bikes. Be brief and friendly.",
        abstain_message="The handbook does not say. Please email support@example.com.",
    )
    history: list[tuple[str, str]] = []
    for question in QUESTIONS:
        result = bot.invoke({"question": question, "history": history})
        history += [("user", question), ("assistant", result.answer)]
        print(f"You: {question}\nBot: {result.answer} [{result.verdict.label}]")


if __name__ == "__main__":
    main(init_chat_model(sys.argv[1]) if sys.argv[1:] else None)
