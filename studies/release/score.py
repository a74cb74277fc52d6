"""Score a saved model as users run it: on gold words, and on the sentences' text in one line."""

from pathlib import Path

import xlparse
from pipeline.stage import run
from studies.release.inputs import STUDY, treebank
from xlparse.corpus.treebank import Sentence, read_trees
from xlparse.evaluation.confidence import calibration_error, correct_words
from xlparse.evaluation.scores import score
from xlparse.files import write_json


def letters(sentence: Sentence) -> str:
    return "".join("".join(sentence.forms).lower().split())


def main(folder: str, release: str) -> None:
    parser, gold = xlparse.load(folder), read_trees(treebank(release, "test"))
    trees = list(parser.annotate(gold))
    result = score(gold, trees)
    del result["words"]
    confidences = [chance for tree in trees for chance in tree.confidences]
    result["calibration_error"] = round(
        calibration_error(confidences, correct_words(gold, trees)), 4
    )
    raw = score(gold, parser.parse(" ".join(sentence.text for sentence in gold)))
    result |= {f"raw_{measure}": raw[measure] for measure in ("las", "uas", "words")}
    if release == "r2_12":
        # The network's defaults were chosen on r2.10's dev, which holds the other test sentences.
        seen = set(map(letters, read_trees(treebank("r2_10", "dev"))))
        unseen = [n for n, sentence in enumerate(gold) if letters(sentence) not in seen]
        result["unseen_sentences"] = len(unseen)
        result["unseen_las"] = score([gold[n] for n in unseen], [trees[n] for n in unseen])["las"]
    write_json(STUDY / f"scores/{Path(folder).name}.json", result)


if __name__ == "__main__":
    run(main)
