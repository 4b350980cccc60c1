"""Running the real command, as a user would."""

import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from itertools import pairwise
from typing import Any


@dataclass(frozen=True)
class Run:
    rows: list[dict[str, Any]]
    seconds: list[float]
    """For each row but the first, which includes loading the models."""
    peak_gb: float


def run_ragguard(*arguments: object) -> Run:
    command = [sys.executable, "-m", "ragguard", *map(str, arguments), "--json"]
    rows, arrivals = [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or []:
            arrivals.append(time.perf_counter())
            rows.append(json.loads(line))
    if process.returncode:
        raise SystemExit(process.returncode)
    seconds = [later - earlier for earlier, later in pairwise(arrivals)]
    # Linux counts kibibytes, and macOS bytes.
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(rows, seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e9)
