"""Judge answers that you already have against their passages."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

from ragguard.cli.display import verdict_lines
from ragguard.cli.json_output import print_json
from ragguard.cli.llm import add_llm_argument, chat_model
from ragguard.cli.terminal import announce_model_loading, results_console, with_progress
from ragguard.errors import InputError
from ragguard.verdict import Label
from ragguard.verification.detectors.consistency import SamplingDetector
from ragguard.verification.detectors.selfcheck import SelfCheckGPT
from ragguard.verification.detectors.semantic_entropy import SemanticEntropy
from ragguard.verification.verifier import Verifier
from ragguard_retrievers._files import Row, read_rows

NAME = "check"
_DETECTORS: dict[str, type[SamplingDetector]] = {
    "selfcheck": SelfCheckGPT,
    "semantic-entropy": SemanticEntropy,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help='CSV, JSON or JSON Lines rows of "question", "contexts", "answer" and "id"',
    )
    parser.add_argument(
        "--profile", default="default", metavar="NAME", help="the verifier's profile or folder"
    )
    parser.add_argument(
        "--allow-memory",
        action="store_true",
        help="pass an answer with no passages if the model knows its question's subject",
    )
    parser.add_argument(
        "--detector", choices=_DETECTORS, help="score the claims by sampling other answers, which is slow"
    )
    add_llm_argument(parser, "the detector samples")
    parser.add_argument(
        "--samples", type=int, default=10, metavar="N", help="answers that the detector samples (default: 10)"
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same samples")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each row")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    # Every row is read first, so that a bad one is reported before the slow work starts.
    rows = [(row.id, row.place, _arguments(row)) for row in read_rows(options.file)]
    if not rows:
        raise InputError(f"{options.file}: holds no rows; give CSV under a header, or JSON objects")
    detector = None
    if options.detector:
        detector = _DETECTORS[options.detector](
            chat_model(options.llm), samples=options.samples, seed=options.seed
        )
    elif options.llm:
        raise InputError("--llm names the model that a detector samples; add --detector, or leave it out")
    announce_model_loading()
    verifier = Verifier.load(options.profile, allow_memory=options.allow_memory, detector=detector)
    console = results_console()
    labels: Counter[Label] = Counter()
    for identifier, place, arguments in with_progress(rows, "Checking"):
        verdict = verifier.verify(**arguments)
        labels[verdict.label] += 1
        if options.json:
            print_json(verdict, id=identifier)
        else:
            name = place if identifier is None else str(identifier)
            console.print(*verdict_lines(name, arguments["answer"], verdict), "", sep="\n")
    if not options.json:
        console.print(", ".join(f"{labels[label]} {label}" for label in Label if labels[label]))


def _arguments(row: Row) -> dict[str, Any]:
    return {"question": row.text("question"), "contexts": row.texts("contexts"), "answer": row.text("answer")}
