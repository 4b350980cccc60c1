"""Answer a question from your documents, with checked quotes."""

import argparse
from pathlib import Path
from typing import Any, get_args

from langchain_core.language_models import BaseChatModel

from ragguard.cli import collection
from ragguard.cli.display import answer_lines
from ragguard.cli.json_output import print_json
from ragguard.cli.terminal import announce_model_loading, printable, results_console, with_progress
from ragguard.errors import InputError, ModelLoadError
from ragguard.integrations.guarded_rag import GuardedRAG, usable_question
from ragguard.models.defaults import DEFAULT_GENERATOR
from ragguard.repair.checking import describe
from ragguard.repair.outcome import OnFailure
from ragguard.verification.profile import load_profile
from ragguard.verification.verifier import Verifier
from ragguard_retrievers._files import read_rows

NAME = "ask"


def configure(parser: argparse.ArgumentParser) -> None:
    asked = parser.add_mutually_exclusive_group(required=True)
    asked.add_argument("question", nargs="?", metavar="QUESTION", help="the question, in quotes")
    asked.add_argument(
        "--questions", type=Path, metavar="FILE", help='JSON Lines rows of "question" and "id"'
    )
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
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    questions = (
        _read_questions(options.questions)
        if options.questions
        else [(None, usable_question(options.question))]
    )
    open_retriever = collection.prepare_retriever(options)
    llm = None if options.llm is None else _chat_model(options.llm)
    profile = load_profile(options.profile)
    announce_model_loading()
    if llm is None:
        from ragguard.models.local_model import load_local_model

        # First, because it needs twice its size while it loads.
        load_local_model(DEFAULT_GENERATOR)
    verifier = Verifier(profile)
    retriever = open_retriever()
    rag = GuardedRAG(retriever=retriever, llm=llm, verifier=verifier, on_failure=options.on_failure)
    console = results_console()
    for identifier, question in with_progress(questions, "Answering"):
        try:
            result = rag.invoke(question)
        except Exception as error:
            if llm is None:
                raise
            remedy = "check its name, key and address"
            raise ModelLoadError(
                f"the model '{options.llm}' did not answer: {remedy} ({describe(error)})"
            ) from error
        if options.json:
            print_json(result, id=identifier, question=question)
        elif options.questions:
            console.print(f"Q: {printable(question)}", *answer_lines(result), "", sep="\n")
        else:
            console.print(*answer_lines(result), sep="\n")


def _read_questions(path: Path) -> list[tuple[Any, str]]:
    questions = []
    for row in read_rows(path, bare="question"):
        identifier, text = row.id, row.text("question")
        try:
            questions.append((identifier, usable_question(text)))
        except InputError as error:
            raise row.error(f"cannot be asked: {error}") from error
    if not questions:
        raise InputError(f'{path}: holds no rows; give CSV under a "question" header, or JSON objects')
    return questions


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
