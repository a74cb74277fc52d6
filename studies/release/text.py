"""Choose the Wikipedia sentences that the teacher parses."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import log
from pathlib import Path

import numpy as np

from pipeline.stage import run
from studies.release.inputs import WORK, setting, treebank
from xlparse.alignment.embedding import read_paragraphs
from xlparse.corpus.running_text import possible_ends
from xlparse.corpus.spelling import nfc
from xlparse.corpus.tokens import split_tokens, word_tokens
from xlparse.corpus.treebank import read_trees
from xlparse.files import write_json, write_text


def sentences(path: Path) -> Iterator[str]:
    """Cut where a capital follows a stop. Tokens are joined by single spaces."""
    for paragraph in read_paragraphs(path):
        tokens, gaps = split_tokens(nfc(paragraph))
        ends = [
            n for n, _ in possible_ends(tokens, gaps) if n < len(tokens) and tokens[n][0].isupper()
        ]
        yield from (" ".join(tokens[a:b]) for a, b in pairwise([0, *ends, len(tokens)]))


def main(release: str) -> None:
    rules, folder = setting("text"), WORK / "text" / release
    paths = sorted(Path("data/raw/vietnamese_text").iterdir())
    found = list(dict.fromkeys(text for path in paths for text in sentences(path)))
    counts = Counter(token for text in found for token in text.split())
    write_json(folder / "tokens.json", dict(counts.most_common()))

    # Moore and Lewis (2010) with unigrams; the noise lets in some sentences of every kind.
    trees = read_trees(treebank(release, "train"))
    wanted = Counter(token for tree in trees for token in word_tokens(tree.forms)[0])
    ratio = counts.total() / wanted.total()
    gain = {
        token: log(0.8 * ratio * wanted[token] / count + 0.2) for token, count in counts.items()
    }
    shortest, longest = rules["tokens"]
    found = [text for text in found if shortest <= text.count(" ") + 1 <= longest]
    sizes = np.array([text.count(" ") + 1 for text in found])
    scores = np.array([sum(map(gain.__getitem__, text.split())) for text in found]) / sizes
    order = np.argsort(-scores + np.random.default_rng(0).laplace(0, rules["noise"], len(found)))
    shards = sizes[order].cumsum() // rules["shard_tokens"][release]
    for shard in range(rules["shards"]):
        write_text(folder / f"{shard}.txt", (found[n] + "\n" for n in order[shards == shard]))


if __name__ == "__main__":
    run(main)
