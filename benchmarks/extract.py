"""Extraction from a large bz2 dump, beside `bzcat` and mwxml with mwparserfromhell.

Run after `dvc repro`. The dump repeats the real Vietnamese pages under new ids and titles.
"""

import bz2
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import mwparserfromhell
import mwxml
import smart_open

from benchmarks.results import measure, record

PAGE = re.compile(rb"<page>.*?</page>\n", re.DOTALL)
EXTRACT = """
import sys
from pathlib import Path
from xlparse.dictionary.entries import Languages
from xlparse.dictionary.wikimedia.extraction import Dump, extract
extract([Dump(Path(sys.argv[1]), "vi")], Languages("vi", "zh"), Path(sys.argv[1] + ".tsv"))
"""


def build_dump(path: Path, megabytes: int) -> float:
    """Write at least that much XML as a multistream dump, and return its exact size in MB."""
    texts = []
    for source in sorted(Path("data/raw/wikimedia").glob("viwiki*xml*")):
        with smart_open.open(source, "rb") as stream:
            texts.append(stream.read())
    pages = [page for text in texts for page in PAGE.findall(text)]
    size = sum(map(len, pages)) / 1e6
    copies = int(megabytes / size) + 1

    def copy(number: int) -> bytes:
        renamed = (
            re.sub(rb"<id>\d+", b"<id>%d" % (number * len(pages) + n), page, count=1).replace(
                b"</title>", b" %d</title>" % number
            )
            for n, page in enumerate(pages)
        )
        return bz2.compress(b"".join(renamed))

    with path.open("wb") as dump, ThreadPoolExecutor(2) as pool:
        dump.write(bz2.compress(texts[-1].partition(b"<page>")[0]))
        dump.writelines(pool.map(copy, range(copies)))
        dump.write(bz2.compress(b"</mediawiki>\n"))
    return size * copies


def peer_seconds(path: Path) -> float:
    start = time.perf_counter()
    with bz2.open(path) as stream:
        for page in mwxml.Dump.from_file(stream):
            for revision in page:
                if page.namespace == 0:
                    mwparserfromhell.parse(revision.text, skip_style_tags=True).filter_headings()
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory(dir="data") as scratch:
        path = Path(scratch, "viwiki.xml.bz2")
        figures: dict[str, float] = {}
        for name, megabytes in (("tenth_", 100), ("", 1000)):
            size = build_dump(path, megabytes)
            bzcat, _ = measure(["bzcat", str(path)])
            seconds, memory = measure([sys.executable, "-c", EXTRACT, str(path)])
            measured = {"ratio": bzcat / seconds, "megabytes": size, "seconds": seconds}
            measured |= {"bzcat_seconds": bzcat, "peak_megabytes": memory}
            if name:  # the peer would need many minutes for the whole size
                measured["mwxml_seconds"] = peer_seconds(path)
            figures |= {name + key: value for key, value in measured.items()}
    record("extract", figures)


if __name__ == "__main__":
    main()
