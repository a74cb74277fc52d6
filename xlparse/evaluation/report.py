"""The report page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from xlparse.evaluation import breakdowns
from xlparse.evaluation.drawing import draw_curves, draw_tree, figure, page

HEADINGS = {"las": "LAS", "uas": "UAS", "las_with_subtypes": "LAS with subtypes", "upos": "UPOS"}
_CHARTS = {
    "Dev scores": ("dev_las", "dev_uas"),
    "Parsing loss": ("target_loss", "source_loss"),
    "Language classifier (50 is chance)": ("classifier_accuracy",),
}
Scores = Mapping[str, Mapping[str, float]]


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        texts = (f"{cell:.2f}" if isinstance(cell, float) else escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

    return f"<table>{line('th', header)}{''.join(line('td', row) for row in rows)}</table>"


def _row(*figures: str) -> str:
    return f'<div class="row">{"".join(figures)}</div>'


def _sections(
    scores: Scores, curves: Sequence[Mapping[str, float]], dev: breakdowns.Parses
) -> Iterator[str]:
    yield "<h2>Scores</h2><p>Gold words, predicted tags, punctuation counted.</p>"
    yield _table(
        ["", *HEADINGS.values()], ([split, *map(s.get, HEADINGS)] for split, s in scores.items())
    )
    yield "<h2>Training</h2>"
    charts = []
    for title, names in _CHARTS.items():
        series = {
            name: [(row["epoch"], row[name]) for row in curves if name in row] for name in names
        }
        if drawn := {name: points for name, points in series.items() if points}:
            charts.append(figure(title, draw_curves(drawn)))
    yield _row(*charts)
    yield "<h2>Errors on dev</h2><p>Test sentences are not shown, so that they steer no choice.</p>"
    arcs = ["Arcs", "Precision", "Recall"]
    yield _row(
        figure(
            "By sentence length",
            _table(["Words", "Sentences", "LAS", "UAS"], breakdowns.by_length(dev)),
        ),
        figure("By head distance", _table(["Distance", *arcs], breakdowns.by_distance(dev))),
    )
    yield _row(
        figure("By label", _table(["Label", *arcs], breakdowns.by_label(dev))),
        figure(
            "Commonest confusions",
            _table(["Gold", "Predicted", "Words"], breakdowns.confusions(dev, 15)),
        ),
    )
    yield "<h2>Worst dev sentences</h2><p>Red arcs have the wrong head or label.</p>"
    for gold, predicted in breakdowns.worst(dev, 10):
        wrong = breakdowns.wrong_words(gold, predicted)
        yield (
            _row(figure("Gold", draw_tree(gold)), figure("Predicted", draw_tree(predicted, wrong)))
            + "<hr>"
        )


def render_report(
    scores: Scores, curves: Sequence[Mapping[str, float]], dev: breakdowns.Parses
) -> Iterator[str]:
    return page("Parser report", _sections(scores, curves, dev))
