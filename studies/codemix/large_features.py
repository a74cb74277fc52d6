"""Cache the large encoder's states for the source trees, their Vietnamese translation and its test."""

import shutil

from pipeline.stage import run
from studies.codemix.inputs import SOURCES, WORK, setting, source_trees, test_trees
from studies.codemix.trees import variant_trees
from xlparse.encoder.cache import write_cache
from xlparse.encoder.transformer import Encoder


def main() -> None:
    parts = {(s, split): source_trees(s, split) for s in SOURCES for split in ("train", "dev")}
    parts["vi", "test"] = test_trees("vi")
    parts["vi", "en-partial"] = variant_trees("en", "vi", "partial")
    encoder, folder = Encoder(**setting("large_encoder")), WORK / "large"
    for (language, name), trees in parts.items():
        write_cache(folder / f"{language}/{name}.npy", encoder, trees, language)
    shutil.copy(folder / "vi/en-partial.npy", folder / "vi/zh-partial.npy")  # the same words


if __name__ == "__main__":
    run(main)
