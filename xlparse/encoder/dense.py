"""A pretrained linear layer: frozen, with a low-rank update (Hu et al. 2022), or in 8 bits."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from xlparse.encoder.devices import largest_int8_weight

UPDATE_SCALE = 2.0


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
        if rank:
            self.down = nn.Parameter(torch.empty(rank, inputs).uniform_(-1, 1) * inputs**-0.5)
            self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("reach", torch.ones(inputs))

    def forward(self, values: Tensor) -> Tensor:
        result = functional.linear(values, self.weight, self.bias)
        if not self.rank:
            return result
        return result + functional.linear(
            functional.linear(values, self.down) * UPDATE_SCALE, self.up
        )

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

    def __init__(self, dense: Dense) -> None:
        super().__init__()
        self.shrink = dense.reach.clamp(min=float(dense.reach.median()) + 1e-6).rsqrt()
        self.shift = -dense.centre * self.shrink
        self.bias = dense.bias + dense.weight @ dense.centre
        weight = dense.weight / self.shrink
        self.steps = weight.abs().amax(1).clamp(min=1e-9) / largest_int8_weight()
        whole = (weight / self.steps[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self.zeros = torch.zeros(len(whole), dtype=torch.long)

    def forward(self, values: Tensor) -> Tensor:
        values = torch.addcmul(self.shift, values, self.shrink)
        step = torch.maximum(values.amax(1, True), -values.amin(1, True)).clamp_(min=1e-9) / 127
        whole = values.div_(step).add_(128.5).to(torch.uint8)
        sums: Tensor = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, 128, self.packed, self.steps, self.zeros, None, 1.0, 0, torch.float32,
            "none", [], "",
        )  # fmt: skip
        return torch.addcmul(self.bias, sums, step, out=sums)
