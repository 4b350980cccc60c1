"""Dividing the CPU's cores among checks that run side by side."""

import torch

# Each further check at once costs about 0.1 GB.
_MOST_LANES = 4


class Cores:
    """Two checks on a core each finish sooner than in turn on both. A lone check wants both."""

    def __init__(self) -> None:
        self._count = torch.get_num_threads()
        self.lanes = min(self._count, _MOST_LANES)

    def take_share(self, among: int) -> None:
        """For the calling thread. Under OpenMP, threads that have already computed keep their own count."""
        if (share := max(1, self._count // among)) != torch.get_num_threads():
            torch.set_num_threads(share)
