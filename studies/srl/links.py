"""Link the English words to those of one translation."""

import numpy as np

from pipeline.stage import run
from studies.srl.inputs import WORK, to_translate, translations
from xlparse.encoder.transformer import Encoder
from xlparse.projection.links import LinkSettings, link_words


def main(language: str) -> None:
    settings = LinkSettings()
    sides = [labelled.sentence.forms for labelled in to_translate()], translations(language)
    encoder = Encoder(settings.encoder, 1, settings.depth)
    linked = link_words(encoder, *sides, ("en", language), settings)
    (WORK / "links").mkdir(exist_ok=True)
    np.savez(WORK / f"links/{language}.npz", *(links.strengths for links in linked.links))


if __name__ == "__main__":
    run(main)
