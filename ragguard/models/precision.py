"""Half-precision weights on CPUs, where reading the weights is what limits decoding."""

import torch
from torch import Tensor, nn


class _PackedLinear(nn.Module):
    """Float16 weights with float32 arithmetic, so it needs no half-precision instructions."""

    def __init__(self, linear: nn.Linear, scratch: Tensor) -> None:
        super().__init__()
        weight = scratch[: linear.weight.numel()].view_as(linear.weight).copy_(linear.weight)
        bias = None if linear.bias is None else linear.bias.to(torch.float32, copy=True)
        self._packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)
        return outputs


def prepare_for_cpu(model: nn.Module, *, half_embeddings: bool = True) -> None:
    """Make the model compute in float32, with float16 weights where the CPU is x86.

    Embeddings must stay whole if a layer outside `model` shares them.
    """
    packs = torch.backends.quantized.engine in ("x86", "fbgemm")
    if packs:
        _pack_linear_layers(model)
    model.float()
    if packs and half_embeddings:
        _halve_embeddings(model)


def _pack_linear_layers(model: nn.Module) -> None:
    layers = {name: module for name, module in model.named_modules() if type(module) is nn.Linear}
    # A fresh float32 copy of each layer would leave holes in the heap, half as big as the model.
    scratch = torch.empty(max((layer.weight.numel() for layer in layers.values()), default=0))
    for name in list(layers):
        model.set_submodule(name, _PackedLinear(layers.pop(name), scratch))


def _halve_embeddings(model: nn.Module) -> None:
    embedding = max((m for m in model.modules() if type(m) is nn.Embedding), key=lambda m: m.num_embeddings)
    # Copying every weight also lets go of the checkpoint, whose pages stay mapped while one refers to it.
    for weight in model.parameters():
        weight.data = weight.data.to(torch.float16 if weight is embedding.weight else weight.dtype, copy=True)
    embedding.register_forward_hook(lambda _module, _ids, vectors: vectors.float())
