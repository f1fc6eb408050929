"""examples/browser in Chromium, served from an origin other than the server's."""

import http.server
import os
import threading

import pytest

from harness.process import ROOT, Process, wait_until
from harness.server import Server

# Added to each page, so that the test can wait for what it shows.
REPORTER = """<script>
  addEventListener("error", (event) => document.body.append(event.message));
  setInterval(() => fetch("/", { method: "POST", body: document.body.innerText }), 100);
</script>"""


class Files(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        path = ROOT / "examples/browser" / self.path.lstrip("/")
        if not path.is_file():
            return self.send_error(404)
        is_page, text = path.suffix == ".html", path.read_text().replace("localhost:50051", self.server.target)
        self.send_response(200)
        self.send_header("content-type", "text/html" if is_page else "text/javascript")
        self.end_headers()
        self.wfile.write((text + REPORTER * is_page).encode())

    def do_POST(self):
        self.server.shown = " ".join(self.rfile.read(int(self.headers["content-length"])).decode().split())
        self.send_response(204)
        self.end_headers()


class Site(http.server.ThreadingHTTPServer):
    def __init__(self, profile):
        super().__init__(("127.0.0.1", 0), Files)
        self.origin, self.profile, self.shown = f"http://127.0.0.1:{self.server_port}", profile, ""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_to_see(self, text, page, server):
        self.target = server.address
        quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
        flags = ["--headless", "--disable-gpu", "--no-proxy-server", f"--user-data-dir={self.profile}", *quiet]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        # Without a debugging port, a headless browser may leave once the page has loaded.
        with Process(["chromium", *flags, "--remote-debugging-port=0", f"{self.origin}/{page}"]):
            try:
                wait_until(lambda: self.shown == text, repr(text))
            except TimeoutError:
                assert self.shown == text


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as running:
        yield running
        running.shutdown()


def test_fetch(site):
    with Server(f"--cors-origin={site.origin}") as server:
        site.wait_to_see("24", "first.html", server)


def test_the_connect_client_over_connect_and_grpc_web(site):
    with Server(f"--cors-origin={site.origin}") as server:
        over_one_protocol = "value 24 gain 14 gain 7 gain 3 InvalidArgument with 2 details"
        site.wait_to_see(f"{over_one_protocol} {over_one_protocol}", "typed.html", server)
        assert server.metric('protocol_calls_total{code="OK",protocol="grpc_web"}') == 2


def test_a_site_that_is_not_allowed_gets_no_call_through(site):
    with Server() as server:
        site.wait_to_see("Uncaught TypeError: Failed to fetch", "first.html", server)
        assert server.metric('call_duration_seconds_count{method="Solve"}') == 0
