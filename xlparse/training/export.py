"""A model with a recurrent encoder, traced into ONNX graphs with 16-bit weights."""

import io
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from xlparse.parser.batch import Collator
from xlparse.parser.network import Network
from xlparse.parser.prediction import analyse
from xlparse.parser.reading import Reading
from xlparse.parser.record import Record

FREE_AXES = {"mask": [0, 1], "characters": [0, 1]}
"""Other inputs vary in their first axis only."""


class _Step(nn.Module):
    def __init__(self, network: Network, step: str, names: list[str]) -> None:
        super().__init__()
        self.network, self.step, self.names = network, step, names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(getattr(self.network, self.step)(**dict(zip(self.names, inputs, strict=True))))


def _halve(graph: onnx.GraphProto) -> None:
    """Store weights in 16 bits. The runtime widens them once, on loading."""
    for weight in graph.initializer:
        if weight.data_type == onnx.TensorProto.FLOAT and np.prod(weight.dims) > 1000:
            name, values = weight.name, onnx.numpy_helper.to_array(weight).astype(np.float16)
            weight.CopyFrom(onnx.numpy_helper.from_array(values, f"{name}.half"))
            widen = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)


class _Tracer:
    """An engine that writes each step that it runs to a file."""

    def __init__(self, network: Network, folder: Path) -> None:
        self.network, self.folder = network, folder

    def run(self, step: str, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        traced, names = io.BytesIO(), list(inputs)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                _Step(self.network, step, names).eval(),
                tuple(map(self.network.tensor, inputs.values())),
                traced,  # type: ignore[arg-type]
                input_names=names,
                dynamic_axes={name: FREE_AXES.get(name, [0]) for name in names},
                dynamo=False,  # the newer exporter fixes an LSTM's length
            )
        model = onnx.load_from_string(traced.getvalue())
        _halve(model.graph)
        onnx.save(model, self.folder / f"{step}.onnx")
        return self.network.run(step, **inputs)


def export_model(folder: Path, network: Network, record: Record) -> None:
    assert network.reader
    folder.mkdir(parents=True, exist_ok=True)
    tracer, sample = _Tracer(network.cpu(), folder), [["a", "b c", "d"], ["e", "f"]]
    features = Reading(tracer, network.reader.splitter).encode(sample)
    analyse(tracer, Collator(record.vocabulary, record.vocabulary.language), sample, features)
    network.reader.splitter.save(folder)
    record.model_copy(update={"runtime": "onnx"}).save(folder)
