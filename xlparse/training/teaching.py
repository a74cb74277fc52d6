"""The words, trees and doubts of one or more teachers on unlabelled sentences."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import log

import numpy as np
from tqdm import tqdm

from xlparse.corpus.treebank import Sentence
from xlparse.errors import InputError
from xlparse.parser.api import Parser
from xlparse.parser.prediction import Floats, Ints, Opinion, decide, opinions, read_guess
from xlparse.training.data import Lessons

ALTERNATIVES = 3
CHUNK_SENTENCES = 500


def _likeliest(logs: Floats) -> tuple[Ints, Floats]:
    logs = np.pad(logs, ((0, 0), (0, ALTERNATIVES)), constant_values=-np.inf)
    choices = np.argsort(-logs, 1)[:, :ALTERNATIVES]
    chances = (np.exp(np.take_along_axis(logs, choices, 1)) * 255).round()
    return choices * (chances > 0), chances


def pooled(views: Sequence[Opinion]) -> Opinion:
    """The mean probabilities of heads and labels, with the first network's tags."""

    def mean(logs: list[Floats]) -> Floats:
        means: Floats = np.logaddexp.reduce(logs) - log(len(logs))
        return means

    return replace(
        views[0],
        arcs=mean([view.arcs for view in views]),
        label=lambda heads: mean([view.label(heads) for view in views]),
    )


def teach(
    teachers: Sequence[Parser], sentences: Sequence[Sequence[str]], likely_heads: int = 1
) -> tuple[list[Sentence], Lessons]:
    """`sentences` are lists of tokens, which the first teacher joins into words."""
    trees, parts, vocabulary = [], [], teachers[0].record.vocabulary
    for teacher in teachers:
        if teacher.record.vocabulary.labels[-1] != vocabulary.labels[-1]:
            raise InputError(f"{teacher.folder}: has other labels than {teachers[0].folder}")
    for start in tqdm(range(0, len(sentences), CHUNK_SENTENCES), "teaching", disable=None):
        chunk = sentences[start : start + CHUNK_SENTENCES]
        found = teachers[0].reading().find_words(chunk)
        forms = [
            [" ".join(tokens[a:b]) for a, b in pairwise([*words.begins, len(tokens)])]
            for tokens, words in zip(chunk, found, strict=True)
        ]
        features = [[w.features for w in found], *(t.encoder.encode(forms) for t in teachers[1:])]
        batches = [
            opinions(teacher.engine, teacher.collate, forms, own)
            for teacher, own in zip(teachers, features, strict=True)
        ]
        for views in zip(*batches, strict=True):
            guess = decide(pooled(views), vocabulary, likely_heads)
            soft = np.array(
                [_likeliest(logs) for logs in (guess.tags, guess.arcs, guess.labels)], np.int16
            )
            for n, analysis in read_guess(guess, vocabulary).items():
                trees.append(analysis.apply(Sentence.from_words(forms[n])))
                parts.append(soft[:, :, guess.rows[n]])
    choices, chances = np.concatenate(parts, 2).transpose(1, 2, 0, 3)
    return trees, Lessons(choices, chances.astype(np.uint8), vocabulary.tags, vocabulary.labels[-1])
