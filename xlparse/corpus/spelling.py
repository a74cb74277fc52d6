"""The one spelling that models read. Other languages than Vietnamese and Chinese only get NFC."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, partial

nfc = partial(unicodedata.normalize, "NFC")

_TONES = "\u0300\u0301\u0303\u0309\u0323"
_MOVED_TONE = {
    nfc(first + second + tone): nfc(first + tone + second)
    for pair in ("oa", "oe", "uy")
    for first in (pair[0], pair[0].upper())
    for second in (pair[1], pair[1].upper())
    for tone in _TONES
}
# Only open syllables have two spellings, and the u of "qu" belongs to the consonant.
_LATE_TONE = re.compile(rf"(?<![qQ])(?:{'|'.join(_MOVED_TONE)})(?![\w\u0300-\u036f])")


@cache
def _simplifier() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


def normalise(text: str, language: str) -> str:
    """Compose accents; for Vietnamese write hòa, thủy and Đ; for Chinese use simplified script."""
    text = nfc(text)
    if language == "vi":
        text = text.replace("\u00d0", "\u0110").replace("\u00f0", "\u0111")
        return _LATE_TONE.sub(lambda match: _MOVED_TONE[match[0]], text)
    if language == "zh":
        return _simplifier()(text)
    return text


def word_key(word: str, language: str) -> str:
    """The form under which dictionaries, vectors and embeddings know a word."""
    return " ".join(normalise(word, language).lower().split())
