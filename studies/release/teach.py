"""Have a release's teachers split and parse one part of the text."""

import numpy as np

import xlparse
from pipeline.stage import run
from studies.release.inputs import read_text, setting, shard_files
from xlparse.corpus.treebank import write_sentences
from xlparse.training.teaching import teach


def main(release: str, shard: str, *folders: str) -> None:
    teachers = list(map(xlparse.load, folders))
    trees, lessons = teach(teachers, read_text(release, shard), setting("likely_heads"))
    tree_file, lesson_file = shard_files(release, shard)
    write_sentences(tree_file, trees)
    np.savez_compressed(lesson_file, **vars(lessons))


if __name__ == "__main__":
    run(main)
