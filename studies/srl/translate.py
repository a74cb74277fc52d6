"""Translate the English training sentences that have a predicate."""

from pathlib import Path

from pipeline.stage import run
from studies.srl.inputs import WORK, setting, to_translate
from xlparse.files import write_json
from xlparse.projection.translator import Translator, TranslatorSettings
from xlparse.projection.words import split_translations


def main(language: str) -> None:
    settings = TranslatorSettings(**setting("translator"), source="en", target=language)
    translator = Translator(settings, Path(".partial/translations.sqlite"))
    texts = translator.translate([labelled.sentence for labelled in to_translate()])
    write_json(WORK / f"translations/{language}.json", split_translations(texts, language))


if __name__ == "__main__":
    run(main)
