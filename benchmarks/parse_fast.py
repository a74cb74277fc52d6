"""The packaged model on one thread, from raw text to CoNLL-U, beside UDPipe 1.

UDPipe has its default networks, trained on VTB r2.12 for fewer passes than usual.
An argument names the job, for a run under an emulator or with processor features masked.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from ufal import udpipe

import xlparse
from benchmarks.results import measure, record
from benchmarks.texts import news
from xlparse.files import write_text

WORK = Path("build/benchmarks")
PEER = WORK / "vtb.udpipe"
ROUNDS = 3


def train_peer() -> None:
    reader, trees = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(Path("data/raw/vtb_2_12/vi_vtb-ud-train.conllu").read_text("utf-8"))
    while reader.nextSentence(tree := udpipe.Sentence()):
        trees.append(tree)
    options = "epochs=20", "iterations=3", "iterations=2"  # tokenizer, tagger, parser
    PEER.write_bytes(
        udpipe.Trainer.train("morphodita_parsito", trees, udpipe.Sentences(), *options)
    )


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def main(job: str = "parse_fast") -> None:
    text = " ".join(lines := news())
    for name, parts in (("one", lines[:1]), ("all", [text]), ("tenfold", [text + " "] * 10)):
        write_text(WORK / f"{name}.txt", parts)
    if not PEER.exists():
        train_peer()
    model = udpipe.Model.load(str(PEER))
    peer = udpipe.Pipeline(
        model, "tokenize", udpipe.Pipeline.DEFAULT, udpipe.Pipeline.DEFAULT, "conllu"
    )

    def ours() -> float:
        parser = xlparse.load(threads=1)  # anew, so that it remembers no word
        return timed(lambda: "".join(tree.to_conllu() for tree in parser.parse(text)))

    rounds = [(ours(), timed(lambda: peer.process(text))) for _ in range(ROUNDS)]
    own, other = map(median, zip(*rounds, strict=True))
    words = sum(map(len, xlparse.load().parse(text)))
    figures = {
        "ratio": other / own,
        "words_per_second": words / own,
        "peer_words_per_second": words / other,
    }
    for name in ("one", "all", "tenfold") if job == "parse_fast" else ():
        command = ["xlparse", "parse", str(WORK / f"{name}.txt"), "--threads", "1"]
        seconds, megabytes = map(
            median,
            zip(
                *(measure(command) for _ in range(1 if name == "tenfold" else ROUNDS)), strict=True
            ),
        )
        figures |= {f"command_{name}_seconds": seconds, f"command_{name}_mb": megabytes}
    record(job, figures | {"words": words})


if __name__ == "__main__":
    main(*sys.argv[1:])
