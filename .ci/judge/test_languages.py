"""`check` on solutions in Python, C++, C, Java and JavaScript. Their files are named PROBLEM.what.EXTENSION."""

import json
import os
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def check(stonewise, path, *flags, **options):
    return stonewise("check", path.name.split(".")[0], *flags, path, **options)


@pytest.mark.parametrize("path", sorted((HERE / "right").iterdir()), ids=lambda path: path.name)
def test_a_right_solution_is_accepted(stonewise, path):
    run = check(stonewise, path, "--json", "--time-limit", "60")
    assert (run.returncode, json.loads(run.stdout)["verdict"]) == (0, "accepted"), run.stdout[:2000] + run.stderr


def test_a_deep_recursion_passes_on_python_3_12(stonewise):
    path = HERE / "right/leetcode-1406.deep-and-talkative.py"
    run = check(stonewise, path, "--time-limit", "60", env=os.environ | {"PATH": os.environ["PYTHON_3_12"]})
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("path", sorted((HERE / "wrong").iterdir()), ids=lambda path: path.name)
def test_a_wrong_solution_is_told_what_its_comments_expect(stonewise, path):
    expected = [line.partition("expect: ")[2] for line in path.read_text().splitlines() if "expect: " in line]
    run = check(stonewise, path, "--memory-limit", "256MiB")
    report = " ".join(run.stdout.split())
    assert run.returncode == 6 and expected, run.stderr
    assert [part for part in expected if part not in report] == [], run.stdout


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("py", "class Solution:\n    def stoneGameV(self, a):\n        return 1 +\n"),
        ("cpp", "class Solution { public:\n  int stoneGameV(vector<int>& a) {\n    return 1 +; }\n};\n"),
        ("java", "class Solution {\n  int stoneGameV(int[] a) {\n    return 1 +; }\n}\n"),
        ("c", "int stoneGameV(int* a, int n) {\n\n    return 1 +; }\n"),
        ("js", "var stoneGameV = function (a) {\n\n    return 1 +; }\n"),
    ],
)
def test_a_compiler_error_names_the_solutions_own_line(stonewise, tmp_path, extension, source):
    path = tmp_path / f"leetcode-1563.{extension}"
    path.write_text(source)
    run = check(stonewise, path)
    assert (run.returncode, run.stdout) == (2, "") and "does not compile" in run.stderr
    assert f"{extension}:3" in run.stderr or '.py", line 3' in run.stderr


@pytest.mark.parametrize(
    ("extension", "source", "message"),
    [
        ("py", "def canWinNim(n):\n    print n\n", "is written in Python 2"),
        ("py", "class A:\n  def canWinNim(s, n): ...\nclass B(A):\n  def canWinNim(s, n): ...", "A.canWinNim and B."),
        ("js", "class A { canWinNim(n) {} }\nclass B { canWinNim(n) {} }", "A.canWinNim and B."),
        ("cpp", "struct A { bool canWinNim(int); };\nbool canWinNim(int);", "A::canWinNim and canWinNim"),
        ("java", "class Solution { boolean canWinNim(String n) { return true; } }", "takes what the site passes"),
    ],
)
def test_a_file_that_cannot_be_called_is_told_why(stonewise, tmp_path, extension, source, message):
    path = tmp_path / f"leetcode-292.{extension}"
    path.write_text(source)
    run = check(stonewise, path, "--json")
    assert (run.returncode, run.stdout) == (2, "") and message in run.stderr


def test_cpp_23_is_compiled_or_named(stonewise, tmp_path):
    path = tmp_path / "leetcode-292.cpp"
    path.write_text("bool canWinNim(int n) { return [](this auto&&, int n) { return n % 4 > 0; }(n); }")
    run = check(stonewise, path)
    assert run.returncode == 0 or "uses `this auto` from C++23, which no compiler in PATH has" in run.stderr


def test_the_manual_shows_a_real_report(stonewise, tmp_path):
    page = (HERE.parents[1] / "docs/judge.md").read_text()
    source, shown = (page.partition(f"```{kind}\n")[2].partition("```")[0] for kind in ("python", "text"))
    path = tmp_path / "leetcode-877.py"
    path.write_text(source)
    report = check(stonewise, path, env=os.environ | {"COLUMNS": "100"}).stdout
    assert report == (HERE / "greedy_report.txt").read_text()
    assert shown and report.startswith(shown.removesuffix("...\n"))
