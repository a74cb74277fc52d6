"""A transformer for one language: feed-forward units that it hardly needs are removed."""

from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from xlparse.encoder.config import TunedSettings
from xlparse.encoder.devices import pick_device
from xlparse.encoder.splitter import PieceBatch
from xlparse.encoder.transformer import load_outline, load_weights
from xlparse.encoder.tuned import TunedEncoder

RIDGE = 0.02


def refit(weight: Tensor, inputs: Tensor, outputs: Tensor, units: int) -> tuple[Tensor, ...]:
    """The inputs of a linear layer that move its outputs most, and a weight and bias for them alone.

    They stand in for the others by least squares, drawn towards their old weights.
    """
    kept = (inputs.var(0) * weight.square().sum(0)).topk(units).indices.sort().values
    inputs = inputs[:, kept]
    inputs -= (centre := inputs.mean(0))
    moments = inputs.T @ inputs
    ridge = RIDGE * moments.diag() + 1e-6
    wanted = inputs.T @ outputs + ridge[:, None] * weight[:, kept].T
    weight = torch.linalg.solve(moments + ridge.diag(), wanted).T.contiguous()
    return kept, weight, outputs.mean(0) - weight @ centre


def _narrow(layer: Any, units: int, dense: Any, inputs: tuple[Tensor], outputs: Tensor) -> Tensor:
    """Narrow a pretrained layer. Its new outputs go on, so the next is fitted to what it will get."""
    kept, weight, bias = refit(dense.weight, inputs[0], outputs, units)
    widen, narrow, rows = layer.intermediate.dense, layer.output.dense, kept.cpu()
    widen.weight, widen.bias = nn.Parameter(widen.weight[rows]), nn.Parameter(widen.bias[rows])
    narrow.weight, narrow.bias = nn.Parameter(weight.cpu()), nn.Parameter(bias.cpu())
    return torch.addmm(bias, inputs[0][:, kept], weight.T)


@torch.no_grad()
def save_narrowed(folder: Path, settings: TunedSettings, text: PieceBatch, units: int) -> None:
    """Write a Hugging Face model in float16, whose layers keep `units` units each."""
    encoder = TunedEncoder(settings).to(pick_device()).eval()
    model = load_weights(settings.name, settings.layers)
    for n, layer in enumerate(model.encoder.layer):
        dense = encoder.get_submodule(f"layers.{n}.dense.narrow")
        dense.register_forward_hook(partial(_narrow, layer, units))
    encoder(torch.from_numpy(text.ids), torch.from_numpy(text.lengths))
    model.config.intermediate_size = units
    model.half().save_pretrained(folder)
    load_outline(settings.name)[0].save_pretrained(folder)
