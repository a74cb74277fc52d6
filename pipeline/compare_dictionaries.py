"""The precision of every dictionary variant on the same held-out words."""

from pathlib import Path

from pipeline.procrustes import align
from pipeline.stage import run
from xlparse.files import write_json


def main() -> None:
    variants = ("noisy", "filtered", "proofread")
    write_json(Path("metrics/variants.json"), {variant: align(variant)[1] for variant in variants})


if __name__ == "__main__":
    run(main)
