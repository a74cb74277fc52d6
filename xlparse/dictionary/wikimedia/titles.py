"""Which titles are words."""

import re

from xlparse.corpus.spelling import normalise
from xlparse.dictionary.entries import Languages, Pair

_SUFFIX = re.compile(r"\s*[(（][^()（）]*[)）]$|, .*$")
_REASONS = {
    "namespace": re.compile(r"^[^:]+:\S"),
    "list": re.compile(r"^(?:danh sách|list of|lista de) |(?:列表|名单|一览|年表)$", re.IGNORECASE),
    "date": re.compile(r"\d\s*(?:年|月|日|世纪)|(?:tháng|năm|thế kỷ|thập niên) \d", re.IGNORECASE),
    "number": re.compile(r"\d"),
}


def clean_titles(target: str, source: str, languages: Languages) -> Pair:
    """Normalised, and without disambiguation suffixes such as `Sen (thực vật)`."""
    return (
        normalise(_SUFFIX.sub("", target), languages.target),
        normalise(_SUFFIX.sub("", source), languages.source),
    )


def reason_to_drop(pair: Pair) -> str | None:
    if not all(pair):
        return "empty"
    return next((why for why, rule in _REASONS.items() if any(map(rule.search, pair))), None)
