"""Half-precision weights on CPUs, where reading the weights is what limits decoding."""

from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor, nn


class _PackedLinear(nn.Module):
    """Float16 weights with float32 arithmetic, so it needs no half-precision instructions."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        bias = None if linear.bias is None else linear.bias.float()
        self._packed = torch.ops.quantized.linear_prepack_fp16(linear.weight.float(), bias)

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)
        return outputs


def prepare_for_cpu(model: nn.Module) -> None:
    """Make the model compute in float32, with its linear layers packed where the CPU is x86."""
    if torch.backends.quantized.engine in ("x86", "fbgemm"):
        names = [name for name, module in model.named_modules() if type(module) is nn.Linear]
        with ThreadPoolExecutor(min(4, torch.get_num_threads())) as pool:
            list(pool.map(lambda name: _pack(model, name), names))
    model.float()


def _pack(model: nn.Module, name: str) -> None:
    linear = model.get_submodule(name)
    assert isinstance(linear, nn.Linear)
    model.set_submodule(name, _PackedLinear(linear))
