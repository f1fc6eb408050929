"""Every problem's pack, and `check`, against a second solver: it passes as it is, and fails with each fault."""

import json
import re
import subprocess
from pathlib import Path

import pytest

FILES = Path(__file__).parents[2] / "src" / "problems" / "files"
SEARCH = "greedy skips-last-move"
LAST_MOVE = "greedy misere misses-a-count never-takes-all"
MERGING = f"{SEARCH} any-piles"
NIM = "sum-parity pile-parity misere pairs-only"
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
    "gfg-optimal-strategy": f"{SEARCH} from-zero small-infinity holds-999",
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
    "leetcode-464": "zero-loses no-reach-check reuses-numbers must-pass shared-memo",
    "leetcode-1000": f"{MERGING} impossible-unless-k-divides pays-for-one-pile holds-29",
    "leetcode-1025": "misere skips-one takes-all",
    "leetcode-1423": "greedy one-end-only never-all-left never-all-right holds-99999",
    "leetcode-1561": "unsorted neighbouring-triples middle-third holds-99998",
    "leetcode-1686": "unsorted by-difference by-first-value draw-wins draw-loses holds-99999",
    "leetcode-1770": f"{SEARCH} from-zero small-infinity holds-299",
    "leetcode-1908": f"{NIM} holds-6",
    "leetcode-2029": "ignores-zeros running-out-wins one-opening holds-99999",
    "leetcode-2218": "greedy from-the-bottom reuses-a-stack never-takes-all holds-999",
    "leetcode-3360": "misere never-takes-all always-ten",
    "cses-1730": f"{NIM} holds-199999",
    "cses-1098": f"{NIM} plain-nim one-pile period-3 holds-199999",
    "cses-1099": "sum-parity pairs-only plain-nim odd-stairs from-the-top holds-199999",
    "cses-2207": "equal-parts no-nim-values cutoff-1000",
    "cses-2208": "plain-nim sum-parity largest-only all-odd holds-199999",
    "luogu-p2197": f"{NIM} holds-9999",
    "luogu-p1290": "greedy unsorted equal-loses 32-bits",
    "luogu-p1775": f"{MERGING} pays-for-one-pile small-infinity holds-299",
    "luogu-p2252": "unsorted plain-nim zero-wins rounds short-ratio float",
    "spoj-trt": f"{SEARCH} cheaper-end days-from-0 holds-1999",
    "atcoder-tdpc-b": f"{SEARCH} from-zero small-infinity stops-at-an-empty-stack holds-999",
    "atcoder-dp-n": f"{MERGING} 32-bits infinity-1e9 holds-399",
    "codeforces-388c": "greedy unsorted middles-to-first holds-99",
    "codeforces-859c": "greedy token-always-passes starter-first holds-49",
    "codeforces-959a": "misere one-wins",
    "codeforces-1194d": "ignores-k period-k k-loses",
    "codeforces-1382b": "plain-nim all-ones-as-usual counts-every-one holds-99999",
    "codeforces-1396b": "sum-parity largest-only half-is-enough holds-99",
    "codeforces-1425a": "greedy four-as-usual 32-bits double",
    "codeforces-1472d": "never-blocks unsorted by-first-value draw-wins draw-loses 32-bits holds-199999",
    "codeforces-1537d": "parity-only powers-lose two-wins few-powers",
    "codeforces-1695b": "ignores-odd-circles last-smallest compares-sums ties-lose holds-49",
    "hackerrank-game-of-stones": LAST_MOVE,
    "hackerrank-misere-nim": "plain-nim always-flips one-pile-loses sum-parity pairs-only holds-99",
    "boj-9655": "misere takes-two",
    "boj-9660": "misere misses-a-count period-5 32-bits",
    "uva-10404": f"{LAST_MOVE} expects-sorted first-case-only holds-9",
}


@pytest.fixture(scope="module")
def solver(tmp_path_factory):
    program = tmp_path_factory.mktemp("solver") / "every_problem"
    source = Path(__file__).parent / "every_problem" / "main.cpp"
    subprocess.run(["g++", "-std=c++20", "-O2", "-o", program, source], check=True)
    return program


def test_every_problem_is_measured(stonewise):
    assert sorted(re.findall(r"^  (\S+)", stonewise("problems").stdout, re.MULTILINE)) == sorted(FAULTS)


@pytest.mark.parametrize("problem", [name for name in FAULTS if "shortcut =" in (FILES / f"{name}.lua").read_text()])
def test_a_shortcut_agrees_with_its_rules(stonewise, problem):
    assert "The shortcut agrees with the rules" in stonewise("check", problem).stdout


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


def test_grundys_game_is_right_on_every_pile(stonewise, solver):
    """Its shortcut rests on a computed fact about large piles, which `check` cannot reach."""

    def piles(sizes):
        return "\n".join(map(str, [len(sizes), *sizes]))

    sizes = range(1, 1_000_001)
    command = [solver, "cses-2207", "no-cutoff"]
    computed = subprocess.run(command, input=piles(sizes), capture_output=True, text=True, check=True).stdout.split()
    inputs = (piles(sizes[start : start + 100_000]) for start in range(0, len(sizes), 100_000))
    judged = [word for text in inputs for word in stonewise("judge", "cses-2207", input=text).stdout.split()]
    assert [size for size, right, got in zip(sizes, computed, judged, strict=True) if got != right] == []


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
