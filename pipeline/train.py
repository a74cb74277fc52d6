"""Train the parser, and resume if the same training was interrupted."""

import hashlib
import sys
from pathlib import Path

from pipeline.splits import load_split, split_files
from pipeline.stage import run
from xlparse.alignment.vectors import Vectors
from xlparse.cli.params import params, read_params
from xlparse.files import write_json
from xlparse.parser.folder import save_model
from xlparse.training.config import TrainSettings
from xlparse.training.loop import Trainer
from xlparse.training.objective import TrainingData

SPLITS = (("source", "train"), ("target", "train"), ("target", "dev"))


def checkpoint_path(settings: TrainSettings, aligned: Path | None) -> Path:
    """Named by the settings, the data and the library code in use, so a stale one is never found."""
    code = [
        Path(m.__file__ or "")
        for name, m in sorted(sys.modules.items())
        if name.startswith("xlparse.")
    ]
    digest = hashlib.sha256(f"{settings.model_dump_json()} {read_params('languages')}".encode())
    data = [path for split in SPLITS for path in split_files(*split)]
    for path in filter(None, [aligned, *data, *code]):
        with path.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return Path(f".partial/checkpoints/{digest.hexdigest()[:20]}.pt")


def training_data(aligned: Path | None) -> TrainingData:
    source, target, dev = (load_split(*split) for split in SPLITS)
    vectors = Vectors.load(aligned) if aligned else Vectors.empty()
    return TrainingData(source, target, dev, vectors.words, vectors.matrix)


def main() -> None:
    settings, aligned = params("train", TrainSettings), Path("data/aligned.npz")
    checkpoint = checkpoint_path(settings, aligned)
    trainer = Trainer(training_data(aligned), settings)
    save_model(Path("model"), trainer.run(checkpoint), Path("data/features/target/encoder"))
    write_json(Path("metrics/curves.json"), trainer.curves)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    run(main)
