"""Read one of `word_lists`."""

from pathlib import Path

from pydantic import Field

from pipeline.stage import Files, run
from xlparse.cli.params import params
from xlparse.dictionary.entries import Languages, collect, write_dictionary
from xlparse.dictionary.word_lists import Layout, read_word_list


class WordList(Files):
    layout: Layout = "target_source"
    origin: str = Field("", pattern=r"^\S*$")
    """Lists with one origin do not confirm each other. The default is the list's name."""


def main(name: str) -> None:
    settings = params(f"word_lists.{name}", WordList)
    languages = params("languages", Languages)
    lists = (read_word_list(path, settings.layout, languages) for path in settings.paths())
    write_dictionary(
        Path(f"data/pairs/lists/{name}.tsv"),
        collect((pair, settings.origin or name) for pairs in lists for pair in pairs),
    )


if __name__ == "__main__":
    run(main)
