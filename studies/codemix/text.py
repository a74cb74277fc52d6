"""Split PUD's source trees, and keep nothing but the words of its translations."""

from difflib import get_close_matches
from pathlib import Path

from pipeline.stage import run
from studies.codemix.inputs import RAW, SOURCES, TEXT, setting
from xlparse.corpus.scripts import longest_matches
from xlparse.corpus.spelling import normalise, word_key
from xlparse.corpus.tokens import split_tokens
from xlparse.corpus.treebank import Sentence, read_trees, write_sentences
from xlparse.dictionary.entries import read_dictionary
from xlparse.files import read_json

WORD_LISTS = (Path("data/pairs/lists/panlex.tsv"), Path("data/pairs/lists/wiktionary.tsv"))


class Lexicon:
    """Listed words, and runs of capitalised syllables. No treebank has a say."""

    def __init__(self) -> None:
        self.listed = {word for path in WORD_LISTS for word, _ in read_dictionary(path)}

    def __contains__(self, word: object) -> bool:
        is_name = all(part.isalpha() and part.istitle() for part in str(word).split())
        return is_name or word_key(str(word), "vi") in self.listed

    def split(self, text: str) -> list[str]:
        tokens = split_tokens(normalise(text, "vi"))[0]
        spans = longest_matches([tokens[0].lower(), *tokens[1:]], "vi", self)
        return [" ".join(tokens[span]) for span in spans]


def pud(language: str) -> list[Sentence]:
    return read_trees(RAW / f"pud/{language}_pud-ud-test.conllu")


def vietnamese() -> list[list[str]]:
    """Its file has another order, and joins PUD through the text of an English companion."""
    english, theirs = (
        {row["id"]: row["text"] for row in read_json(RAW / f"pud/{code}_pud-ud-test.json")}
        for code in ("en", "vi")
    )
    by_text, lexicon = {text: theirs[key] for key, text in english.items()}, Lexicon()
    return [
        lexicon.split(by_text.get(s.text) or by_text[get_close_matches(s.text, by_text, 1)[0]])
        for s in pud("en")
    ]


def main() -> None:
    every = setting("hold_out_every")
    for source in SOURCES:
        trees = pud(source)
        write_sentences(TEXT / f"{source}-dev.conllu", trees[::every])
        del trees[::every]
        write_sentences(TEXT / f"{source}-train.conllu", trees)
    for target in [*setting("languages"), "vi"]:
        words = vietnamese() if target == "vi" else [tree.forms for tree in pud(target)]
        del words[::every]
        write_sentences(TEXT / f"{target}-words.conllu", map(Sentence.from_words, words))


if __name__ == "__main__":
    run(main)
