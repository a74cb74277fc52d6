"""Training words per second on the target treebank, beside Stanza's parser on the same encoder.

Run after `dvc repro`. Both sides time whole epochs of updates, without loading or dev scoring.
"""

import time
from pathlib import Path
from statistics import median

from stanza.models import parser
from stanza.models.depparse.data import DataLoader
from stanza.utils.conll import CoNLL

from benchmarks.results import record
from pipeline.splits import split_files
from pipeline.stage import language
from pipeline.train import training_data
from xlparse.cli.params import params
from xlparse.encoder.cache import compute_features
from xlparse.encoder.transformer import Encoder
from xlparse.training.config import TrainSettings
from xlparse.training.loop import Trainer


def stanza_epoch() -> float:
    options = ["--bert_model", params("features.encoder", str), "--no_pretrain"]
    args = parser.parse_args([*options, "--shorthand", f"{language('target')}_bench"])
    args["word_cutoff"] = parser.utils.update_word_cutoff(None, args["word_cutoff"])
    document = CoNLL.conll2doc(input_file=str(split_files("target", "train")[0]))
    batches = DataLoader(document, args["batch_size"], args, None, evaluation=False)
    trainer = parser.GraphTrainer(
        args=args, vocab=batches.vocab, pretrain=None, device=args["device"]
    )
    trainer.update(batches[0], eval=False)  # warm-up, as the median gives our side
    start = time.perf_counter()
    for batch in batches:
        trainer.update(batch, eval=False)
    return time.perf_counter() - start


def main() -> None:
    settings = params("train", TrainSettings).model_copy(update={"schedule": "target_only"})
    data = training_data(Path("data/aligned.npz"))
    trainer, seconds = Trainer(data, settings), []
    for epoch in range(5):
        start = time.perf_counter()
        trainer.train_epoch(epoch)
        seconds.append(time.perf_counter() - start)
    encoder = Encoder.load(Path("data/features/target/encoder"))
    start = time.perf_counter()
    compute_features(encoder, data.target.sentences, data.target.language)
    caching, ours, peer = time.perf_counter() - start, median(seconds), stanza_epoch()
    words = sum(map(len, data.target.sentences))
    record(
        "train",
        {
            "ratio": peer / ours,
            "ratio_with_caching": peer / (ours + caching / settings.epochs),
            "words_per_second": words / ours,
            "peer_words_per_second": words / peer,
            "caching_seconds": caching,
        },
    )


if __name__ == "__main__":
    main()
