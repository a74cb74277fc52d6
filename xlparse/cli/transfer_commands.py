"""The options of the commands that transfer by translation."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from xlparse.errors import InputError


class Layout(StrEnum):
    conllu = "conllu"
    html = "html"


def _code(language: str) -> str:
    if not language.replace("-", "").replace("_", "").isalnum():
        raise InputError(f"{language!r} is not a language code, such as vi")
    return language.lower()


def codemix(
    treebank: Annotated[Path, Argument(help="The source language's trees, as CoNLL-U.")],
    source: Annotated[str, Option("--from", help="The treebank's language, such as en.")],
    target: Annotated[str, Option("--to", help="The translations' language, such as vi.")],
    translations: Annotated[
        Path | None, Option(help="A line for each sentence, a table by sent_id, or CoNLL-U.")
    ] = None,
    translator: Annotated[
        str | None, Option(help="Or a Hugging Face sequence-to-sequence model, by name or folder.")
    ] = None,
    prefix: Annotated[
        str | None, Option(help="What the translator expects before each sentence.")
    ] = None,
    codes: Annotated[
        tuple[str, str] | None, Option(help="The translator's own codes for the two languages.")
    ] = None,
    beams: Annotated[int, Option(min=1, help="The width of the translator's search.")] = 1,
    ratio: Annotated[float, Option(min=0, max=1, help="How much of a tree to translate.")] = 0.7,
    substitute: Annotated[bool, Option(help="Put in words of the translation.")] = True,
    delete: Annotated[bool, Option(help="Take out source words that have no link.")] = True,
    reorder: Annotated[bool, Option(help="Give translated runs the translation's order.")] = True,
    partial: Annotated[
        bool, Option("--partial", help="Do not mix: write the translations, with the linked arcs.")
    ] = False,
    encoder: Annotated[str | None, Option(help="For word links. Default: LaBSE.")] = None,
    layer: Annotated[int | None, Option(min=1, help="The encoder's layer to compare.")] = None,
    layout: Annotated[
        Layout, Option("--format", help="html draws source and result side by side.")
    ] = Layout.conllu,
    output: Annotated[
        Path | None, Option("--output", "-o", help="Default: standard output.")
    ] = None,
) -> None:
    """Partly translate a treebank, as training data for a language that has none."""
    languages = _code(source), _code(target)
    if bool(translations) == bool(translator):
        raise InputError("give either --translations or --translator")

    from xlparse.cli.mixing import mix_file
    from xlparse.projection.links import LinkSettings
    from xlparse.projection.mixing import MixSettings
    from xlparse.projection.translator import TranslatorSettings

    codes = codes or languages
    origin = translations or TranslatorSettings(
        name=str(translator), source=codes[0], target=codes[1], prefix=prefix, beams=beams
    )
    changes = {"encoder": encoder, "depth": layer}
    linking = LinkSettings.model_validate({k: v for k, v in changes.items() if v})
    mixing = MixSettings(ratio=ratio, substitute=substitute, delete=delete, reorder=reorder)
    html = layout == Layout.html
    mix_file(treebank, origin, languages, linking, None if partial else mixing, html, output)
