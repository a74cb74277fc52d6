"""The `vectors` stage's look-up in a `.bin` of the size of `cc.vi.300.bin`, generated at run time."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.results import measure, record

WORDS = 2_000_000
GENERATE = f"""
import fasttext
from pathlib import Path
Path("text").write_text(" ".join(f"từ_{{n}}" for n in range({WORDS})), "utf-8")
options = dict(dim=300, minn=5, maxn=5, bucket={WORDS}, minCount=1, epoch=0, verbose=0)
fasttext.train_unsupervised("text", **options).save_model("big.bin")
"""
LOOK_UP = f"""
from pathlib import Path
from xlparse.alignment.lookup import look_up
wanted = {{f"từ {{n}}" for n in range(0, {WORDS}, 20)}} | {{"không thấy"}}
assert wanted <= set(look_up(Path("big.bin"), "vi", wanted, 200_000).words)
"""


def main() -> None:
    with TemporaryDirectory(dir="data") as scratch:
        measure([sys.executable, "-c", GENERATE], Path(scratch))
        seconds, memory = measure([sys.executable, "-c", LOOK_UP], Path(scratch))
        size = Path(scratch, "big.bin").stat().st_size / 1e6
    record("lookup", {"megabytes": size, "seconds": seconds, "peak_megabytes": memory})


if __name__ == "__main__":
    main()
