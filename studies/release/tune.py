"""Fine-tune the transformer by one recipe."""

from dataclasses import replace
from pathlib import Path

from pipeline.stage import run
from studies.release.fitting import fit
from studies.release.inputs import LANGUAGE, WORK, cache_file, read_shards, setting, trees_of
from studies.runs import combine
from xlparse.alignment.vectors import Vectors
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers
from xlparse.parser.folder import describe, save_model
from xlparse.training.data import Corpus, TrainingData


def main(release: str, recipe: str, seed: str) -> None:
    changes, encoder = setting(f"recipes.{recipe}"), setting("encoder")
    source = changes.pop("source", None)
    settings = combine({"network": {"encoder": encoder}, "seed": seed}, setting("common"), changes)
    files: list[Path] = []

    def corpus(part: str) -> Corpus:
        path, language = trees_of(release, part)
        files.extend([path, cache_file(release, part)])
        trees, layers = read_trees(path), LowerLayers(TunedSettings(**encoder), language)
        return Corpus(language, trees, layers.read(files[-1], trees))

    target, dev, vectors = corpus("train"), corpus("dev"), Vectors.empty()
    other = corpus(source) if source else target
    if source == "chinese":
        files.append(Path("data/aligned.npz"))
        vectors = Vectors.load(files[-1])
    elif source == "taught":
        other = replace(other, lessons=read_shards(release, [0])[1])
    tokenizer = LowerLayers(TunedSettings(**encoder), LANGUAGE).splitter.tokenizer
    data = TrainingData(other, target, dev, vectors.words, vectors.matrix, tokenizer)
    network = fit(name := f"{release}-{recipe}-{seed}", data, settings, files)
    save_model(WORK / "tuned" / name, network, describe(network))


if __name__ == "__main__":
    run(main)
