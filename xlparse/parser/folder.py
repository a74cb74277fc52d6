"""A model folder: `model.json`, `weights.safetensors` and `encoder/`. No pickle."""

import shutil
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from xlparse.encoder.batching import pick_device
from xlparse.errors import InputError
from xlparse.files import read_json, write_json
from xlparse.parser.config import NetworkSettings, Vocabulary
from xlparse.parser.network import Network

FORMAT = 1


def save_model(folder: Path, network: Network, encoder: Path) -> None:
    """`encoder` is a folder from `Encoder.save`. `model.json` comes last, and marks a whole model."""
    shutil.copytree(encoder, folder / "encoder", dirs_exist_ok=True)
    save_file(network.state_dict(), folder / "weights.safetensors")
    write_json(
        folder / "model.json",
        {
            "format": FORMAT,
            "features": network.features,
            "aligned_width": network.aligned_width,
            "settings": network.settings.model_dump(),
            "vocabulary": network.vocabulary.model_dump(),
        },
    )


def load_network(folder: Path) -> Network:
    try:
        record = read_json(folder / "model.json")
        if record["format"] > FORMAT:
            raise InputError(
                f"{folder}: the model has format {record['format']}, "
                f"but this xlparse reads up to {FORMAT}; upgrade xlparse"
            )
        network = Network(
            NetworkSettings(**record["settings"]),
            Vocabulary(**record["vocabulary"]),
            tuple(record["features"]),
            record["aligned_width"],
        )
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError(
            f"{folder}: not an xlparse model: model.json is missing or damaged"
        ) from None
    try:
        network.load_state_dict(load_file(folder / "weights.safetensors"))
    except (OSError, SafetensorError, RuntimeError):
        raise InputError(
            f"{folder}: weights.safetensors is missing, cut short or another model's"
        ) from None
    return network.to(pick_device()).eval()
