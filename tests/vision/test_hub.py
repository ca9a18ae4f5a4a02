"""Downloads, from a stand-in for the hub on this machine."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from trainer.cli.progress import Bar
from trainer.vision import hub
from trainer.vision.errors import ModelUnavailableError
from trainer.vision.hub import Downloaded, HubFiles, download

FILES = {"weights": b"w" * 3000, "config": b"c" * 1000}
MODEL = HubFiles("example/model", tuple(FILES), optional=("tokenizer",))


@pytest.fixture
def server(monkeypatch, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self, body=False):
            server.asked.append(self.command if "/resolve/" in self.path else self.path)
            data = FILES.get(self.path.rpartition("/")[2], b"")
            status = server.refusal or (
                server.faults.pop() if body and server.faults else 200 if data else 404
            )
            self.send_response(status)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(data).hexdigest())
            self.send_header("Content-Length", str(len(data)))
            if status == 404:
                self.send_header("X-Error-Code", "EntryNotFound")
            self.end_headers()
            self.wfile.write(data if body else b"")

        def do_GET(self):
            self.do_HEAD(body=True)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.faults, server.refusal = [], [], None
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(hub, "_SECONDS_BEFORE_RETRIES", (0, 0))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_whole_size_is_known_before_any_byte_and_nothing_is_asked_afterwards(server):
    heard = []
    download([MODEL], lambda fraction: heard.append((fraction.done, fraction.total, "GET" in server.asked)))
    assert (heard[0], heard[-1]) == ((0, 4000, False), (4000, 4000, True))
    assert heard == sorted(heard)
    server.asked.clear()
    assert (MODEL.folder() / "weights").read_bytes() == FILES["weights"]
    assert server.asked == []


def test_a_download_that_breaks_is_tried_again_but_not_for_ever(server):
    server.faults = [502] * 3
    with pytest.raises(ModelUnavailableError, match="HTTP 502"):
        download([MODEL])
    server.faults = [502] * 2
    download([MODEL])
    assert MODEL.missing() == []


def test_a_refusal_comes_at_once_and_no_download_is_announced(server):
    server.refusal, heard = 403, []
    with pytest.raises(ModelUnavailableError, match=r"example/model.*HTTP 403"):
        download([MODEL], heard.append)
    assert (heard, server.asked) == ([], ["HEAD"])


def test_a_caller_can_call_a_download_off(server):
    def call_off(fraction):
        if fraction:
            raise KeyError

    with pytest.raises(KeyError):
        download([MODEL], call_off)
    assert server.asked.count("GET") == 1


def test_the_command_says_the_size_and_then_the_bytes(capsys):
    with Bar(1) as bar:
        for done in (0, 1e6, 5e8, 2e9):
            bar.stage("download", Downloaded(done, 2e9))
    assert capsys.readouterr().err.splitlines() == [
        "Downloading the model (once only): 2,000 MB.",
        "500 of 2,000 MB",
        "2,000 of 2,000 MB",
    ]
