"""Which writing belongs to a language, and how running text falls into words."""

from collections.abc import Container, Iterator, Sequence

import regex

from xlparse.corpus.spelling import nfc

HAN = regex.compile(r"\p{Han}+")
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|\d+|[^\s\p{C}]")
_LONGEST_WORD = {"vi": 4}


def in_script(word: str, language: str) -> bool:
    """Chinese entries are all in Han characters, and Vietnamese ones have none."""
    if language == "zh":
        return bool(HAN.fullmatch(word.replace("·", "")))
    return language != "vi" or not HAN.search(word)


def longest_matches(
    tokens: Sequence[str], language: str, lexicon: Container[str]
) -> Iterator[slice]:
    """The tokens of each word: Vietnamese syllables join into the longest word of `lexicon`."""
    start = 0
    while start < len(tokens):
        size = min(_LONGEST_WORD.get(language, 1), len(tokens) - start)
        while size > 1 and " ".join(tokens[start : start + size]) not in lexicon:
            size -= 1
        yield slice(start, start + size)
        start += size


def split_text(text: str, language: str, lexicon: Container[str]) -> Iterator[str]:
    """The words of normalised text."""
    if language == "zh":
        import rjieba

        yield from (word for word in rjieba.cut(text) if not word.isspace())
        return
    tokens = _TOKEN.findall(nfc(text))
    yield from (" ".join(tokens[span]) for span in longest_matches(tokens, language, lexicon))
