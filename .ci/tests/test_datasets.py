"""The Python on the datasets page prints what the page shows."""

import re

from harness.process import ROOT


def blocks(language):
    page = (ROOT / "docs/datasets.md").read_text()
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL))


def test_the_python_of_the_datasets_page(server, capsys):
    program = blocks("python")
    assert "localhost:50051" in program, "a call would miss the test's server"
    exec(program.replace("localhost:50051", server.address), {})
    assert capsys.readouterr().out == blocks("text")
