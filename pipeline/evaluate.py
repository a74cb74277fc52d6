"""Parse dev and test with the saved model, and score the trees."""

from pathlib import Path

from pipeline.splits import load_split
from pipeline.stage import run
from xlparse.corpus.treebank import write_sentences
from xlparse.evaluation.scores import score
from xlparse.files import write_json
from xlparse.parser.folder import load_network
from xlparse.parser.record import Record
from xlparse.training.checking import predict


def main() -> None:
    network, scores = load_network(Path("model"), Record.load(Path("model"))), {}
    for split in ("dev", "test"):
        corpus = load_split("target", split)
        trees = predict(network, corpus)
        write_sentences(Path(f"data/parsed/{split}.conllu"), trees)
        scores[split] = score(corpus.sentences, trees)
    write_json(Path("metrics/parser.json"), scores)


if __name__ == "__main__":
    run(main)
