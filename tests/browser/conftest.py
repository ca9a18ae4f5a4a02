"""A real server and a real Chromium. Every test in this folder gets the marker `browser`."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = int(os.environ.get("WORDSPOT_BROWSER_PATIENCE", "90"))
LAPTOP = {"width": 1366, "height": 768}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


class App:
    """`wordspot` in its own process, on the test's data folder. It has no model unless `env` gives one."""

    def __init__(self, log):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {"HF_HUB_OFFLINE": "1", "WORDSPOT_MODEL": str(log.with_name("no-such-model"))}
        self.command = [sys.executable, "-m", "trainer"]
        self.log = log
        self.process = None

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port), "--no-browser"],
                cwd=ROOT,
                env={**os.environ, **self.env},
                stdout=log,
                stderr=log,
            )
        give_up = time.monotonic() + PATIENCE_SECONDS
        while "is open at" not in self.log.read_text():
            assert self.process.poll() is None and time.monotonic() < give_up, self.log.read_text()
            time.sleep(0.2)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        self.start()

    def open(self, page, path=""):
        """Go to a page such as "table" or "?game=...", starting the server if need be."""
        if self.process is None:
            self.start()
        page.goto(f"{self.url}/{path}")


@pytest.fixture
def app(home, tmp_path):
    server = App(tmp_path / "server.log")
    yield server
    server.kill()
    if server.log.exists():
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


# Not for the whole session: Playwright keeps an event loop running, which would upset other tests.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        problems = []
        for path in dict.fromkeys([shutil.which("chromium") or shutil.which("chromium-browser"), None]):
            try:
                browser = playwright.chromium.launch(executable_path=path)
                break
            except Error as error:
                problems.append(error.message.splitlines()[0])
        else:
            stop = pytest.fail if os.environ.get("WORDSPOT_REQUIRE_BROWSER") == "1" else pytest.skip
            stop(f"no Chromium: install it, or run `playwright install chromium` ({'; '.join(problems)})")
        expect.set_options(timeout=PATIENCE_SECONDS * 1000)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens a browser with cookies of its own. A script error or a request to the outside fails the test."""
    contexts, faults = [], []

    def watch(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to {request.url}")

    def open_page(**options):
        context = chromium.new_context(**{"viewport": LAPTOP, "locale": "en-GB", **options})
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("request", watch)
        context.on("weberror", lambda error: faults.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
