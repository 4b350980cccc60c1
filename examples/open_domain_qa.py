"""Open-domain QA: python examples/open_domain_qa.py [--retriever NAME] [--docs PATH] [QUESTION ...]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ragguard import GuardedRAG, InputError, ModelLoadError
from ragguard_retrievers import DenseRetriever, HybridRetriever, load_documents

QUESTIONS = ["What is the capital of Australia?", "Who discovered penicillin?", "Who painted the Mona Lisa?"]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Answer questions from a collection, and quote it.")
    parser.add_argument("questions", nargs="*", default=QUESTIONS, metavar="QUESTION")
    parser.add_argument("--retriever", choices=["hybrid", "dpr", "contriever"], default="hybrid")
    parser.add_argument("--docs", default=Path(__file__).parent / "encyclopedia.jsonl", metavar="PATH")
    options = parser.parse_args(arguments)

    documents = load_documents(options.docs)
    retriever = (
        HybridRetriever.from_documents(documents)
        if options.retriever == "hybrid"
        else DenseRetriever.from_documents(documents, encoder=options.retriever)
    )
    bot = GuardedRAG(retriever=retriever)
    for question in options.questions:
        result = bot.invoke(question)
        print(f"{question}\n  {result.answer} [{result.verdict.label}]")
        for item in result.evidence:
            print(f'  "{item.quote}" ({item.source.metadata.get("title") or item.source.metadata["source"]})')


if __name__ == "__main__":
    try:
        main()
    except (InputError, ModelLoadError) as error:
        sys.exit(str(error))
