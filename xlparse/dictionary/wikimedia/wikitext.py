"""Plain text, headings and Chinese glosses from wiki markup.

Parsing whole pages would be ten times slower than decompressing them, so patterns find the few
short passages that matter, and only those are parsed.
"""

import re
from collections.abc import Collection, Iterator

import mwparserfromhell
from mwparserfromhell.nodes import Template

from xlparse.corpus.scripts import HAN

CANONICAL_HIDDEN = ("file", "image", "category")
HIDDEN_NAMESPACES = (6, 14)
"""Links to files and categories show no text."""

_HEADING = re.compile(r"\n(={2,6})([^\n]{1,200}?)\1[ \t]*(?=\n|\Z)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_REFERENCE = re.compile(r"<ref\b[^<>]*?/>|<ref\b[^<>]*>.*?(?:</ref>|\Z)", re.DOTALL | re.IGNORECASE)
_VARIANTS = re.compile(r"-\{(?:(\w*)\|)?([^{}]*)\}-")
_VARIANT = re.compile(r"(?:^|;)\s*(zh(?:-\w+)?)\s*:([^;]*)")
_MARKUP = re.compile(r"[\[{<&]|''")
_GLOSSED = re.compile(r"'''([^'\n]{1,120})'{3,5}\s*\(([^\n]{1,400})")
_OTHER_LANGUAGE = re.compile(
    r"nôm|nhật|kanji|hanja|tiếng hàn|triều tiên|nihongo|\b(?:ja|ko|hn=)", re.IGNORECASE
)


def _variant(match: re.Match[str]) -> str:
    if match[1] in ("H", "T"):  # rules for the page, which show nothing
        return ""
    options = dict(_VARIANT.findall(match[2]))
    preferred = [options[code] for code in ("zh-cn", "zh-hans", "zh-sg") if code in options]
    return str([*preferred, *options.values(), match[2]][0].strip())


def plain_text(markup: str, hidden: Collection[str] = ()) -> str:
    """What a reader sees, less references and templates. `hidden`: namespace names in lower case."""
    if _MARKUP.search(markup):
        markup = _VARIANTS.sub(_variant, _REFERENCE.sub("", markup))
        code = mwparserfromhell.parse(markup, skip_style_tags=True)
        for link in code.filter_wikilinks(recursive=False):
            prefix, colon, _ = str(link.title).strip().lower().partition(":")
            if colon and (prefix in hidden or prefix in CANONICAL_HIDDEN):
                code.remove(link)
        markup = re.sub("''+", "", code.strip_code())
    return " ".join(markup.split())


def split_article(text: str) -> tuple[str, list[str]]:
    """The lead, and the headings in order; both still hold markup."""
    if "<!--" in text:
        text = _COMMENT.sub("", text)
    matches = list(_HEADING.finditer("\n" + text))
    return text[: matches[0].start()] if matches else text, [match[2].strip() for match in matches]


def _spelled_out(template: Template) -> str:
    """A template as its name and values, so that a gloss in it keeps its language's name."""
    if str(template.name).strip().lower().startswith(("efn", "sfn", "chú thích", "cite", "ref")):
        return ""
    return f"{template.name} " + " ".join(map(str, template.params))


def glosses(lead: str, hidden: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """Bold terms with the Chinese in the brackets after them. Nôm and Japanese are not Chinese."""
    if not HAN.search(lead):
        return
    lead = _REFERENCE.sub("", lead)
    for start in re.finditer("(?=''')", lead):
        match = _GLOSSED.match(lead, start.start())
        if not match or not HAN.search(match[2]):
            continue
        nodes = mwparserfromhell.parse(match[2], skip_style_tags=True).nodes
        spelled = "".join(_spelled_out(n) if isinstance(n, Template) else str(n) for n in nodes)
        for part in re.split("[;,]", plain_text(spelled, hidden).partition(")")[0]):
            han = HAN.search(part)
            if han and not _OTHER_LANGUAGE.search(part[: han.start()]):
                yield plain_text(match[1], hidden), han[0]
                break
