"""Narrow the transformer, on half of a release's training sentences and on Wikipedia's."""

from pipeline.stage import run
from studies.release.inputs import (
    LANGUAGE,
    narrowed_encoder,
    read_text,
    setting,
    treebank,
)
from xlparse.corpus.tokens import word_tokens
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers
from xlparse.encoder.narrowing import save_narrowed


def main(release: str) -> None:
    rules, whole = setting("narrowing"), TunedSettings(**setting("encoder"))
    sentences = [word_tokens(tree.forms)[0] for tree in read_trees(treebank(release, "train"))[::2]]
    sentences += read_text(release, 1)[: rules["sentences"]]
    text = LowerLayers(whole, LANGUAGE).splitter.batch(sentences)
    save_narrowed(narrowed_encoder(release), whole, text, rules["units"])


if __name__ == "__main__":
    run(main)
