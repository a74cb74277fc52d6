"""`xlparse codemix`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from xlparse.cli.translating import Translating
from xlparse.corpus.treebank import MISC, Sentence, read_trees
from xlparse.evaluation.drawing import draw_tree, figure, page
from xlparse.files import write_output
from xlparse.projection.links import Links
from xlparse.projection.mixing import MixSettings, mix, project


def _side_by_side(pairs: Iterable[tuple[Sentence, Sentence]], language: str) -> Iterator[str]:
    for source, result in pairs:
        new = {n for n, row in enumerate(result.words, 1) if row[MISC] == f"Lang={language}"}
        yield '<div class="row">'
        yield figure(source.text, draw_tree(source))
        yield figure(result.text, draw_tree(result, tinted=new))
        yield "</div>\n"


def mix_file(
    treebank: Path,
    translating: Translating,
    mixing: MixSettings | None,
    html: bool,
    output: Path | None,
) -> None:
    """Without `mixing`, write the translations as partial trees."""
    trees, target = read_trees(treebank), translating.languages[1]
    translations, links = translating.run(trees)
    chances = map(Links.chances, links)
    pairs = (
        (tree, mix(tree, words, p, target, mixing) if mixing else project(tree, words, p, target))
        for tree, words, p in zip(trees, translations, chances, strict=True)
        if words or mixing
    )
    if html:
        write_output(output, page("Source and result", _side_by_side(pairs, target)))
    else:
        write_output(output, (result.to_conllu() for _, result in pairs))
