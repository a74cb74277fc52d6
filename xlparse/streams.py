"""Text as it arrives, so that memory stays flat and a pipe is answered as it goes."""

import codecs
import io
from collections.abc import Iterable, Iterator

from xlparse.errors import InputError

FIRST_BLOCK, BLOCK = 2**12, 2**16


def read_blocks(stream: io.BufferedIOBase, name: object) -> Iterator[str]:
    """UTF-8 without its BOM. Every line ends in LF."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8-sig")(), True)
    size, line, ended = FIRST_BLOCK, 1, True
    while True:
        raw = stream.read1(size)
        try:
            block = decoder.decode(raw, final=not raw)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise InputError(f"{name}:{line}: not UTF-8; save the file as UTF-8") from None
        if "\0" in block:
            line += block.count("\n", 0, block.index("\0"))
            raise InputError(f"{name}:{line}: holds a NUL byte; save the file as UTF-8 text")
        ended = block.endswith("\n") if block else ended
        yield block if raw or ended else block + "\n"
        if not raw:
            return
        size, line = min(2 * size, BLOCK), line + block.count("\n")


class Lines:
    """The numbered lines of blocks that end in a line break, taken together."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self.blocks = blocks
        self.drained = False
        """Whether the next paragraph's end lies in a block that is still to come."""

    def __iter__(self) -> Iterator[tuple[int, str]]:
        number, unfinished = 0, []
        for block in self.blocks:
            unfinished.append(block)
            if "\n" not in block:
                continue
            *lines, rest = "".join(unfinished).split("\n")
            ends = (
                n for n in range(len(lines) - 1, 0, -1) if lines[n - 1] and not lines[n].strip()
            )
            last, unfinished = next(ends, 0), [rest]
            for n, line in enumerate(lines):
                number, self.drained = number + 1, n >= last
                yield number, line.removeprefix("\ufeff")
