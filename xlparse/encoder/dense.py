"""A pretrained linear layer: frozen, with a low-rank update (Hu et al. 2022), or in 8 bits."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from xlparse.encoder.devices import has_vnni

UPDATE_SCALE = 2.0
Product = Callable[[Tensor], Tensor]


class _Frozen(torch.autograd.Function):
    """A linear map whose gradient is a product too: that with its transpose."""

    @staticmethod
    def forward(context: Any, values: Tensor, forth: Product, back: Product) -> Tensor:
        context.back = back
        return forth(values)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.back(gradient), None, None


class Dense(nn.Module):
    """The pretrained weights stay out of `state_dict`."""

    weight: Tensor
    bias: Tensor
    centre: Tensor
    reach: Tensor

    def __init__(self, parts: list[nn.Linear], rank: int) -> None:
        super().__init__()
        self.register_buffer("weight", torch.cat([p.weight.detach() for p in parts]), False)
        self.register_buffer("bias", torch.cat([p.bias.detach() for p in parts]), False)
        outputs, inputs = self.weight.shape
        self.rank = rank
        self.products: tuple[Product, Product] | None = None
        if rank:
            self.down = nn.Parameter(torch.empty(rank, inputs).uniform_(-1, 1) * inputs**-0.5)
            self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("reach", torch.ones(inputs))

    def forward(self, values: Tensor) -> Tensor:
        if self.products and self.training:
            result: Tensor = _Frozen.apply(values, *self.products)  # type: ignore[no-untyped-call]
        else:
            result = functional.linear(values, self.weight, self.bias)
        if not self.rank:
            return result
        update = functional.linear(values, self.down)
        return torch.addmm(result, update, self.up.T, alpha=UPDATE_SCALE)

    def train_in_int8(self) -> None:
        """The pretrained matrix takes inputs and gradients in 8 bits (Wortsman et al. 2023)."""
        inputs, outputs = self.weight.T.shape
        back = Int8Dense(
            self.weight.T, torch.zeros(inputs), torch.zeros(outputs), torch.ones(outputs)
        )
        self.products = (self.in_int8().forward, back.forward)

    def in_int8(self) -> "Int8Dense":
        return Int8Dense(self.weight, self.bias, self.centre, self.reach)

    def observe(self, values: Tensor) -> None:
        """Record how typical inputs [N, inputs] are spread, which `Int8Dense` needs."""
        self.centre.copy_(values.mean(0))
        self.reach.copy_((values - self.centre).abs().amax(0))

    def merge(self) -> None:
        """Add the update to the weights. Nothing can be trained afterwards."""
        if self.rank:
            self.weight = torch.addmm(self.weight, self.up, self.down, alpha=UPDATE_SCALE).detach()
            self.rank = 0


class Int8Dense(nn.Module):
    """Each row has its own scale and sums are exact, so no row depends on its batch.

    A few inputs dwarf the others; half of their size moves to the weights (Xiao et al. 2023).
    """

    def __init__(self, weight: Tensor, bias: Tensor, centre: Tensor, reach: Tensor) -> None:
        super().__init__()
        self.shrink = reach.clamp(min=float(reach.median()) + 1e-6).rsqrt()
        self.shift = -centre * self.shrink
        self.middle = torch.full_like(centre, 128.5)  # the half turns truncating into rounding
        self.bias = bias + weight @ centre
        weight = weight.contiguous() / self.shrink
        largest = weight.abs().amax(1)
        if not has_vnni():  # neighbouring products are summed in 16 bits, and must not overflow
            largest = largest.maximum((weight[:, :-1:2] + weight[:, 1::2]).abs().amax(1))
        self.steps = largest.clamp(min=1e-9) / 127
        whole = (weight / self.steps[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self.zeros = torch.zeros(len(whole), dtype=torch.long)

    def forward(self, values: Tensor) -> Tensor:
        values = torch.addcmul(self.shift, values, self.shrink)
        step = torch.maximum(values.amax(1, True), -values.amin(1, True)).clamp_(min=1e-30) / 127
        values = torch.addcdiv(self.middle, values, step, out=values)
        whole = values.short().byte()  # only these two conversions have vector code
        sums: Tensor = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, 128, self.packed, self.steps, self.zeros, None, 1.0, 0, torch.float32,
            "none", [], "",
        )  # fmt: skip
        return torch.addcmul(self.bias, sums, step, out=sums)
