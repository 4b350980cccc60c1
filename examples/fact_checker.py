"""A fact checker that quotes its grounds: python examples/fact_checker.py [--docs PATH] [CLAIM ...]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ragguard import GuardedRAG, InputError, ModelLoadError
from ragguard_retrievers import HybridRetriever, load_documents

CLAIMS = ["Mars has two moons.", "The Eiffel Tower was completed in 1925.", "Mozart was born in Salzburg."]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rule on claims from a collection, and quote it.")
    parser.add_argument("claims", nargs="*", default=CLAIMS, metavar="CLAIM")
    parser.add_argument("--docs", default=Path(__file__).parent / "encyclopedia.jsonl", metavar="PATH")
    options = parser.parse_args(arguments)

    checker = GuardedRAG(retriever=HybridRetriever.from_documents(load_documents(options.docs)), task="fact")
    for claim in options.claims:
        result = checker.invoke(claim)
        # The label judges the ruling, so a sound "refuted" is aligned too.
        print(f"{claim}\n  {result.answer} [{result.verdict.label}]")
        for item in result.evidence:
            print(f'  "{item.quote}" ({item.source.metadata.get("title") or item.source.metadata["source"]})')


if __name__ == "__main__":
    try:
        main()
    except (InputError, ModelLoadError) as error:
        sys.exit(str(error))
