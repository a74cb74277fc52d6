"""What is fitted once the network has stopped changing: confidences and sentence ends."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from xlparse.corpus.running_text import CONTEXT, Seam, find_seams
from xlparse.corpus.tokens import word_tokens
from xlparse.corpus.treebank import Sentence
from xlparse.evaluation.confidence import correct_words
from xlparse.parser.folder import describe
from xlparse.parser.network import Network
from xlparse.parser.prediction import Analysis, Floats, logistic
from xlparse.parser.reading import Reading
from xlparse.parser.record import Record
from xlparse.training.checking import analyse_corpus
from xlparse.training.data import Corpus


def fit_logistic(values: Floats, truth: NDArray[np.bool_]) -> list[float]:
    """Weights for `logistic`, with a standard normal prior."""
    values = values.astype(float)

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds, errors = values @ weights[:-1] + weights[-1], logistic(values, weights) - truth
        cost = np.logaddexp(0, np.where(truth, -odds, odds)).sum() + weights @ weights / 2
        return cost, np.append(errors @ values, errors.sum()) + weights

    fitted = minimize(loss, np.zeros(values.shape[1] + 1), jac=True, method="L-BFGS-B")
    return list(fitted.x.round(5).tolist())


def _seams(trees: Sequence[Sentence]) -> Iterator[tuple[Seam, bool]]:
    """The stops of the sentences in a row, and line breaks put between and inside them."""
    sentences = [word_tokens(tree.forms)[0] for tree in trees]
    ends, tokens = set(accumulate(map(len, sentences))), [t for s in sentences for t in s]
    for end, seam in find_seams(tokens, [" "] * len(tokens))[1].items():
        yield seam, end in ends
    random = np.random.default_rng(0)
    for n, (first, second) in enumerate(pairwise(s for s in sentences if len(s) > 2)):
        if n % 3 == 0:  # a line without its stop, such as a heading
            yield (first[:-1][-CONTEXT:], second[:CONTEXT]), True
        else:
            cut = int(random.integers(1, len(first) - 1))
            yield (first[:cut][-CONTEXT:], first[cut:][:CONTEXT]), False


def finish(
    network: Network, dev: Corpus, running: Sequence[Sentence] = (), likely_heads: int = 1
) -> Record:
    """Calibrate on dev. A network with its own encoder learns sentence ends from `running`."""
    analyses = analyse_corpus(network, dev, likely_heads)
    correct = correct_words(dev.sentences, map(Analysis.apply, analyses, dev.sentences))
    fitted = {"calibration": fit_logistic(np.concatenate([a.evidence for a in analyses]), correct)}
    if network.reader:
        seams, ended = zip(*_seams(running), strict=True)
        states = Reading(network, network.reader.splitter).seams(seams)
        fitted["sentence_ends"] = fit_logistic(states, np.array(ended))
    return describe(network).model_copy(update={"likely_heads": likely_heads, **fitted})
