"""What training any of the study's models takes."""

import time
from functools import reduce
from pathlib import Path
from typing import Any

import torch

from pipeline.checkpoints import checkpoint_path
from studies.release.inputs import STUDY
from xlparse.cli.params import check
from xlparse.files import write_json
from xlparse.parser.network import Network
from xlparse.training.config import TrainSettings
from xlparse.training.data import TrainingData
from xlparse.training.loop import Trainer


def _merged(values: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    nested = {k: _merged(values.get(k, {}), v) for k, v in changes.items() if isinstance(v, dict)}
    return values | changes | nested


def combine(*layers: dict[str, Any]) -> TrainSettings:
    return check(reduce(_merged, layers), TrainSettings, "train")


def fit(name: str, data: TrainingData, settings: TrainSettings, files: list[Path]) -> Network:
    """Train, resuming if the same run on the same `files` was cut off, and record the dev scores."""
    start, checkpoint = time.perf_counter(), checkpoint_path(settings.model_dump_json(), files)
    trainer = Trainer(data, settings)
    network = trainer.run(checkpoint)
    best = max(trainer.curves, key=lambda row: row.get("dev_las", 0))
    device = torch.cuda.get_device_name() if network.device.type == "cuda" else "CPU"
    record = {key: best[key] for key in ("dev_las", "dev_uas", "epoch")}
    minutes = round((time.perf_counter() - start) / 60, 1)
    write_json(STUDY / f"runs/{name}.json", record | {"minutes": minutes, "device": device})
    checkpoint.unlink(missing_ok=True)
    return network
