"""`best` on given words, beside Stanza's parser on XLM-R base, with the same threads.

Stanza's network is untrained, so its tree search, which random scores would slow, is left out.
"""

import gc
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from timeit import timeit
from unittest.mock import patch

from stanza.models import parser
from stanza.models.depparse.data import DataLoader
from stanza.utils.conll import CoNLL

import xlparse
from benchmarks.results import record
from benchmarks.texts import news

SENTENCES = 300
BATCH_WORDS = 1000
ROUNDS = 5


def stanza_job(conllu: str) -> Callable[[], object]:
    options = ["--bert_model", "FacebookAI/xlm-roberta-base", "--no_pretrain"]
    args = parser.parse_args([*options, "--shorthand", "vi_bench"])
    args["word_cutoff"] = parser.utils.update_word_cutoff(None, args["word_cutoff"])
    document = CoNLL.conll2doc(input_str=conllu)
    vocabulary = DataLoader(document, BATCH_WORDS, args, None).vocab
    trainer = parser.GraphTrainer(args=args, vocab=vocabulary, pretrain=None, device=args["device"])
    batches = DataLoader(
        document, BATCH_WORDS, args, None, vocabulary, evaluation=True, sort_during_eval=True
    )
    trainer.predict(batches[0])
    return lambda: [trainer.predict(batch) for batch in batches]


@patch("stanza.models.depparse.model.chuliu_edmonds_one_root", lambda scores: scores.argmax(1))
def main(folder: str = "models/best-r2_12-1") -> None:
    trees = xlparse.load().parse(news()[:SENTENCES])
    sentences, best = [tree.forms for tree in trees], xlparse.load(folder)
    best.parse(sentences[:20])
    jobs = partial(best.parse, sentences), stanza_job("".join(tree.to_conllu() for tree in trees))
    rounds = [[timeit(job, gc.enable, number=1) for job in jobs] for _ in range(ROUNDS)]
    own, other = map(median, zip(*rounds, strict=True))
    words, ratios = sum(map(len, trees)), [theirs / ours for ours, theirs in rounds]
    record(
        f"parse_{Path(folder).name.partition('-')[0]}",
        {
            "ratio": other / own,
            "lowest_ratio": min(ratios),
            "highest_ratio": max(ratios),
            "words_per_second": words / own,
            "peer_words_per_second": words / other,
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
