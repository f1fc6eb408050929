"""Measures how often `check` finds the cause of a fault, and that it never gives a false one.

The files in `faulty` are named PROBLEM.what.EXTENSION. Their comments are model-written labels:

fault: what is wrong
cause: a pattern for a true statement of it; there may be several, or none
cell: the table that holds wrong cells, a word of its meaning and, if it is fixed, how many stones the first one has
limit: a shorter time limit, for one that runs out of time
"""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = sorted((HERE / "faulty").iterdir())
CELL = "The first wrong cell is "


def labels(path, kind):
    return re.findall(rf"^(?:#|//) {kind}: (.*)", path.read_text(), re.MULTILINE)


@pytest.fixture(scope="module")
def reports(stonewise):
    def report(path):
        limit = [f"--time-limit={time}" for time in labels(path, "limit")]
        return json.loads(stonewise("check", path.name.split(".")[0], path, "--json", *limit).stdout)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(FILES, pool.map(report, FILES), strict=True))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_fault_is_caught_and_nothing_false_is_said_of_it(reports, path):
    report = reports[path]
    assert report["verdict"] != "accepted"
    cause, _, cell_in_words = report.get("cause", "").partition(CELL)
    assert not cause or any(re.search(pattern, cause) for pattern in labels(path, "cause")), cause
    assert bool(cell_in_words) == ("first_wrong_cell" in report)
    if cell := report.get("first_wrong_cell"):
        assert labels(path, "cell"), cell_in_words
        table, meaning, *stones = labels(path, "cell")[0].split(", ")
        assert re.match(rf"\(?{table}[\[(].* stands for .*{meaning}", cell_in_words), cell_in_words
        assert cell["expected"] != cell["got"] and stones in ([], [str(cell["end"] - cell["start"])]), cell_in_words


def test_four_in_five_are_explained_as_the_manual_says(reports):
    explained = [path for path in FILES if "cause" in reports[path]]
    print(f"{len(explained)} of {len(FILES)}; not explained: {[path.name for path in FILES if path not in explained]}")
    assert len(FILES) >= 40 and 5 * len(explained) >= 4 * len(FILES)
    copied_listings = [path for path in FILES if path.name.split(".")[1] in ("wrong-pair", "best-kept-on-ties-only")]
    assert len(copied_listings) == 4 and set(copied_listings) <= set(explained)
    page = " ".join((HERE.parents[1] / "docs/judge.md").read_text().split())
    stated, total = map(int, re.search(r"(\d+) of the (\d+) get a true cause", page).groups())
    # The causes of timeouts rest on measured times, so on a noisy machine they may be withheld.
    withheld = [path for path in FILES if reports[path]["verdict"] == "timeout" and path not in explained]
    assert total == len(FILES) and len(explained) <= stated <= len(explained) + len(withheld)
