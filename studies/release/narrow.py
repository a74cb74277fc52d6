"""Narrow the chosen recipe's network, on half of the training sentences and on Wikipedia's."""

import xlparse
from pipeline.stage import run
from studies.keeping import write_run
from studies.release.inputs import STUDY, WORK, read_text, setting, treebank
from xlparse.corpus.tokens import word_tokens
from xlparse.corpus.treebank import read_trees
from xlparse.evaluation.scores import score
from xlparse.training.narrowing import narrow_model


def main(release: str) -> None:
    rules, name = setting("narrowing"), f"{release}-narrowed-1"
    train, dev = (read_trees(treebank(release, split)) for split in ("train", "dev"))
    sentences = [word_tokens(tree.forms)[0] for tree in train[::2]]
    sentences += read_text(release, 1)[: rules["sentences"]]
    tuned = WORK / f"tuned/{release}-{setting('best')[release]}-1"
    narrow_model(tuned, WORK / "tuned" / name, sorted(sentences, key=len), rules["units"])
    result = score(dev, list(xlparse.load(WORK / "tuned" / name).annotate(dev)))
    write_run(STUDY, name, {f"dev_{measure}": result[measure] for measure in ("las", "uas")})


if __name__ == "__main__":
    run(main)
