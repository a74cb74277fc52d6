"""Choose the settings of the word links on XL-WA dev."""

from itertools import product

from pipeline.stage import run
from studies.codemix.gold_links import error_rate, read_xlwa
from studies.codemix.inputs import RAW, STUDY, setting
from xlparse.encoder.transformer import Encoder
from xlparse.files import write_json
from xlparse.projection.links import Links, LinkSettings, word_vectors


def main() -> None:
    grid = setting("link_grid")
    gold = [pair for path in sorted(RAW.glob("xlwa/*.tsv")) for pair in read_xlwa(path)]
    tried, best_of = [], {}
    for name, depth in grid["encoders"]:
        encoder = Encoder(name, 1, depth)
        sources = word_vectors(encoder, [pair.source for pair in gold], "en")
        targets = word_vectors(encoder, [pair.target for pair in gold], "")
        for temperature, threshold in product(grid["temperatures"], grid["thresholds"]):
            settings = LinkSettings(
                encoder=name, depth=depth, temperature=temperature, threshold=threshold
            )
            links = (Links.between(a, b, settings) for a, b in zip(sources, targets, strict=True))
            tried.append((error_rate(gold, map(Links.pairs, links)), settings))
        best_of[f"{name}@{depth}"] = min(
            rate for rate, s in tried if (s.encoder, s.depth) == (name, depth)
        )
    rate, chosen = min(tried, key=lambda trial: trial[0])
    result = {"settings": chosen.model_dump(), "aer": rate, "aer_by_layer": best_of}
    write_json(STUDY / "links/dev.json", result)


if __name__ == "__main__":
    run(main)
