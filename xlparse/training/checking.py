"""Running a network on a corpus whose features are cached."""

from xlparse.corpus.treebank import Sentence
from xlparse.parser.batch import Collator
from xlparse.parser.network import Network
from xlparse.parser.prediction import Analysis, analyse, given_tags
from xlparse.parser.reading import Reading
from xlparse.training.data import Corpus


def analyse_corpus(network: Network, corpus: Corpus, likely_heads: int = 1) -> list[Analysis]:
    forms, features = [sentence.forms for sentence in corpus.sentences], corpus.features
    if network.reader:
        features = Reading(network, network.reader.splitter).encode(forms, features)
    collate = Collator(network.vocabulary, corpus.language)
    tags = given_tags(network.settings, corpus.sentences)
    return analyse(network, collate, forms, features, likely_heads, tags)


def predict(network: Network, corpus: Corpus) -> list[Sentence]:
    """Copies of the sentences with predicted tags, heads and labels."""
    return list(map(Analysis.apply, analyse_corpus(network, corpus), corpus.sentences))
