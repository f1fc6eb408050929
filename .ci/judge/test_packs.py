"""Every problem's pack, and `check`, against a second solver: it passes as it is, and fails with each fault."""

import json
import re
import subprocess
from pathlib import Path

import pytest

SEARCH = "greedy skips-last-move"
LAST_MOVE = "greedy misere misses-a-count never-takes-all"
# "holds-N" is a table for N stones, one fewer than the limit.
FAULTS = {
    "leetcode-1563": f"{SEARCH} middle-only ties-left ties-right holds-499",
    "lintcode-395": f"{SEARCH} from-zero never-takes-all",
    "leetcode-1406": f"{SEARCH} from-zero never-takes-all draw-wins draw-loses small-infinity",
    "leetcode-486": f"{SEARCH} from-zero draw-loses",
    "leetcode-877": SEARCH,
    "lintcode-396": f"{SEARCH} from-zero",
    "topcoder-bags-of-gold": f"{SEARCH} from-zero small-infinity holds-49",
    "leetcode-1140": f"{SEARCH} from-zero other-limit small-infinity holds-99",
    "leetcode-1690": f"{SEARCH} holds-999",
    "leetcode-1872": f"{SEARCH} from-zero merges-one small-infinity holds-99999",
    "lintcode-394": LAST_MOVE,
    "leetcode-1510": LAST_MOVE,
    "leetcode-292": "float",
    "cses-1097": f"{SEARCH} from-zero 32-bits small-infinity holds-4999",
    "atcoder-dp-l": f"{SEARCH} from-zero 32-bits small-infinity holds-2999",
    "usaco-a-game": f"{SEARCH} from-zero holds-99",
    "usaco-treasure-chest": f"{SEARCH} from-zero small-infinity holds-4999",
    "gfg-optimal-strategy": f"{SEARCH} from-zero small-infinity holds-99",
    "hackerrank-bricks-game": f"{SEARCH} from-zero never-takes-all 32-bits small-infinity holds-99999",
    "codeforces-731e": f"{SEARCH} from-zero merges-one small-infinity holds-199999",
    "uva-10891": f"{SEARCH} from-zero holds-99",
    "usaco-a-coin-game": f"{SEARCH} from-zero other-limit small-infinity holds-1999",
    "codeforces-729f": f"{SEARCH} from-zero small-infinity holds-3999",
    "spoj-twends": f"{SEARCH} from-zero ties-right same-number holds-999",
    "codeforces-381a": "second-only from-zero holds-999",
    "joi-2015-cake-2": f"{SEARCH} from-zero 32-bits holds-1999",
    "atcoder-abc270-d": f"{SEARCH} never-takes-all",
    "atcoder-dp-k": LAST_MOVE,
    "cses-1729": f"{LAST_MOVE} expects-sorted",
    "spoj-mcoins": LAST_MOVE,
}


@pytest.fixture(scope="module")
def solver(tmp_path_factory):
    program = tmp_path_factory.mktemp("solver") / "every_problem"
    source = Path(__file__).with_name("every_problem.cpp")
    subprocess.run(["g++", "-std=c++20", "-O2", "-o", program, source], check=True)
    return program


def test_every_problem_is_measured(stonewise):
    assert re.findall(r"^(\S+):", stonewise("problems").stdout, re.MULTILINE) == list(FAULTS)


@pytest.mark.parametrize("problem", FAULTS)
def test_a_pack_passes_the_right_solver_and_fails_each_fault(stonewise, solver, tmp_path, problem):
    assert stonewise("tests", problem, tmp_path).returncode == 0
    inputs = sorted(tmp_path.glob("*.in"))

    def failures(*fault):
        for path in inputs:
            run = subprocess.run([solver, problem, *fault], input=path.read_bytes(), capture_output=True, check=True)
            if run.stdout.split() != path.with_suffix(".out").read_bytes().split():
                yield path.name

    assert 10 <= len(inputs) <= 60
    assert list(failures()) == []
    assert [fault for fault in FAULTS[problem].split() if not any(failures(fault))] == []


@pytest.mark.parametrize(
    ("problem", "fault", "longest", "named"),
    [
        ("leetcode-1563", "middle-only", 18, "next to the middle"),
        ("leetcode-1563", "ties-left", 6, "left part"),
        ("leetcode-1406", "from-zero", 1, "below 0"),
        ("leetcode-877", "greedy", 4, "greedy"),
        ("leetcode-1140", "other-limit", 12, "sets M"),
        ("atcoder-dp-l", "greedy", 4, "greedy"),
        ("spoj-twends", "ties-right", 8, "ends tie"),
        ("atcoder-abc270-d", "greedy", 1, "as many stones"),
        ("atcoder-dp-k", "greedy", 1, "as many stones"),
        ("cses-1729", "misere", 1, "last move"),
        ("spoj-mcoins", "greedy", 4, "as many stones"),
        ("usaco-a-game", "holds-99", 100, None),
        ("leetcode-1872", "merges-one", 2, None),
    ],
)
def test_check_shrinks_a_fault_and_names_it_if_it_is_known(stonewise, solver, problem, fault, longest, named):
    report = json.loads(stonewise("check", problem, "--json", "--", solver, problem, fault).stdout)
    assert report["verdict"] == "wrong_answer" and len(report["values"]) <= longest
    assert named in report["mistake"] if named else "mistake" not in report
    judged = stonewise("judge", problem, input=report["input"])
    assert (judged.stdout.strip(), judged.stderr) == (report["expected"], "")
