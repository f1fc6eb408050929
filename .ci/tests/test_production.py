"""The production recipes, against a server with a token and the certificate that docs/operations.md makes."""

import os
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from harness.process import ROOT, wait_until
from harness.server import Server

POLICY = ROOT / "deploy/retry-policy.json"
RECIPES = {
    # A list of addresses has no name to check the certificate against, so the recipe must give one.
    "python": lambda port: [
        ROOT / "examples/python/build/bin/python",
        "examples/python/production.py",
        f"ipv4:127.0.0.1:{port},127.0.0.1:{port}",
        "localhost",
    ],
    "node": lambda port: ["node", "examples/node/build/production.js", f"localhost:{port}"],
    "go": lambda port: [ROOT / "examples/go/build/production", f"localhost:{port}"],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("credentials")
    [recipe] = re.findall(r"^openssl req (?:.*\\\n)*.*", (ROOT / "docs/operations.md").read_text(), re.MULTILINE)
    subprocess.run(["bash", "-c", recipe], cwd=folder, check=True, capture_output=True)
    (folder / "tokens").write_text("tests: sesame\n")
    return folder


def secured(folder, *flags):
    files = {"tls-cert": "server.pem", "tls-key": "server.key", "token-file": "tokens"}
    return Server(*(f"--{flag}={folder / name}" for flag, name in files.items()), *flags)


def run(language, server, folder, token="sesame"):
    command = [*RECIPES[language](server.address.split(":")[1]), folder / "server.pem", POLICY]
    # grpc-go before 1.42 retries only when told to.
    environment = os.environ | {"STONEWISE_TOKEN": token, "GRPC_GO_RETRY": "on"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("language", RECIPES)
def test_the_recipe_is_served_only_with_the_token(language, folder):
    with secured(folder) as server:
        served, refused = run(language, server, folder), run(language, server, folder, token="barley")
        assert served.stdout == "24\n", served.stderr
        assert refused.returncode != 0 and "bearer token is not one" in refused.stderr


@pytest.mark.parametrize("language", RECIPES)
def test_the_recipe_retries_while_the_server_is_full(language, folder):
    busy = 'calls_total{code="UNAVAILABLE",method="Solve"}'
    trust = grpc.ssl_channel_credentials((folder / "server.pem").read_bytes())
    with secured(folder, "--memory=16MiB") as server, ThreadPoolExecutor(1) as pool:
        # Each call holds 64 KiB from its headers on, so 192 that send no message fill the token's share.
        with grpc.secure_channel(f"localhost:{server.address.split(':')[1]}", trust) as channel:
            release = threading.Event()
            replay = channel.stream_stream("/stonewise.v1.AnalysisService/Replay")
            fillers = [
                replay(iter(release.wait, True), metadata=[("authorization", "Bearer sesame")]) for _ in range(192)
            ]
            wait_until(lambda: server.metric("memory_reserved_bytes") == 12 << 20, "the share to fill")
            recipe = pool.submit(run, language, server, folder)
            wait_until(lambda: server.metric(busy) > 0, "a refusal")
            for filler in fillers:
                filler.cancel()
            release.set()
        assert recipe.result().stdout == "24\n", recipe.result().stderr


def test_the_command_line_accepts_that_certificate_and_explains_the_usual_one(folder, tmp_path):
    def health(server, folder):
        url = f"https://localhost:{server.address.split(':')[1]}"
        command = [os.environ["STONEWISE_BINARY"], "health", "--server", url, "--tls-ca", folder / "server.pem"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    with secured(folder) as server:
        assert health(server, folder).returncode == 0

    usual = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.pem"
    subprocess.run(usual.split(), cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "tokens").write_text("sesame")
    with secured(tmp_path) as server:
        assert "basicConstraints=critical,CA:FALSE" in health(server, tmp_path).stderr
