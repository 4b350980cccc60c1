"""How many workers to start, and what each gets of the machines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ragguard.errors import InputError

_CPUS_A_WORKER = 2
_BYTES_A_WORKER = 2 * 2**30


@dataclass(frozen=True)
class Pool:
    workers: int
    cpus: int
    gpus: float


def plan_pool(nodes: Sequence[Mapping[str, float]], wanted: int | None, rows: int) -> Pool:
    """`nodes` are each machine's free resources, by Ray's names. Where some have GPUs, only those are used.

    Every worker must fit on one machine, since Ray waits for one that does not.
    """
    nodes = [node for node in nodes if node.get("CPU", 0) >= 1]
    with_gpus = [node for node in nodes if node.get("GPU", 0) >= 1]
    nodes = with_gpus or nodes
    if not nodes:
        raise InputError("the Ray cluster has no free CPU; add a machine to it, or wait for its other jobs")
    most = _places(nodes, 1, 0)
    if wanted and wanted > most:
        beside = " beside its GPUs" if with_gpus else ""
        raise InputError(f"--workers {wanted} is more than Ray's free CPUs{beside}; give at most {most}")
    workers = min(wanted or sum(map(_usual_workers, nodes)), rows)
    sharing = next(n for n in range(1, workers + 1) if _places(nodes, 1, n) >= workers) if with_gpus else 0
    cpus = next(n for n in range(most, 0, -1) if _places(nodes, n, sharing) >= workers)
    # Ray counts in ten-thousandths, and shares that were rounded up would not fit.
    return Pool(workers, cpus, 10_000 // sharing / 10_000 if sharing else 0)


def _usual_workers(node: Mapping[str, float]) -> int:
    by_processors = min(node.get("GPU", 0), node["CPU"]) // 1 or node["CPU"] // _CPUS_A_WORKER
    return max(1, int(min(by_processors, node.get("memory", 0) // _BYTES_A_WORKER)))


def _places(nodes: Sequence[Mapping[str, float]], cpus: int, sharing: int) -> int:
    """How many workers fit if each takes `cpus`, and `sharing` of them share a GPU (0: they need none)."""
    return sum(
        int(min(node["CPU"] // cpus, node["GPU"] // 1 * sharing if sharing else node["CPU"]))
        for node in nodes
    )
