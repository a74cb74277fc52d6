"""`best` on given words, beside Stanza's parser on XLM-R base, with the same threads.

Stanza's network is untrained, so its tree search, which random scores would slow, is left out.
"""

import sys
import time
from pathlib import Path
from unittest.mock import patch

from stanza.models import parser
from stanza.models.depparse.data import DataLoader
from stanza.utils.conll import CoNLL

import xlparse
from benchmarks.results import record
from benchmarks.texts import news

SENTENCES = 300
BATCH_WORDS = 1000


def stanza_seconds(conllu: str) -> float:
    options = ["--bert_model", "FacebookAI/xlm-roberta-base", "--no_pretrain"]
    args = parser.parse_args([*options, "--shorthand", "vi_bench"])
    args["word_cutoff"] = parser.utils.update_word_cutoff(None, args["word_cutoff"])
    document = CoNLL.conll2doc(input_str=conllu)
    vocabulary = DataLoader(document, BATCH_WORDS, args, None).vocab
    trainer = parser.GraphTrainer(args=args, vocab=vocabulary, pretrain=None, device=args["device"])
    batches = DataLoader(
        document, BATCH_WORDS, args, None, vocabulary, evaluation=True, sort_during_eval=True
    )
    with patch("stanza.models.depparse.model.chuliu_edmonds_one_root", lambda s: s.argmax(1)):
        trainer.predict(batches[0])
        start = time.perf_counter()
        for batch in batches:
            trainer.predict(batch)
    return time.perf_counter() - start


def main(folder: str = "models/best-r2_12-1") -> None:
    trees = xlparse.load().parse(news()[:SENTENCES])
    sentences, best = [tree.forms for tree in trees], xlparse.load(folder)
    best.parse(sentences[:20])
    start = time.perf_counter()
    best.parse(sentences)
    own = time.perf_counter() - start
    other, words = stanza_seconds("".join(tree.to_conllu() for tree in trees)), sum(map(len, trees))
    record(
        f"parse_{Path(folder).name.partition('-')[0]}",
        {
            "ratio": other / own,
            "words_per_second": words / own,
            "peer_words_per_second": words / other,
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
