"""Slow results on disk, so that a benchmark can resume. Delete the folder after changing the product."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "results"


def kept(key: object, compute: Callable[..., Any], *arguments: Any) -> Any:
    path = FOLDER / f"{hashlib.sha256(ascii(key).encode()).hexdigest()}.json"
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        path.with_suffix(".partial").write_text(json.dumps(compute(*arguments)))
        path.with_suffix(".partial").replace(path)
    return json.loads(path.read_text())
