"""Link the words of a pair such as `en-de`, or with `test`, score the links on gold ones."""

import numpy as np

from pipeline.stage import run
from studies.codemix.gold_links import error_rate, read_graded
from studies.codemix.inputs import RAW, STUDY, WORK, source_trees, translations
from xlparse.encoder.transformer import Encoder
from xlparse.files import read_json, write_json
from xlparse.projection.links import Links, LinkSettings, link_words


def score(encoder: Encoder, settings: LinkSettings) -> None:
    scores = {}
    for source, target in (("en", "fr"), ("zh", "en")):
        gold = read_graded(RAW / f"graded/{source}{target}")
        sides = [pair.source for pair in gold], [pair.target for pair in gold]
        links = link_words(encoder, *sides, (source, target), settings).links
        scores[f"{source}_{target}"] = {"aer": error_rate(gold, map(Links.pairs, links))}
    write_json(STUDY / "links/test.json", scores)


def main(pair: str) -> None:
    settings = LinkSettings(**read_json(STUDY / "links/dev.json")["settings"])
    encoder = Encoder(settings.encoder, 1, settings.depth)
    if pair == "test":
        return score(encoder, settings)
    source, target = pair.split("-")
    sides = [tree.forms for tree in source_trees(source)], translations(target)
    linked = link_words(encoder, *sides, (source, target), settings)
    astray = linked.astray()
    print(f"{pair}: left out as not lining up: {astray}")
    chances = [
        links.chances()[: 0 if n in astray else None] for n, links in enumerate(linked.links)
    ]
    (WORK / "links").mkdir(exist_ok=True)
    np.savez(WORK / f"links/{pair}.npz", *chances)


if __name__ == "__main__":
    run(main)
