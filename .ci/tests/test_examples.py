"""What the examples promise beyond the transcripts in docs/clients.md and example_programs.txt."""

import json
import subprocess

import pytest

from harness.answers import split_row_value, take_left_value
from harness.process import ROOT

TUTOR = [ROOT / "examples/python/build/bin/python", ROOT / "examples/python/tutor.py"]
BACKEND = ["node", ROOT / "examples/node/build/backend.js"]
LABELLER = [ROOT / "examples/go/build/labeller"]
KINDS = ["split_row", "take_left", "take_ends", "take_growing", "trim_ends", "merge_left", "house_rules"]


@pytest.fixture(autouse=True)
def aim_at_the_server(server, monkeypatch):
    monkeypatch.setenv("STONEWISE_ADDRESS", server.address)


def run(*command, stdin="", status=0):
    result = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)
    assert result.returncode == status, result.stderr
    return result.stderr if status else result.stdout


def puzzles(count, length=20, seed=1):
    return json.dumps({"kind": "take_left", "length": length, "max_value": 99, "seed": seed, "count": count})


def test_the_tutor_sets_tests_with_right_answers():
    lines = run(*TUTOR, "tests", "split_row", "--count", "20").splitlines()
    assert len(lines) == 20
    for row, value in (line.split(" -> ") for line in lines):
        assert split_row_value(json.loads(row)) == int(value)


def test_the_tutor_accepts_an_equally_good_move():
    played = {"game": {"take_ends": {"values": [5, 1, 5]}}, "moves": [{"take": {"side": "SIDE_RIGHT"}}]}
    assert run(*TUTOR, "mark", json.dumps(played)).endswith("No move can be bettered. The value is 1.\n")


@pytest.mark.parametrize("kind", KINDS)
def test_a_perfect_player_gets_the_perfect_score_from_the_back_end(kind):
    dealt = run(*BACKEND, kind).splitlines()[0].split()[1:]
    moves = run(*LABELLER, "replay", json.dumps({"game": {kind: {"values": dealt}}})).splitlines()
    own_moves = moves if kind == "split_row" else moves[::2]
    lines = run(*BACKEND, kind, "--strength", "100", stdin="\n".join(own_moves)).splitlines()
    [score] = [line.removeprefix("Score: ") for line in lines if line.startswith("Score: ")]
    assert lines[-1] == f"Perfect score: {score}"


def test_the_back_end_survives_messages_that_are_not_moves():
    lines = run(*BACKEND, "take_left", stdin='help\n{"take": 3}\n{}\n').splitlines()
    assert lines[1:3] == ['Send "hint", or a move in JSON.'] * 2
    assert lines[3].startswith("Illegal move (moves[0])")


def test_an_interrupted_labeller_resumes_to_the_same_bytes(tmp_path):
    request, whole, resumed = puzzles(100_000), tmp_path / "whole", tmp_path / "resumed"
    run(*LABELLER, "generate", request, whole)
    text = whole.read_bytes()
    resumed.write_bytes(text[: text.index(b"\n", len(text) // 3) - 7])  # As if killed in the middle of a line.

    assert "kept 0 " not in run(*LABELLER, "generate", request, resumed)
    assert resumed.read_bytes() == whole.read_bytes()


def test_the_labeller_shrinks_pages_that_do_not_fit_a_reply(tmp_path):
    run(*LABELLER, "generate", puzzles(2500, length=2000), tmp_path / "long")
    labelled = [json.loads(line) for line in (tmp_path / "long").read_text().splitlines()]
    assert [int(puzzle["index"]) for puzzle in labelled] == list(range(2500))
    for puzzle in labelled[::50]:
        values = [int(value) for value in puzzle["game"]["take_left"]["values"]]
        assert int(puzzle["solution"]["outcome"]["value"]) == take_left_value(values)


def test_the_labeller_leaves_the_file_of_another_request_alone(tmp_path):
    file = tmp_path / "puzzles"
    run(*LABELLER, "generate", puzzles(5), file)
    before = file.read_bytes()
    assert "not made by this request" in run(*LABELLER, "generate", puzzles(10, seed=2), file, status=1)
    assert file.read_bytes() == before


def test_the_labeller_keeps_order_across_batches():
    requests = [json.dumps({"game": {"take_left": {"values": [value]}}}) for value in range(2500)]
    results = run(*LABELLER, "solve", stdin="\n".join(requests)).splitlines()
    assert [int(json.loads(line)["solution"]["outcome"]["value"]) for line in results] == list(range(2500))
