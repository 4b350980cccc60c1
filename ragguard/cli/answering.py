"""The options and the set-up that `ask` and `chat` share."""

import argparse
from collections.abc import Callable
from typing import get_args

from ragguard.cli import collection
from ragguard.cli.llm import add_llm_argument, chat_model, provider_errors
from ragguard.cli.terminal import announce_model_loading
from ragguard.generation.request import TASKS
from ragguard.integrations.guarded_rag import GuardedRAG, Question
from ragguard.repair.outcome import OnFailure
from ragguard.verdict import GuardedAnswer
from ragguard.verification.profile import load_profile
from ragguard.verification.verifier import Verifier


def add_arguments(parser: argparse.ArgumentParser) -> None:
    collection.add_arguments(parser)
    add_llm_argument(parser, "answers")
    parser.add_argument(
        "--task",
        choices=TASKS,
        default="short",
        help="a short answer (the default), a long one with citations, or a ruling on a claim",
    )
    parser.add_argument(
        "--adapter", type=collection.folder_path, metavar="FOLDER", help="what 'ragguard train' wrote"
    )
    parser.add_argument(
        "--profile", default="default", metavar="NAME", help="the verifier's profile or folder"
    )
    parser.add_argument(
        "--on-failure",
        choices=[choice for choice in get_args(OnFailure) if choice != "raise"],
        default="abstain",
        help="what to give when no answer passes (default: abstain)",
    )
    parser.add_argument(
        "--allow-memory", action="store_true", help="let the model answer from memory when no passage does"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each question")


def guarded_rag(options: argparse.Namespace) -> GuardedRAG:
    """Bad input is reported before any model is loaded."""
    open_retriever = collection.prepare_retriever(options)
    llm = chat_model(options.llm)
    profile = load_profile(options.profile)
    announce_model_loading()
    if llm is None:
        from ragguard.generation.local import generator_model

        # First, because it needs twice its size while it loads.
        generator_model(options.task, options.adapter)
    verifier = Verifier(profile)
    return GuardedRAG(
        retriever=open_retriever(),
        llm=llm,
        task=options.task,
        adapter=options.adapter,
        verifier=verifier,
        on_failure=options.on_failure,
        allow_memory=options.allow_memory,
    )


def answerer(options: argparse.Namespace) -> Callable[[Question], GuardedAnswer]:
    rag = guarded_rag(options)

    def answer(question: Question) -> GuardedAnswer:
        with provider_errors(options.llm):
            return rag.invoke(question)

    return answer
