"""Downloads, against a server on the loopback address that behaves as Wikimedia's does."""

import hashlib
import random
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from xlparse.cli.params import check, read_params
from xlparse.cli.project import create_project
from xlparse.errors import InputError
from xlparse.fetching import Download, fetch

CONTENT = random.Random(0).randbytes(400_000)
SHA256 = hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        server = self.server
        body = server.files.get(self.path)
        if body is None or not self.headers["User-Agent"].startswith("xlparse/"):
            return self.send_error(404 if body is None else 403)
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        start, end = map(int, asked.groups()) if asked else (0, len(body) - 1)
        self.send_response(206 if asked else 200)
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("ETag", '"1"')
        self.send_header("Content-Length", str(end + 1 - start))
        if asked:
            self.send_header("Content-Range", f"bytes {start}-{end}/{len(body)}")
        self.end_headers()
        return body[start : end + 1]

    def do_GET(self):
        server = self.server
        if not server.connections.acquire(blocking=False):
            server.refused += 1
            return self.send_error(429)
        part = self.do_HEAD() or b""
        server.sent += len(part[: server.cut])
        self.wfile.write(part[: server.cut])
        threading.Event().wait(0.05)
        server.connections.release()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("XLPARSE_MIRROR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.cut, server.sent, server.refused = {"/a.txt": CONTENT}, None, 0, 0
        server.connections, server.url = (
            threading.Semaphore(3),
            f"http://127.0.0.1:{server.server_port}",
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_an_interrupted_download_is_resumed_by_the_next_run(server, tmp_path):
    download = Download(url=f"{server.url}/a.txt", sha256=SHA256)
    server.cut = 40_000
    with pytest.raises(InputError, match=r"a\.txt: could not be downloaded.*XLPARSE_MIRROR"):
        fetch(download, tmp_path, tmp_path / "partial")
    assert not (tmp_path / "a.txt").exists()
    server.cut, server.sent = None, 0
    fetch(download, tmp_path, tmp_path / "partial")
    assert (tmp_path / "a.txt").read_bytes() == CONTENT
    assert server.sent < len(CONTENT) - 40_000
    assert not server.refused


def test_an_altered_file_is_named_and_not_kept(server, tmp_path):
    with pytest.raises(InputError, match=f"a.txt: has the sha256 {SHA256}, not 00"):
        fetch(Download(url=f"{server.url}/a.txt", sha256="00"), tmp_path, tmp_path / "partial")
    assert not (tmp_path / "a.txt").exists()


def test_the_mirror_comes_first(server, tmp_path, monkeypatch):
    mirrored = tmp_path / "mirror" / server.url.removeprefix("http://") / "a.txt"
    mirrored.parent.mkdir(parents=True)
    mirrored.write_bytes(CONTENT)
    monkeypatch.setenv("XLPARSE_MIRROR", str(tmp_path / "mirror"))
    fetch(Download(url=f"{server.url}/a.txt", sha256=SHA256), tmp_path, tmp_path / "partial")
    assert (server.sent, (tmp_path / "a.txt").read_bytes()) == (0, CONTENT)


def test_the_dumps_of_the_full_preset(server, tmp_path):
    create_project(tmp_path / "project", "full", "20270101")
    listed = read_params("fetch.urls.wikimedia", tmp_path / "project/params.yaml")
    site = "https://dumps.wikimedia.org"
    local = [
        {key: server.url + url.removeprefix(site) for key, url in entry.items()} for entry in listed
    ]
    downloads = check(local, list[Download], "fetch")
    for download in downloads:
        body, sums = download.url.encode(), download.sha1sums.removeprefix(server.url)
        server.files[download.url.removeprefix(server.url)] = body
        line = f"{hashlib.sha1(body).hexdigest()}  {download.file_name}\n"
        server.files[sums] = server.files.get(sums, b"") + line.encode()
    for download in downloads:
        fetch(download, tmp_path, tmp_path / "partial")
    assert (tmp_path / "zhwiki-20270101-pages-articles.xml.bz2").read_text().startswith(server.url)
    assert not server.refused
    server.files[sums] = b"0 another-file\n"
    with pytest.raises(InputError, match="choose a dump that is complete"):
        fetch(downloads[-1], tmp_path, tmp_path / "partial")
