"""The options and the set-up that `ask` and `chat` share."""

import argparse
from collections.abc import Callable
from typing import get_args

from langchain_core.language_models import BaseChatModel

from ragguard.cli import collection
from ragguard.cli.terminal import announce_model_loading
from ragguard.errors import InputError, ModelLoadError
from ragguard.integrations.guarded_rag import GuardedRAG, Question
from ragguard.models.defaults import DEFAULT_GENERATOR
from ragguard.repair.checking import describe
from ragguard.repair.outcome import OnFailure
from ragguard.verdict import GuardedAnswer
from ragguard.verification.profile import load_profile
from ragguard.verification.verifier import Verifier


def add_arguments(parser: argparse.ArgumentParser) -> None:
    collection.add_arguments(parser)
    parser.add_argument(
        "--llm", metavar="PROVIDER:MODEL", help="a LangChain chat model (default: a local one)"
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
    parser.add_argument("--json", action="store_true", help="print one JSON object for each question")


def answerer(options: argparse.Namespace) -> Callable[[Question], GuardedAnswer]:
    """Bad input is reported before any model is loaded."""
    open_retriever = collection.prepare_retriever(options)
    llm = None if options.llm is None else _chat_model(options.llm)
    profile = load_profile(options.profile)
    announce_model_loading()
    if llm is None:
        from ragguard.models.local_model import load_local_model

        # First, because it needs twice its size while it loads.
        load_local_model(DEFAULT_GENERATOR)
    verifier = Verifier(profile)
    rag = GuardedRAG(retriever=open_retriever(), llm=llm, verifier=verifier, on_failure=options.on_failure)

    def answer(question: Question) -> GuardedAnswer:
        try:
            return rag.invoke(question)
        except Exception as error:
            if llm is None or isinstance(error, InputError):
                raise
            remedy = "check its name, key and address"
            raise ModelLoadError(
                f"the model '{options.llm}' did not answer: {remedy} ({describe(error)})"
            ) from error

    return answer


def _chat_model(name: str) -> BaseChatModel:
    try:
        from langchain.chat_models import init_chat_model
    except ImportError as error:
        raise ModelLoadError(
            "--llm needs LangChain: pip install langchain, and the provider's package"
        ) from error
    if ":" not in name:
        raise InputError(f"--llm takes PROVIDER:MODEL, such as ollama:llama3.2, not '{name}'")
    try:
        return init_chat_model(name)
    except Exception as error:
        raise ModelLoadError(f"cannot load the model '{name}': {describe(error)}") from error
