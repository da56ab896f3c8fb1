import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from ornc_bench.data.download import RemoteFile, remote_files, source_files
from ornc_bench.errors import DataUnavailable
from ornc_bench.specs import Places

CONTENT = b"a,b\n1,2\n" * 500
TARGET = Path("data/sample/file.csv")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path == "/gone":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/cut": CONTENT[:99], "/corrupt": CONTENT[::-1]}.get(self.path, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.url = [], f"http://127.0.0.1:{served.server_port}"

        def fetch(*paths, mirror=None):
            checksum = f"sha256:{hashlib.sha256(CONTENT).hexdigest()}"
            file = RemoteFile("file.csv", checksum, [served.url + path for path in paths])
            monkeypatch.setitem(remote_files(), "sample", [file])
            return source_files("sample", Places(Path("data"), Path("cache"), mirror))

        served.fetch = fetch
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.shutdown()


def test_falls_through_bad_addresses_and_downloads_once(server):
    for _ in range(2):
        assert server.fetch("/gone", "/cut", "/corrupt", "/good") == [TARGET]
    assert TARGET.read_bytes() == CONTENT
    assert server.requests == ["/gone", "/cut", "/corrupt", "/good"]


@pytest.mark.parametrize("path", ["/gone", "/cut", "/corrupt"])
def test_a_bad_download_leaves_nothing_and_says_what_to_put_where(server, path):
    with pytest.raises(DataUnavailable, match=f"Save {server.url}{path} as {TARGET}"):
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
    assert str(Path("data/bank/bank32nh.arff")) in result.err
    assert "unavailable" in Path("out/table.tex").read_text()


def test_exit_status_when_nothing_can_be_had(cli, refused):
    assert "bank32nh.arff" in refused("dataset=bank")
    assert cli("download", "abalone", "bank").status == 1
    assert "NIST" in refused("experiment=rwlda_table2")
    passed_over = cli("--skip-unlicensed", "experiment=rwlda_table2")
    assert (passed_over.status, passed_over.out) == (0, "")
    assert cli("--skip-unlicensed", "dataset=bank").status == 2
