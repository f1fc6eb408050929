"""The commands that the docs show print what the docs say. In shown output, "..." stands for any text."""

import os
import re
import subprocess

import pytest

from harness.process import ROOT

DOCUMENTED_ADDRESS = "localhost:50051"
PROMPT_AND_OUTPUT = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def transcript(page):
    """Each command of the page's console blocks, with the output shown for it."""
    blocks = re.findall(r"^```console\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    return [entry for block in blocks for entry in PROMPT_AND_OUTPUT.findall(block)]


def check(entries, server, folder):
    assert entries, "the page shows no such command"
    for command, shown in entries:
        printed = subprocess.run(
            ["bash", "-c", command.replace(DOCUMENTED_ADDRESS, server.address)],
            cwd=folder,
            env=os.environ | {"STONEWISE_ADDRESS": server.address},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
        ).stdout
        # White space is ignored, so that a page may fold JSON onto fewer lines.
        pattern = ".*".join(re.escape(part) for part in "".join(shown.split()).split("..."))
        if not re.fullmatch(pattern, "".join(printed.split())):
            pytest.fail(f"$ {command}\n--- shown:\n{shown}--- printed:\n{printed}", pytrace=False)


@pytest.mark.parametrize("page", ["README.md", "docs/http.md"])
def test_the_lines_for_grpcurl_curl_and_buf(page, server, tmp_path):
    entries = [entry for entry in transcript(page) if entry[0].startswith(("grpcurl", "curl", "buf"))]
    assert all(DOCUMENTED_ADDRESS in command for command, _ in entries), "a call would miss the test's server"
    check(entries, server, tmp_path)


@pytest.fixture
def checkout(tmp_path):
    """A folder in which the examples run as they do at the top of the repository."""
    for folder in ("examples", "proto"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    return tmp_path


def test_the_walk_through_of_the_example_clients(server, checkout):
    check(transcript("docs/clients.md"), server, checkout)


def test_the_example_programs_beyond_what_the_page_shows(server, checkout):
    check(PROMPT_AND_OUTPUT.findall((ROOT / ".ci/tests/example_programs.txt").read_text()), server, checkout)


def test_the_code_on_the_clients_page_is_that_of_the_examples():
    def squeezed(text):
        return "".join(text.split())

    sources = [ROOT.glob(f"examples/{pattern}") for pattern in ("*/*.py", "*/*.ts", "*/*.html", "go/*/main.go")]
    code = [squeezed(path.read_text()) for paths in sources for path in paths]
    blocks = re.findall(r"^```(?:python|ts|go|html)\n(.*?)^```", (ROOT / "docs/clients.md").read_text(), re.M | re.S)
    assert len(blocks) >= 4
    for block in blocks:
        assert any(squeezed(block) in source for source in code), block
