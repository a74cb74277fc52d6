"""Cache the encoder's states for one language: its source trees, or its test set and variants."""

from pipeline.stage import run
from studies.codemix.inputs import SOURCES, WORK, setting, source_trees, test_trees
from studies.codemix.trees import variant_trees
from xlparse.encoder.cache import write_cache
from xlparse.encoder.transformer import Encoder


def main(language: str) -> None:
    if language in SOURCES:
        parts = {split: source_trees(language, split) for split in ("train", "dev")}
    else:
        parts = {"test": test_trees(language)}
        for source in SOURCES if language == "vi" else ["en"]:
            for variant in ["mix", "partial"] if language == "vi" else ["mix"]:
                parts[f"{source}-{variant}"] = variant_trees(source, language, variant)
    encoder = Encoder(**setting("encoder"))
    for name, trees in parts.items():
        write_cache(WORK / f"features/{language}/{name}.npy", encoder, trees, language)


if __name__ == "__main__":
    run(main)
