"""A transformer for one language: feed-forward units that it hardly needs are removed."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from xlparse.encoder.splitter import PieceBatch
from xlparse.encoder.transformer import load_weights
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


def _assign(linear: nn.Linear, weight: Tensor, bias: Tensor) -> None:
    linear.weight, linear.bias = nn.Parameter(weight.cpu()), nn.Parameter(bias.cpu())


def _copy_attention(dense: Any, attention: Any) -> None:
    parts = attention.self.query, attention.self.key, attention.self.value
    for part in zip(parts, dense.attend.weight.chunk(3), dense.attend.bias.chunk(3), strict=True):
        _assign(*part)
    _assign(attention.output.dense, dense.gather.weight, dense.gather.bias)


def _narrow_in_passing(dense: Any, layer: Any, units: int) -> None:
    """The text comes twice: first as the whole encoder sees it, then as the narrowed one does.

    So each layer is fitted to what it will get, and also makes up for the errors below it.
    """
    residuals: list[Tensor] = []

    def fit(_: nn.Module, activations: tuple[Tensor], outputs: Tensor) -> Tensor:
        whole, narrowed = residuals.pop().chunk(2)
        inputs, changes = activations[0].chunk(2)[1], outputs.chunk(2)[0]
        kept, weight, bias = refit(dense.narrow.weight, inputs, whole + changes - narrowed, units)
        _assign(layer.intermediate.dense, dense.widen.weight[kept], dense.widen.bias[kept])
        _assign(layer.output.dense, weight, bias)
        return torch.cat([changes, torch.addmm(bias, inputs[:, kept], weight.T)])

    dense.widen.register_forward_pre_hook(lambda _, states: residuals.append(states[0]))
    dense.narrow.register_forward_hook(fit)


@torch.no_grad()
def save_narrowed(folder: Path, encoder: TunedEncoder, text: PieceBatch, units: int) -> None:
    """Write a Hugging Face model in float16. `encoder` has its updates merged, and is used up."""
    model = load_weights(encoder.settings.name, encoder.settings.layers)
    for ours, theirs in zip(encoder.layers, model.encoder.layer, strict=True):
        _copy_attention(ours.dense, theirs.attention)
        _narrow_in_passing(ours.dense, theirs, units)
    encoder(torch.from_numpy(text.ids).repeat(2), torch.from_numpy(text.lengths).repeat(2))
    model.config.intermediate_size = units
    model.half().save_pretrained(folder)
