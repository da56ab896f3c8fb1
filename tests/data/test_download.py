import hashlib
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import Mock

import pytest
from urllib3 import Timeout
from urllib3.exceptions import HTTPError

from ornc_bench.common.errors import DataUnavailable
from ornc_bench.config.specs import Places
from ornc_bench.data.download import RemoteFile, fetch_source, list_remote_files

CONTENT = b"a,b\n1,2\n" * 500
TARGET = Path("data/sample/file.csv")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path == "/gone":
            self.send_error(404)
            return
        is_first = self.server.requests.count(self.path) == 1
        if self.path == "/down" or (self.path == "/busy" and is_first):
            self.send_error(503)
            return
        if self.path == "/silent" or (self.path == "/slow" and is_first):
            self.server.released.wait()
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/cut": CONTENT[:99], "/corrupt": CONTENT[::-1]}.get(self.path, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("ornc_bench.data.download._RETRY.backoff_factor", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.url = [], f"http://127.0.0.1:{served.server_port}"

        def fetch(*paths, mirror=None):
            checksum = f"sha256:{hashlib.sha256(CONTENT).hexdigest()}"
            file = RemoteFile("file.csv", checksum, [served.url + path for path in paths])
            monkeypatch.setitem(list_remote_files(), "sample", [file])
            return fetch_source("sample", Places(Path("data"), Path("cache"), mirror))

        served.fetch, served.released = fetch, threading.Event()
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.released.set()
        served.shutdown()


def test_partitions_arrive_together_or_not_at_all(server, monkeypatch, capsys):
    def fetch(content):
        checksum = f"sha256:{hashlib.sha256(content).hexdigest()}"
        files = RemoteFile("set", checksum, [f"{server.url}/folder"], partitions=2)
        monkeypatch.setitem(list_remote_files(), "sample", [files])
        return fetch_source("sample", Places(Path("data"), Path("cache")))

    with pytest.raises(DataUnavailable, match=r"Save the files of .*/folder in data/sample"):
        fetch(CONTENT * 3)
    assert not list(TARGET.parent.iterdir())
    Path("data/sample/test_set.1").write_text("mine")
    assert fetch(CONTENT * 4) == fetch(CONTENT * 4) == [TARGET.parent]
    assert server.requests == [f"/folder/{s}_set.{n}" for n in "01" for s in ("train", "test")] * 2
    assert Path("data/sample/test_set.1.wrong-checksum").read_text() == "mine"
    assert "4/4" in capsys.readouterr().err


def test_falls_through_bad_addresses_and_downloads_once(server):
    for _ in range(2):
        assert server.fetch("/gone", "/cut", "/corrupt", "/good") == [TARGET]
    assert TARGET.read_bytes() == CONTENT
    assert server.requests == ["/gone", *["/cut"] * 3, "/corrupt", "/good"]


@pytest.mark.parametrize("path", ["/busy", "/slow"])
def test_a_busy_or_slow_server_is_asked_again(server, monkeypatch, path):
    monkeypatch.setattr("ornc_bench.data.download._TIMEOUT", Timeout(read=1))
    server.fetch(path)
    assert (TARGET.read_bytes(), server.requests) == (CONTENT, [path, path])


def test_a_bad_certificate_is_named(server):
    trustme = pytest.importorskip("trustme")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as secure:
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        threading.Thread(target=secure.handle_request, daemon=True).start()
        with pytest.raises(DataUnavailable, match=r"certificate of 127.0.0.1:\d+ is not valid"):
            server.fetch("/good", mirror=f"https://127.0.0.1:{secure.server_port}")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "answered 404"),
        ("/down", "answered 503"),
        ("/cut", "broke off before"),
        ("/silent", "silent for"),
        ("/corrupt", "checksum"),
    ],
)
def test_a_bad_download_leaves_nothing_and_says_why(server, monkeypatch, path, cause):
    if path == "/silent":
        monkeypatch.setattr("ornc_bench.data.download._TIMEOUT", Timeout(read=0.1))
    with pytest.raises(DataUnavailable, match=f"Save {server.url}{path} as {TARGET} .*{cause}"):
        server.fetch(path)
    assert not [file for file in Path().rglob("*") if file.is_file()]


def test_a_wrong_local_copy_is_replaced_but_kept(server):
    TARGET.parent.mkdir(parents=True)
    TARGET.write_text("mine")
    server.fetch("/good")
    assert TARGET.read_bytes() == CONTENT
    assert Path(f"{TARGET}.wrong-checksum").read_text() == "mine"


def test_a_mirror_replaces_the_addresses(server):
    server.fetch("/good", mirror=server.url)
    assert server.requests == ["/sample/file.csv"]


def test_without_a_network_the_other_rows_finish(run):
    result = run("method=median", "dataset=bank,boston", "protocol.trials=1", status=1)
    assert result.trials["status"].tolist() == ["unavailable", "ok"]
    assert "cannot reach 127.0.0.1" in result.err
    assert str(Path("data/bank/bank32nh.arff")) in result.err
    assert "unavailable" in Path("out/table.tex").read_text()


def test_exit_status_when_nothing_can_be_had(cli, refused):
    assert "bank32nh.arff" in refused("dataset=bank")
    assert cli("download", "abalone", "bank").status == 1
    assert "NIST" in refused("experiment=rwlda_table2")
    passed_over = cli("--skip-unlicensed", "experiment=rwlda_table2")
    assert (passed_over.status, passed_over.out) == (0, "")
    assert cli("--skip-unlicensed", "dataset=bank").status == 2


def test_a_host_that_could_not_be_reached_is_tried_again_later(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            "ornc_bench.data.download._receive", Mock(side_effect=HTTPError("no network"))
        )
        with pytest.raises(DataUnavailable, match="no network"):
            server.fetch("/good")
    with pytest.raises(DataUnavailable, match="no network"):
        server.fetch("/good")
    monkeypatch.setattr("ornc_bench.data.download._REMEMBERED_SECONDS", 0)
    assert (server.fetch("/good"), server.requests) == ([TARGET], ["/good"])
