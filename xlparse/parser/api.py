"""Parsing with a saved model."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from xlparse.corpus.treebank import Sentence
from xlparse.encoder.cache import CHUNK_SENTENCES, compute_features
from xlparse.encoder.transformer import Encoder
from xlparse.errors import InputError
from xlparse.parser.batch import Corpus
from xlparse.parser.folder import load_network


class Parser:
    """What `xlparse.load` returns."""

    def __init__(self, folder: Path) -> None:
        self.network = load_network(folder)
        self.encoder = Encoder.load(folder / "encoder")

    def parse(self, sentences: Iterable[Sequence[str]]) -> list[Sentence]:
        """Trees for lists of words, such as `[["Học sinh", "đạp", "xe đạp"]]`."""
        if isinstance(sentences, str):
            raise InputError("this model does not split text into words: pass lists of words")
        numbered = enumerate(sentences, 1)
        return list(
            self.annotate(Sentence.from_words(words, f"sentence {n}") for n, words in numbered)
        )

    def annotate(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Stream copies of CoNLL-U sentences in which only UPOS, HEAD and DEPREL are new."""
        vocabulary, stream = self.network.vocabulary, iter(sentences)
        while chunk := list(islice(stream, CHUNK_SENTENCES)):
            features = compute_features(self.encoder, chunk, vocabulary.language)
            examples = Corpus(vocabulary.language, chunk, features).examples(vocabulary)
            yield from self.network.predict(chunk, examples)
