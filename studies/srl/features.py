"""Cache one word representation for a group of corpora."""

from pipeline.stage import run
from studies.srl.corpora import feature_path, sentences_of
from studies.srl.inputs import setting
from xlparse.encoder.cache import write_cache
from xlparse.encoder.transformer import Encoder


def main(representation: str, group: str) -> None:
    encoder = Encoder(**setting(f"representations.{representation}"))
    for name in setting(f"groups.{group}"):
        language, part = name.split("-")
        path = feature_path(representation, language, part)
        write_cache(path, encoder, sentences_of(language, part), language)


if __name__ == "__main__":
    run(main)
