"""Download one group of the study's `urls`."""

from pathlib import Path

from pipeline.stage import run
from studies.codemix.inputs import RAW, setting
from xlparse.fetching import Download, fetch


def main(group: str) -> None:
    (RAW / group).mkdir(parents=True, exist_ok=True)
    for download in setting(f"urls.{group}"):
        fetch(Download(**download), RAW / group, Path(".partial/downloads"))


if __name__ == "__main__":
    run(main)
