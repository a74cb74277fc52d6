"""The words of a translation."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from xlparse import FAST
from xlparse.corpus.tokens import split_tokens
from xlparse.parser.api import Parser

_ELIDING = ("ca", "fr", "it")
_ELISION = regex.compile(r"(?<=\p{L}['’])(?=\p{L})(?<!(?i:aujourd|quelqu).)")


def _vietnamese(texts: Sequence[str]) -> list[list[str]]:
    split = [split_tokens(text) for text in texts]
    found = iter(Parser(FAST).reading().find_words([tokens for tokens, _ in split if tokens]))
    sentences = []
    for tokens, gaps in split:
        spaced = [token + " " * bool(gap) for token, gap in zip(tokens, gaps, strict=True)]
        spans = pairwise([*next(found).begins, len(tokens)]) if tokens else ()
        sentences.append(["".join(spaced[a:b]).rstrip() for a, b in spans])
    return sentences


def split_translations(texts: Sequence[str], language: str) -> list[list[str]]:
    """By the packaged model for Vietnamese, by jieba for Chinese, else at spaces and marks."""
    if language == "vi":
        return _vietnamese(texts)
    if language == "zh":
        import rjieba

        return [[word for word in rjieba.cut(text) if not word.isspace()] for text in texts]
    sentences = [list(split_tokens(text)[0]) for text in texts]
    if language not in _ELIDING:
        return sentences
    return [[word for token in tokens for word in _ELISION.split(token)] for tokens in sentences]
