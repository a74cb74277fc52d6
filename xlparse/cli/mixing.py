"""`xlparse codemix`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from platformdirs import user_cache_path

from xlparse.corpus.treebank import MISC, Sentence, read_trees
from xlparse.encoder.transformer import Encoder
from xlparse.errors import InputError
from xlparse.evaluation.drawing import draw_tree, figure, page
from xlparse.files import write_output
from xlparse.projection.given import name_of, read_translations
from xlparse.projection.links import LinkSettings, link_words
from xlparse.projection.mixing import MixSettings, mix, project
from xlparse.projection.translator import Translator, TranslatorSettings
from xlparse.projection.words import split_translations


def _side_by_side(pairs: Iterable[tuple[Sentence, Sentence]], language: str) -> Iterator[str]:
    for source, result in pairs:
        new = {n for n, row in enumerate(result.words, 1) if row[MISC] == f"Lang={language}"}
        yield '<div class="row">'
        yield figure(source.text, draw_tree(source))
        yield figure(result.text, draw_tree(result, tinted=new))
        yield "</div>\n"


def mix_file(
    treebank: Path,
    origin: Path | TranslatorSettings,
    languages: tuple[str, str],
    linking: LinkSettings,
    mixing: MixSettings | None,
    html: bool,
    output: Path | None,
) -> None:
    """Without `mixing`, write the translations as partial trees."""
    if output and output.exists():
        for path in (treebank, origin):
            if isinstance(path, Path) and path.samefile(output):
                raise InputError(f"{output}: is an input; write to another file")
    trees, target = read_trees(treebank), languages[1]
    if isinstance(origin, Path):
        translations = read_translations(origin, trees, target)
    else:
        translator = Translator(origin, user_cache_path("xlparse") / "translations.sqlite")
        translations = split_translations(translator.translate(trees), target)
    encoder = Encoder(linking.encoder, 1, linking.depth)
    linked = link_words(encoder, [tree.forms for tree in trees], translations, languages, linking)
    if isinstance(origin, Path) and (astray := linked.first_astray()) is not None:
        raise InputError(
            f"{origin}: does not line up near {name_of(trees[astray])}: "
            "another sentence's translation fits it better"
        )
    chances = (links.chances() for links in linked.links)
    pairs = (
        (tree, mix(tree, words, p, target, mixing) if mixing else project(tree, words, p, target))
        for tree, words, p in zip(trees, translations, chances, strict=True)
        if words or mixing
    )
    if html:
        write_output(output, page("Source and result", _side_by_side(pairs, target)))
    else:
        write_output(output, (result.to_conllu() for _, result in pairs))
