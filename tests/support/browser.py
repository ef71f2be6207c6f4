"""The app on a real server, and a real Chromium to visit it."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import ThreadingHTTPServer

import pytest

PATIENCE_SECONDS = 90
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launcher(port):
    return ["-c", f"from counsel.ui.launch import launch; launch({port}, '127.0.0.1', False, False)"]


@contextmanager
def served(home, port, arguments=None, **variables):
    """Runs the app outside the checkout, with none of the developer's settings, and gives its address."""
    home.mkdir(parents=True, exist_ok=True)
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("COUNSEL_", "STREAMLIT_"))}
    environment = clean | variables | {"COUNSEL_HOME": str(home), "HOME": str(home), "NO_PROXY": "127.0.0.1,localhost"}
    log = home / "server.log"
    with log.open("w") as output:
        command = [sys.executable, *(arguments or launcher(port))]
        server = subprocess.Popen(command, cwd=home, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()


@contextmanager
def listening(handler):
    """A web server of the test's own, on loopback. Its `url` is its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium or Chrome on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@contextmanager
def visitor(browser, **options):
    """A page with no cookies. Its `requested` lists every address that it asked for."""
    with browser.new_context(**{"viewport": {"width": 1400, "height": 1000}, "locale": "en-GB"} | options) as context:
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        page = context.new_page()
        page.requested = []
        context.on("request", lambda request: page.requested.append(request.url))
        yield page


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
