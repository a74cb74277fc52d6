"""Aligned vectors from the noisy dictionary."""

from pathlib import Path

from pipeline.neighbours import write_aligned
from pipeline.procrustes import align
from pipeline.stage import run


def main() -> None:
    write_aligned(align("noisy")[0], Path("data/aligned_noisy.npz"))


if __name__ == "__main__":
    run(main)
