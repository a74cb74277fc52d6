"""A teacher's words, trees and doubts on unlabelled sentences."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from tqdm import tqdm

from xlparse.corpus.treebank import Sentence
from xlparse.parser.api import Parser
from xlparse.parser.prediction import Floats, Ints, guess_batches, read_guess
from xlparse.training.data import Lessons

ALTERNATIVES = 3
CHUNK_SENTENCES = 500


def _likeliest(logs: Floats) -> tuple[Ints, Floats]:
    logs = np.pad(logs, ((0, 0), (0, ALTERNATIVES)), constant_values=-np.inf)
    choices = np.argsort(-logs, 1)[:, :ALTERNATIVES]
    chances = (np.exp(np.take_along_axis(logs, choices, 1)) * 255).round()
    return choices * (chances > 0), chances


def teach(
    teacher: Parser, sentences: Sequence[Sequence[str]], likely_heads: int = 1
) -> tuple[list[Sentence], Lessons]:
    """`sentences` are lists of tokens, which the teacher joins into words."""
    trees, parts, vocabulary = [], [], teacher.record.vocabulary
    for start in tqdm(range(0, len(sentences), CHUNK_SENTENCES), "teaching", disable=None):
        chunk = sentences[start : start + CHUNK_SENTENCES]
        found = teacher.reading().find_words(chunk)
        forms = [
            [" ".join(tokens[a:b]) for a, b in pairwise([*words.begins, len(tokens)])]
            for tokens, words in zip(chunk, found, strict=True)
        ]
        features = [words.features for words in found]
        guesses = guess_batches(teacher.engine, teacher.collate, forms, features, likely_heads)
        for rows, guess in guesses:
            soft = np.array(
                [_likeliest(logs) for logs in (guess.tags, guess.arcs, guess.labels)], np.int16
            )
            for n, analysis in read_guess(guess, rows, vocabulary).items():
                trees.append(analysis.apply(Sentence.from_words(forms[n])))
                parts.append(soft[:, :, rows[n]])
    choices, chances = np.concatenate(parts, 2).transpose(1, 2, 0, 3)
    return trees, Lessons(choices, chances.astype(np.uint8), vocabulary.tags, vocabulary.labels[-1])
