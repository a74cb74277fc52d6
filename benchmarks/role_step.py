"""A training step with generated weights, over one of the plain BiLSTM, on the same batches."""

import time
from statistics import median

import numpy as np

from benchmarks.results import record
from xlparse.corpus.treebank import Sentence
from xlparse.srl.config import RoleNetworkSettings, RoleSettings
from xlparse.srl.prediction import RoleCorpus
from xlparse.srl.propositions import Labelled, Proposition
from xlparse.srl.training import role_trainer

ROUNDS, WORDS, ROLES = 5, 20, 30
SIZES = {
    "default": RoleSettings(),
    # The released configuration of Fei et al.: 100 predicates a batch.
    "paper": RoleSettings(
        batch_words=34 * WORDS,
        network=RoleNetworkSettings(lstm_layers=1, lstm_width=650, language_width=16),
    ),
}


def corpus(language: str, size: int) -> RoleCorpus:
    """Made-up sentences of three predicates each."""
    sentence = Sentence.from_words(["a"] * WORDS).annotated("X" * WORDS, [-1] * WORDS, "_" * WORDS)
    sentences = [
        Labelled(sentence, [Proposition(w, "a.01", {0: f"A{n % ROLES}"}) for w in (3, 9, 15)])
        for n in range(size)
    ]
    features = np.random.default_rng(0).normal(size=(size, WORDS, 1, 768)).astype(np.float16)
    return RoleCorpus(language, sentences, list(features))


def main() -> None:
    figures: dict[str, float] = {}
    for name, settings in SIZES.items():
        corpora = [corpus(code, 150 if name == "default" else 34) for code in ("en", "de")]
        network = settings.network.model_copy(update={"language_width": 0})
        both = settings, settings.model_copy(update={"network": network})
        trainers, seconds = [role_trainer(corpora, corpora, chosen) for chosen in both], []
        for epoch in range(ROUNDS):
            for trainer in trainers:
                start = time.perf_counter()
                trainer.train_epoch(epoch)
                seconds.append((time.perf_counter() - start) / len(trainer.plan[epoch]))
        generated, plain = median(seconds[::2]), median(seconds[1::2])
        figures |= {f"{name}_cost": generated / plain, f"{name}_milliseconds": 1000 * generated}
    record("role_step", figures)


if __name__ == "__main__":
    main()
