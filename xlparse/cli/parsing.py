"""`xlparse parse`."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

import xlparse
from xlparse.corpus.treebank import Sentence, parse_sentences
from xlparse.evaluation.drawing import draw_tree, figure, page
from xlparse.files import decode_lines, read_lines, write_text

CHECKED_FIRST = 512


def _json_line(tree: Sentence) -> str:
    columns = enumerate(zip(tree.forms, tree.tags, tree.heads, tree.labels, strict=True), 1)
    words = [
        dict(zip(("id", "form", "upos", "head", "deprel"), (n, *cells), strict=True))
        for n, cells in columns
    ]
    return json.dumps({"comments": tree.comments, "words": words}, ensure_ascii=False) + "\n"


def _render(trees: Iterable[Sentence], layout: str) -> Iterator[str]:
    if layout == "html":
        return page("Trees", (figure(" ".join(tree.forms), draw_tree(tree)) for tree in trees))
    return map(_json_line if layout == "json" else Sentence.to_conllu, trees)


def parse_file(file: Path | None, model: Path, layout: str, output: Path | None) -> None:
    lines = read_lines(file) if file else decode_lines(sys.stdin.buffer, "standard input")
    sentences = parse_sentences(lines, file or "standard input")
    first = list(islice(sentences, CHECKED_FIRST))  # most bad files fail before the model loads
    trees = xlparse.load(model).annotate(chain(first, sentences))
    parts = _render(
        tqdm(trees, unit=" sentences", delay=3, disable=None if output else True), layout
    )
    if output:
        write_text(output, parts)
    else:
        sys.stdout.writelines(parts)
