"""Write the report page, and print the scores."""

from pathlib import Path

from pipeline.stage import run
from xlparse.corpus.treebank import read_trees
from xlparse.evaluation.report import HEADINGS, render_report
from xlparse.files import read_json, write_text


def main() -> None:
    scores, curves = read_json(Path("metrics/parser.json")), read_json(Path("metrics/curves.json"))
    gold, parsed = (
        read_trees(Path(f"data/{name}/dev.conllu")) for name in ("treebank/target", "parsed")
    )
    write_text(
        Path("report.html"), render_report(scores, curves, list(zip(gold, parsed, strict=True)))
    )
    for split, figures in scores.items():
        print(
            f"{split:5}",
            "   ".join(f"{title} {figures[key]:.2f}" for key, title in HEADINGS.items()),
        )


if __name__ == "__main__":
    run(main)
