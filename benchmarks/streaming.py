"""The peak memory of `ragguard check` by the size of its file, with a scripted verifier. For Linux."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

from ragguard import Label, Verdict
from ragguard.cli import check
from ragguard.cli.main import main as ragguard
from ragguard.text.sentences import split_sentences
from ragguard.text.words import analyse

_ROW_BYTES = 4000
_FORMATS = ("jsonl", "jsonl.gz", "pipe", "csv", "parquet")


class TextOnlyVerifier:
    """No model, but the real sentence splitter and word caches, which could keep something of every row."""

    def verify(self, *, question: str, contexts: list[str], answer: str) -> Verdict:
        split_sentences(answer)
        analyse(answer)
        return Verdict(label=Label.ALIGNED, risk=0.0, reason="Scripted.")


def rows(megabytes: int) -> Iterator[dict[str, Any]]:
    """Every answer has words that no other has."""
    for number in range(megabytes * 10**6 // _ROW_BYTES):
        passage = f"Order {number:07} ships on Monday. " * (_ROW_BYTES // 32)
        answer = f"Order a{number} ships in box b{number} on van c{number}."
        yield {"id": number, "question": "When does it ship?", "contexts": [passage], "answer": answer}


def write(path: Path, megabytes: int) -> None:
    import pandas

    if path.suffix == ".parquet":
        pandas.DataFrame(rows(megabytes)).to_parquet(path)
        return
    remaining = rows(megabytes)
    while some := list(islice(remaining, 5000)):
        if path.suffix == ".csv":
            pandas.DataFrame(some).to_csv(path, mode="a", header=not path.exists(), index=False)
        else:
            pandas.DataFrame(some).to_json(path, mode="a", orient="records", lines=True)


def check_and_report(arguments: list[str]) -> None:
    with (
        patch("ragguard.Verifier.load", lambda *_, **__: TextOnlyVerifier()),
        patch.object(check, "_load_on_worker", lambda *_: TextOnlyVerifier()),
    ):
        if status := ragguard(["check", *arguments, "--json"]):
            raise SystemExit(status)
    # `getrusage` would count the memory of the parent that wrote the file.
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    print(int(peak) * 1024 // 10**6, file=sys.stderr)


def measure(kind: str, megabytes: int, engine: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"rows.{kind}")
        write(path, megabytes)
        piped, source = (path.read_bytes(), "/dev/stdin") if kind == "pipe" else (None, str(path))
        command = [sys.executable, __file__, "--check", source, "--engine", engine]
        start = time.perf_counter()
        done = subprocess.run(command, input=piped, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode:
        raise SystemExit(done.stderr.decode())
    return {"peak_mb": int(done.stderr.split()[-1]), "seconds": round(time.perf_counter() - start)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, nargs="+", default=[20, 400])
    parser.add_argument("--formats", choices=_FORMATS, nargs="+", default=_FORMATS)
    parser.add_argument("--engine", default="local", help="with ray, the figure is the driver's")
    parser.add_argument("--check", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.check:
        check_and_report(options.check)
        return
    for kind in options.formats:
        for megabytes in options.megabytes:
            figures = measure(kind, megabytes, options.engine)
            print(json.dumps({"format": kind, "megabytes": megabytes} | figures), flush=True)


if __name__ == "__main__":
    main()
