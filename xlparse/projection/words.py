"""The words of a translation."""

from collections.abc import Sequence

import regex

from xlparse import FAST
from xlparse.corpus.running_text import Passage
from xlparse.corpus.scripts import split_text
from xlparse.corpus.spacing import spell_out
from xlparse.corpus.tokens import split_tokens
from xlparse.parser.api import Parser

_ELIDING = ("ca", "fr", "it")
_ELISION = regex.compile(r"(?<=\p{L}['’])(?=\p{L})(?<!(?i:aujourd|quelqu).)")


def _vietnamese(texts: Sequence[str]) -> list[list[str]]:
    split = [split_tokens(text) for text in texts]
    found = iter(Parser(FAST).reading().find_words([tokens for tokens, _ in split if tokens]))
    return [
        spell_out(Passage("", tokens, gaps), next(found).begins)[1] if tokens else []
        for tokens, gaps in split
    ]


def split_translations(texts: Sequence[str], language: str) -> list[list[str]]:
    """By the packaged model for Vietnamese, by jieba for Chinese, else at spaces and marks."""
    if language == "vi":
        return _vietnamese(texts)
    if language == "zh":
        return [list(split_text(text, language, ())) for text in texts]
    sentences = [list(split_tokens(text)[0]) for text in texts]
    if language not in _ELIDING:
        return sentences
    return [[word for token in tokens for word in _ELISION.split(token)] for tokens in sentences]
