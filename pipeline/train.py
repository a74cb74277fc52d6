"""Train the parser, and resume if the same training was interrupted."""

import shutil
from pathlib import Path

from pipeline.checkpoints import checkpoint_path
from pipeline.splits import load_split, split_files
from pipeline.stage import run
from xlparse.alignment.vectors import Vectors
from xlparse.cli.params import params, read_params
from xlparse.errors import InputError
from xlparse.files import write_json
from xlparse.parser.folder import save_model
from xlparse.training.config import TrainSettings
from xlparse.training.data import TrainingData, joined
from xlparse.training.finishing import finish
from xlparse.training.loop import Trainer


def splits() -> list[tuple[str, str]]:
    """Train and dev of the target, then whatever source trees there are."""
    extra = [("extra", "train")] if split_files("extra", "train")[0].exists() else []
    return [("target", "train"), ("target", "dev"), ("source", "train"), *extra]


def checkpoint_for(settings: TrainSettings, aligned: Path | None) -> Path:
    data = [path for split in splits() for path in split_files(*split)]
    key = f"{settings.model_dump_json()} {read_params('languages')}"
    return checkpoint_path(key, filter(None, [aligned, *data]))


def training_data(aligned: Path | None) -> TrainingData:
    target, dev, *sources = (load_split(*split) for split in splits())
    vectors = Vectors.load(aligned) if aligned else Vectors.empty()
    return TrainingData(joined(sources), target, dev, vectors.words, vectors.matrix)


def main() -> None:
    settings, aligned = params("train", TrainSettings), Path("data/aligned.npz")
    if settings.network.encoder:
        raise InputError(
            "params.yaml: train.network.encoder: only studies/release trains an encoder"
        )
    checkpoint, data = checkpoint_for(settings, aligned), training_data(aligned)
    trainer = Trainer(data, settings)
    network = trainer.run(checkpoint)
    shutil.copytree("data/features/target/encoder", "model/encoder", dirs_exist_ok=True)
    save_model(Path("model"), network, finish(network, data.dev))
    write_json(Path("metrics/curves.json"), trainer.curves)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    run(main)
