"""Download one group of a study's `urls`."""

from pathlib import Path

from pipeline.stage import run
from xlparse.cli.params import read_params
from xlparse.fetching import Download, fetch


def main(study: str, group: str) -> None:
    (folder := Path(f"data/{study}/raw/{group}")).mkdir(parents=True, exist_ok=True)
    for download in read_params(f"urls.{group}", Path(f"studies/{study}/params.yaml")):
        fetch(Download(**download), folder, Path(".partial/downloads"))


if __name__ == "__main__":
    run(main)
