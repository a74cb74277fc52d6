"""Train a small parser on PUD, which no test set shares a sentence with, and tag one translation."""

import numpy as np

from pipeline.stage import run
from studies.runs import combine
from studies.srl.corpora import features_of, sentences_of
from studies.srl.inputs import WORK, setting
from xlparse.alignment.vectors import Vectors
from xlparse.evaluation.scores import score
from xlparse.parser.batch import Collator
from xlparse.parser.prediction import tag_chances
from xlparse.training.checking import predict
from xlparse.training.data import Corpus, TrainingData
from xlparse.training.loop import Trainer

HELD_OUT = 50


def main(language: str) -> None:
    trees, features = sentences_of(language, "pud"), features_of("xlmr", language, "pud")
    dev, train = (
        Corpus(language, trees[part], features[part])
        for part in (slice(HELD_OUT), slice(HELD_OUT, None))
    )
    data = TrainingData(train, train, dev, [], Vectors.empty().matrix)
    network = Trainer(data, combine(setting("tagger"))).run()
    forms = [sentence.forms for sentence in sentences_of(language, "translated")]
    collate = Collator(network.vocabulary, language)
    chances = tag_chances(network, collate, forms, features_of("xlmr", language, "translated"))
    (WORK / "tags").mkdir(exist_ok=True)
    np.savez(
        WORK / f"tags/{language}.npz",
        chances=np.concatenate(chances),
        tags=network.vocabulary.tags,
        upos=score(dev.sentences, predict(network, dev))["upos"],
    )


if __name__ == "__main__":
    run(main)
