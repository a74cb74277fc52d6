"""Gather the dev scores of the runs made so far, and the test scores of their models."""

from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from pipeline.stage import run
from studies.keeping import gather_runs
from studies.release.inputs import FAST_RELEASE, STUDY, setting
from xlparse import FAST
from xlparse.files import read_json, write_json


def mean_scores(paths: list[Path]) -> dict[str, Any]:
    scores = list(map(read_json, paths))
    means = {
        key: round(fmean(row[key] for row in scores), 4 if key == "calibration_error" else 2)
        for key in scores[0]
    }
    spread = {"las_sd": round(stdev(row["las"] for row in scores), 2)} if scores[1:] else {}
    return means | spread | {"seeds": len(scores)}


def test_scores(model: str) -> dict[str, Any]:
    scored = {r: sorted(STUDY.glob(f"scores/{model}-{r}-*.json")) for r in ("r2_10", FAST_RELEASE)}
    return {release: mean_scores(paths) for release, paths in scored.items() if paths}


def dev_scores(section: str, pattern: str) -> dict[str, float]:
    runs = {name: STUDY / f"runs/{pattern.format(name)}.json" for name in setting(section)}
    return {name: read_json(path)["dev_las"] for name, path in runs.items() if path.exists()}


def main() -> None:
    gather_runs(STUDY)
    best, narrowed = test_scores("best"), test_scores("narrowed")
    best["dev_las"] = dev_scores("recipes", FAST_RELEASE + "-{}-1")
    runs = sorted(STUDY.glob("runs/r2_10-*.json"))
    best["dev_las_r2_10"] = {p.stem.removeprefix("r2_10-"): read_json(p)["dev_las"] for p in runs}
    fast = {
        FAST_RELEASE: mean_scores([STUDY / f"scores/{FAST.name}.json"]),
        "dev_las": dev_scores("students", "student-{}"),
        "megabytes": round(sum(path.stat().st_size for path in FAST.iterdir()) / 1e6, 1),
    }
    write_json(Path("metrics/release.json"), {"best": best, "narrowed": narrowed, "fast": fast})


if __name__ == "__main__":
    run(main)
