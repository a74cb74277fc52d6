"""Download one group of `fetch.urls`."""

from pathlib import Path

from pipeline.stage import RAW, run
from xlparse.cli.params import params
from xlparse.errors import InputError
from xlparse.fetching import Download, fetch


def main(group: str) -> None:
    downloads = params(f"fetch.urls.{group}", list[Download])
    (RAW / group).mkdir(parents=True, exist_ok=True)
    for download in downloads:
        if "{date}" in download.url:
            raise InputError(
                f"params.yaml: fetch.urls.{group}: replace {{date}} by a dump's YYYYMMDD"
            )
        fetch(download, RAW / group, Path(".partial/downloads"))


if __name__ == "__main__":
    run(main)
