"""Reading text, and writing files so that none is ever left half written."""

import json
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path
from typing import Any

from xlparse.errors import InputError

DAMAGED = (EOFError, OSError, LZMAError, zlib.error)


def decode_lines(stream: Iterable[bytes], name: object) -> Iterator[tuple[int, str]]:
    """Number the lines of a UTF-8 stream, without their BOM and line ends."""
    number = 0
    for chunk in stream:
        for raw in chunk.splitlines():
            number += 1
            try:
                yield number, raw.decode().removeprefix("\ufeff")
            except UnicodeDecodeError:
                raise InputError(f"{name}:{number}: not UTF-8; save the file as UTF-8") from None


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Number the lines of a UTF-8 file, which may be compressed."""
    import smart_open

    try:
        with smart_open.open(path.absolute(), "rb") as stream:
            yield from decode_lines(stream, path)
    except DAMAGED as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` if the block succeeds."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, parts: Iterable[str]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(parts)


def write_output(path: Path | None, parts: Iterable[str]) -> None:
    """To a file, or else to standard output."""
    if path:
        write_text(path, parts)
    else:
        sys.stdout.writelines(parts)


def write_json(path: Path, data: object) -> None:
    write_text(path, [json.dumps(data, ensure_ascii=False, indent=2), "\n"])


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
