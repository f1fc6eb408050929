"""The examples in the manual print what it shows."""

import doctest
import re

import pytest


@pytest.mark.parametrize("page", ["python.md", "datasets.md"])
def test_examples(page, root, monkeypatch):
    monkeypatch.chdir(root)
    examples = "\n".join(re.findall(r"^```pycon\n(.*?)^```", (root / "docs" / page).read_text(), re.M | re.S))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert (failed, attempted > 0) == (0, True)
