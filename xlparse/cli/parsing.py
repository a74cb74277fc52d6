"""`xlparse parse`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from tqdm import tqdm

from xlparse.corpus.treebank import MISC, Sentence, parse_sentences
from xlparse.errors import InputError
from xlparse.evaluation.drawing import draw_tree, figure, page
from xlparse.files import DAMAGED, write_output
from xlparse.parser.api import Parser
from xlparse.parser.prediction import Tree
from xlparse.streams import Lines, read_blocks

KEYS = ("id", "form", "upos", "head", "deprel", "confidence", "misc")
PROGRESS_SECONDS = 2


def _json_line(tree: Tree) -> str:
    misc = [row[MISC] for row in tree.words]
    columns = zip(
        tree.forms, tree.tags, tree.heads, tree.labels, tree.confidences, misc, strict=True
    )
    words = [dict(zip(KEYS, (n, *cells), strict=True)) for n, cells in enumerate(columns, 1)]
    return json.dumps({"comments": tree.comments, "words": words}, ensure_ascii=False) + "\n"


def _with_confidence(tree: Tree) -> Tree:
    for row, chance in zip(tree.words, tree.confidences, strict=True):
        kept = [n for n in row[MISC].split("|") if n != "_" and not n.startswith("Confidence=")]
        row[MISC] = "|".join([f"Confidence={chance:.3f}", *kept])
    return tree


def _render(trees: Iterable[Tree], layout: str) -> Iterator[str]:
    if layout == "html":
        return page("Trees", (figure(" ".join(tree.forms), draw_tree(tree)) for tree in trees))
    return map(_json_line, trees) if layout == "json" else map(Sentence.to_conllu, trees)


def _open(file: Path | None) -> Any:
    if file is None:
        return nullcontext(sys.stdin.buffer)
    if file.suffix not in (".gz", ".bz2", ".xz"):
        return file.open("rb")
    import smart_open  # takes a third of a second

    return smart_open.open(file.absolute(), "rb")


def _blocks(file: Path | None, name: object) -> Iterator[str]:
    try:
        with _open(file) as stream:
            yield from read_blocks(stream, name)
    except DAMAGED as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from None


def _flushing(blocks: Iterable[str]) -> Iterator[str]:
    """What is parsed goes out before more input is waited for."""
    for block in blocks:
        yield block
        sys.stdout.flush()


def _annotate(parser: Parser, lines: Lines, name: object) -> Iterator[Tree]:
    arrived = []
    for sentence in parse_sentences(lines, name):
        arrived.append(sentence)
        if lines.drained:
            yield from parser.annotate(arrived)
            arrived = []
    yield from parser.annotate(arrived)


def parse_file(
    parser: Parser,
    file: Path | None,
    conllu: bool,
    layout: str,
    output: Path | None,
    confidence: bool = False,
) -> None:
    name = file or "standard input"
    blocks = _flushing(_blocks(file, name))
    trees = _annotate(parser, Lines(blocks), name) if conllu else parser.parse_blocks(blocks, name)
    shown = sys.stderr.isatty() and (output or not sys.stdout.isatty())
    counted = tqdm(trees, unit=" sentences", delay=PROGRESS_SECONDS) if shown else trees
    parts = _render(map(_with_confidence, counted) if confidence else counted, layout)
    write_output(output, parts)
