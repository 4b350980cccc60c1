"""The opt-in log: one JSON Lines row a call, which `ragguard check` can read."""

import json
import logging
import os
import threading
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO
from uuid import uuid4

from langchain_core.documents import Document

from ragguard.errors import InputError
from ragguard.repair.report import attempt_summary, verdict_fields
from ragguard.verdict import Attempt, Verdict

logger = logging.getLogger("ragguard")

FORMAT_VERSION = 1
_OWNER_ONLY = 0o600


class Log:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path).expanduser().absolute()
        self._lock = threading.Lock()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._open().close()
        except OSError as error:
            raise InputError(f"{path}: the log cannot be written ({error.strerror})") from error

    def append(
        self,
        question: str,
        passages: Sequence[Document],
        answer: str | None,
        verdict: Verdict,
        attempts: Sequence[Attempt],
    ) -> None:
        """Never raises: a full disk must not cost a user an answer."""
        row = {
            "version": FORMAT_VERSION,
            "id": str(uuid4()),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "question": question,
            "contexts": [passage.page_content for passage in passages],
            "answer": answer or "",
            "verdict": verdict_fields(verdict),
            "attempts": list(map(_with_draft, attempts)),
        }
        try:
            # One unbuffered write, so that rows from several processes do not interleave.
            with self._lock, self._open() as file:
                file.write(json.dumps(row, default=str).encode() + b"\n")
        except OSError as error:
            logger.warning("a row was not written to %s: %s", self._path, error.strerror)

    def _open(self) -> BinaryIO:
        return open(
            self._path, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, _OWNER_ONLY)
        )


def _with_draft(attempt: Attempt) -> dict[str, Any]:
    return attempt_summary(attempt) | {"query": attempt.query, "answer": attempt.answer}
