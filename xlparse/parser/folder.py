"""A network in a model folder. No pickle."""

import shutil
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch.nn import Module

from xlparse.encoder.config import TunedSettings
from xlparse.encoder.devices import pick_device
from xlparse.encoder.splitter import Splitter
from xlparse.encoder.tuned import TunedEncoder
from xlparse.errors import InputError
from xlparse.files import write_bytes
from xlparse.parser.network import Network
from xlparse.parser.reader import Reader
from xlparse.parser.record import Record


def _tuned(network: Network) -> TunedEncoder | None:
    encoder = network.reader and network.reader.encoder
    return encoder if isinstance(encoder, TunedEncoder) else None


def describe(network: Network) -> Record:
    return Record(
        features=network.features,
        aligned_width=network.aligned_width,
        settings=network.settings,
        fingerprint=tuned.fingerprint if (tuned := _tuned(network)) else "",
        vocabulary=network.vocabulary,
    )


def save_weights(folder: Path, network: Module) -> None:
    write_bytes(folder / "weights.safetensors", save(network.state_dict()))


def restore_weights(folder: Path, network: Module) -> None:
    try:
        network.load_state_dict(load_file(folder / "weights.safetensors"))
    except (OSError, SafetensorError, RuntimeError):
        raise InputError(
            f"{folder}: weights.safetensors is missing, cut short or another model's"
        ) from None
    network.to(pick_device()).eval()


def save_model(folder: Path, network: Network, record: Record) -> None:
    """A network without an encoder of its own also needs `Encoder.save` into `folder/encoder`."""
    folder.mkdir(parents=True, exist_ok=True)
    save_weights(folder, network)
    if network.reader:
        network.reader.splitter.save(folder)
    if (tuned := _tuned(network)) and Path(tuned.settings.name).is_dir():
        shutil.copytree(
            tuned.settings.name,
            folder / "encoder",
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
    record.save(folder)


def load_network(folder: Path, record: Record, int8: bool = True) -> Network:
    """Ready to parse, and not to train. `int8` is used on processors that have it."""
    reader, encoder = None, record.settings.encoder
    if isinstance(encoder, TunedSettings) and (folder / "encoder").is_dir():
        encoder = encoder.model_copy(update={"name": str(folder / "encoder")})
    if encoder:
        reader = Reader(encoder, Splitter.load(folder, record.vocabulary.language))
    network = Network(
        record.settings, record.vocabulary, record.features, record.aligned_width, reader
    )
    restore_weights(folder, network)
    if tuned := _tuned(network):
        if tuned.fingerprint != record.fingerprint:
            raise InputError(f"{folder}: {tuned.settings.name} has other weights than in training")
        tuned.finish(int8)
    return network
