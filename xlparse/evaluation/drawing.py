"""Trees and curves as inline SVG, and the page that holds them."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import accumulate

from xlparse.corpus.treebank import UNATTACHED, Sentence

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2330;
  max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d5d9e0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .7rem; text-align: right; border-bottom: 1px solid #e8eaee }
th:first-child, td:first-child { text-align: left }
.row { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: flex-start; margin-bottom: 1.2rem }
figure { margin: 0; max-width: 100%; overflow-x: auto }
figcaption { color: #5a6475 }
"""
_COLOURS = ("#1f62b0", "#b85c00", "#2e7d4f")
_LEVEL = 20


def page(title: str, body: Iterable[str]) -> Iterator[str]:
    """A self-contained page around `body`, which is HTML."""
    yield '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>\n"
    yield from body
    yield "</html>\n"


def figure(caption: str, content: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{content}</figure>\n"


def _svg(width: float, height: float, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:.0f}" height="{height:.0f}" '
        f'font-family="system-ui, sans-serif" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, text: str, size: int = 11, colour: str = "#5a6475") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" fill="{colour}">{escape(text)}</text>'


def draw_tree(
    sentence: Sentence, marked: Collection[int] = (), tinted: Collection[int] = ()
) -> str:
    """Arcs above the words; those of the `marked` words are red. `tinted` words are orange."""
    heads, labels, forms, tags = sentence.heads, sentence.labels, sentence.forms, sentence.tags
    widths = [
        16
        + max(
            sum(15 if unicodedata.east_asian_width(c) == "W" else 8.5 for c in form),
            6.5 * len(label),
            40,
        )
        for form, label in zip(forms, labels, strict=True)
    ]
    centres = [end - width / 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    gaps, levels = [0] * len(heads), {}
    for word in sorted(range(len(heads)), key=lambda word: abs(heads[word] - 1 - word)):
        if heads[word] > 0:
            left, right = sorted((word, heads[word] - 1))
            levels[word] = max(gaps[left:right]) + 1
            gaps[left:right] = [levels[word]] * (right - left)
    top = max(gaps) + 1
    base = top * _LEVEL + 16
    parts = []
    for word, x in enumerate(centres):
        parts += [
            _text(x, base + 17, forms[word], 15, _COLOURS[1] if word + 1 in tinted else "#1c2330"),
            _text(x, base + 32, tags[word], 10),
        ]
        if heads[word] == UNATTACHED:
            continue
        colour = "#c62828" if word + 1 in marked else "#1f62b0"
        y = base - levels.get(word, top) * _LEVEL
        start = centres[heads[word] - 1] if heads[word] else x
        start += 6 * ((start < x) - (start > x))
        rise = f"M{start:.0f} {base}V{y}H{x:.0f}" if heads[word] else f"M{x:.0f} {y}"
        parts += [
            f'<path d="{rise}V{base}l-3 -6m3 6l3 -6" fill="none" stroke="{colour}"/>',
            _text((start + x) / 2, y - 3, labels[word], 11, colour),
        ]
    return _svg(sum(widths), base + 40, parts)


def draw_grids(grids: Mapping[str, Mapping[str, Mapping[str, float]]]) -> str:
    """Titled tables of numbers by row and column, side by side. Larger numbers are darker."""
    parts, left, cell = [], 0, 42
    for title, rows in grids.items():
        columns = list(dict.fromkeys(sorted(name for row in rows.values() for name in row)))
        values = [value for row in rows.values() for value in row.values()]
        parts.append(_text(left + cell * (1 + len(columns) / 2), 16, title, 12, "#1c2330"))
        parts += (_text(left + cell * (n + 1.5), 38, name) for n, name in enumerate(columns))
        for line, (name, row) in enumerate(rows.items()):
            parts.append(_text(left + cell / 2, (y := 46 + 28 * line) + 18, name))
            for column, value in row.items():
                x = left + cell * (columns.index(column) + 1)
                shade = 0.05 + 0.55 * (value - min(values)) / (max(values) - min(values) or 1)
                parts += [
                    f'<path d="M{x} {y}h40v26h-40z" fill="{_COLOURS[0]}" opacity="{shade:.2f}"/>',
                    _text(x + 20, y + 18, f"{value:.3g}", 11, "#1c2330"),
                ]
        left += cell * (len(columns) + 2)
    return _svg(left - cell, 50 + 28 * max(map(len, grids.values())), parts)


def draw_curves(series: Mapping[str, Sequence[tuple[float, float]]], axis: str = "epoch") -> str:
    """Up to three named lines of (x, y)."""
    xs, ys = zip(*(point for points in series.values() for point in points), strict=True)

    def place(x: float, y: float) -> tuple[float, float]:
        return 45 + 300 * (x - min(xs)) / (max(xs) - min(xs) or 1), 190 - 160 * (y - min(ys)) / (
            max(ys) - min(ys) or 1
        )

    parts = [_text(place(x, 0)[0], 208, f"{x:g}") for x in (min(xs), max(xs))] + [
        _text(195, 208, axis)
    ]
    for step in range(5):
        value = min(ys) + step * (max(ys) - min(ys)) / 4
        y = place(0, value)[1]
        parts += [f'<path d="M45 {y:.0f}H345" stroke="#e8eaee"/>', _text(22, y + 4, f"{value:.1f}")]
    for n, (name, points) in enumerate(series.items()):
        line = " ".join("{:.1f},{:.1f}".format(*place(*point)) for point in points)
        parts.append(
            f'<polyline points="{line}" fill="none" stroke-width="2" stroke="{_COLOURS[n]}"/>'
        )
        parts.append(_text(105 + 110 * n, 16, name, 12, _COLOURS[n]))
    return _svg(355, 215, parts)
