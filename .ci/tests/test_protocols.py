"""The server as curl and buf curl see it."""

import json
import re
import subprocess

import pytest

from harness.process import ROOT

SERVICE = "stonewise.v1.AnalysisService"
ROW = {"game": {"split_row": {"values": [7, 3, 4, 5, 6, 6]}}}
HTTP2 = "--http2-prior-knowledge"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(("flag", "version"), [("--http1.1", "1.1"), (HTTP2, "2")])
def test_curl(server, flag, version):
    def curl(path, *flags):
        written = "\n%{http_code} %{http_version}"
        body, _, ending = run("curl", flag, "-w", written, *flags, f"{server.address}/{path}").stdout.rpartition("\n")
        return body, ending

    body, ending = curl(f"{SERVICE}/Solve", "--json", json.dumps(ROW))
    assert (json.loads(body)["outcome"]["value"], ending) == ("24", f"200 {version}")
    body, ending = curl(f"{SERVICE}/Solve", "--json", "{}")
    assert (json.loads(body)["code"], ending) == ("invalid_argument", f"400 {version}")
    body, ending = curl(f"{SERVICE}/Solve?encoding=json", "--get", "--data-urlencode", f"message={json.dumps(ROW)}")
    assert (json.loads(body)["outcome"]["value"], ending) == ("24", f"200 {version}")
    assert curl("healthz") == ("serving\n", f"200 {version}")


@pytest.mark.parametrize(
    "flags",
    [
        # Over HTTP/2 it knows the API from reflection, which it asks in the same protocol.
        *([protocol, HTTP2] for protocol in ("connect", "grpcweb", "grpc")),
        *([protocol, "--schema", ROOT / "proto"] for protocol in ("connect", "grpcweb")),
    ],
    ids=lambda flags: flags[0] + flags[1],
)
def test_buf_curl(server, flags):
    def call(method, request):
        url = f"http://{server.address}/{SERVICE}/{method}"
        return run("buf", "curl", "--protocol", *flags, "--data", json.dumps(request), url)

    assert json.loads(call("Solve", ROW).stdout)["outcome"]["value"] == "24"
    assert re.findall(r'"gain": "(\d+)"', call("Replay", ROW).stdout) == ["14", "7", "3"]
    assert call("BatchExplain", {"requests": [ROW] * 3}).stdout.count('"explanation"') == 3
    for method in ("Solve", "Replay"):
        error = json.loads(call(method, {}).stderr)
        assert error["code"] == "invalid_argument"
        assert "google.rpc.ErrorInfo" in [detail["type"] for detail in error["details"]]
