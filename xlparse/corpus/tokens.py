"""Tokens: the syllables, numbers and marks that words are made of. No model cuts inside one."""

from collections.abc import Sequence

import regex

from xlparse.corpus.spelling import normalise

_SPACE = r"\s\x1c-\x1f"
_LETTER = r"[\p{L}\p{N}_][\p{L}\p{M}\p{N}\p{Cf}_]*+"
_SHORT_FORMS = "TP|Tp|tp|TX|GS|PGS|TS|TSKH|ThS|Ths|BS|KS|KTS|LS|Th|St|Mr|Mrs|Ms|Dr"
_KINDS = (
    r"\p{L}++(?=\s)",  # most tokens, so it comes first
    rf"(?:https?://|www\.)[^{_SPACE}<>\"]*[\p{{L}}\p{{N}}/=]",
    r"\w[\w.+-]{0,63}+@[\w-]++(?:\.[\w-]++)+",
    rf"(?:{_SHORT_FORMS})\.(?!\.)",
    r"\p{Lu}\p{M}*\.(?=\p{Lu}\p{M}*\.| ?[\p{L},])",  # an initial
    rf"\p{{Cf}}*+{_LETTER}(?:(?:[-'’&]|(?<=\d)[.,:/](?=\d)|\.(?=[a-z]))(?>{_LETTER}))*+",
    r"\.{2,}",
    rf"[^{_SPACE}](?:\u200d\p{{So}}|[\p{{M}}\p{{Cf}}\p{{Emoji_Modifier}}]|(?<=\p{{RI}})\p{{RI}})*+",
)
_TOKEN = regex.compile(rf"({'|'.join(_KINDS)})([{_SPACE}]*)")
_INVISIBLE = regex.compile(r"\p{Cf}")
# The Vietnamese treebank spells brackets out, and has straight quotes only.
_READ_AS = {"LBKT": "(", "RBKT": ")", "“": '"', "”": '"', "…": "..."}


def split_tokens(text: str) -> tuple[Sequence[str], Sequence[str]]:
    """The tokens, and the white space after each. Joined, they are `text.lstrip()`."""
    found = _TOKEN.findall(text)
    return [pair[0] for pair in found], [pair[1] for pair in found]


def word_tokens(words: Sequence[str]) -> tuple[list[str], list[bool]]:
    """The tokens of given words, at least one each, and whether each token begins a word."""
    tokens: list[str] = []
    begins: list[bool] = []
    for word in words:
        parts = [word] if word.isalpha() else split_tokens(word)[0] or [word]
        tokens += parts
        begins += [True] + [False] * (len(parts) - 1)
    return tokens, begins


def read_as(token: str, language: str) -> str:
    """The spelling of a token that an encoder gets."""
    return normalise(_READ_AS.get(token) or _INVISIBLE.sub("", token), language)
