"""Times the installed package beside plain tables in Python, on rows of ten stones, by processor time.

Both sides must give the same answers. Each time is the least of several runs, which alternate between the sides.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np
import stonewise

LENGTH = 10
LABELLED_ROWS, TABLED_ROWS, GAMES, RUNS = 1_000_000, 10_000, 3_000, 7

Row = list[int]
# The worth of each move from the stones i to j, and the gain and the next span of a move.
Worths = Callable[[int, int], dict[str, int]]
Play = Callable[[int, int, str], tuple[int, int, int]]
Table = Callable[[Row], tuple[Worths, Play]]

CUTS = [(f"{count}L", f"{count}R") for count in range(LENGTH)]


def split_row(row: Row) -> tuple[Worths, Play]:
    n, sums = len(row), [0, *accumulate(row)]
    net = [[0] * (n + 1) for _ in range(n + 1)]
    for length in range(2, n):
        for i in range(n - length + 1):
            j, best = i + length, 0
            for cut in range(i + 1, j):
                left, right = sums[cut] - sums[i], sums[j] - sums[cut]
                if left <= right and left + net[i][cut] > best:
                    best = left + net[i][cut]
                if right <= left and right + net[cut][j] > best:
                    best = right + net[cut][j]
            net[i][j] = best

    def worths(i: int, j: int) -> dict[str, int]:
        moves = {}
        for cut in range(i + 1, j):
            left, right = sums[cut] - sums[i], sums[j] - sums[cut]
            if left <= right:
                moves[CUTS[cut - i][0]] = left + net[i][cut]
            if right <= left:
                moves[CUTS[cut - i][1]] = right + net[cut][j]
        return moves

    def play(i: int, j: int, move: str) -> tuple[int, int, int]:
        cut = i + int(move[:-1])
        return (sums[cut] - sums[i], i, cut) if move[-1] == "L" else (sums[j] - sums[cut], cut, j)

    return worths, play


def take_left(row: Row) -> tuple[Worths, Play]:
    n = len(row)
    net = [0] * (n - 1) + [row[-1], 0]
    for i in range(n - 2, 0, -1):
        net[i] = max(row[i] - net[i + 1], row[i] + row[i + 1] - net[i + 2])

    def worths(i: int, j: int) -> dict[str, int]:
        if j - i < 2:
            return {"1": row[i]} if i < j else {}
        return {"1": row[i] - net[i + 1], "2": row[i] + row[i + 1] - net[i + 2]}

    def play(i: int, j: int, move: str) -> tuple[int, int, int]:
        return (row[i], i + 1, j) if move == "1" else (row[i] + row[i + 1], i + 2, j)

    return worths, play


def take_ends(row: Row) -> tuple[Worths, Play]:
    n = len(row)
    net = [[0] * (n + 1) for _ in range(n + 1)]
    for length in range(1, n):
        for i in range(n - length + 1):
            j = i + length
            net[i][j] = max(row[i] - net[i + 1][j], row[j - 1] - net[i][j - 1])

    def worths(i: int, j: int) -> dict[str, int]:
        if j - i < 2:
            return {"L": row[i]} if i < j else {}
        return {"L": row[i] - net[i + 1][j], "R": row[j - 1] - net[i][j - 1]}

    def play(i: int, j: int, move: str) -> tuple[int, int, int]:
        return (row[i], i + 1, j) if move == "L" else (row[j - 1], i, j - 1)

    return worths, play


def label_by_table(table: Table, rows: list[Row]) -> list[dict[str, int]]:
    return [table(row)[0](0, LENGTH) for row in rows]


def step_by_package(name: str, rows: list[Row]) -> list[int]:
    """Plays each game out by its last move in tie order, and gives that move's value at every step."""
    seen = []
    for row in rows:
        game = stonewise.Game(name, row)
        while values := game.move_values():
            move, value = values.popitem()
            seen.append(value)
            game.play(move)
    return seen


def step_by_table(table: Table, rows: list[Row], is_kept: bool) -> list[int]:
    """The same, from one table for each game or else a new one for each position."""
    seen, turn = [], 1 if table is split_row else -1
    for row in rows:
        (worths, play), i, j, lead, sign = table(row), 0, LENGTH, 0, 1
        while values := worths(i, j):
            move, worth = values.popitem()
            seen.append(lead + sign * worth)
            gain, i, j = play(i, j, move)
            lead, sign = lead + sign * gain, sign * turn
            if not is_kept and i < j:
                row = row[i:j]
                (worths, play), i, j = table(row), 0, j - i
    return seen


def least_seconds(*jobs: Callable[[], Any]) -> tuple[list[float], list[Any]]:
    seconds, answers = [float("inf")] * len(jobs), [None] * len(jobs)
    for _ in range(RUNS):
        for index, job in enumerate(jobs):
            answers[index], began = None, time.process_time()
            answers[index] = job()
            seconds[index] = min(seconds[index], time.process_time() - began)
    return seconds, answers


def compare(table: Table) -> None:
    name, array = table.__name__, np.random.default_rng(1).integers(1, 100, (LABELLED_ROWS, LENGTH))
    rows = array[:TABLED_ROWS].tolist()
    jobs = partial(stonewise.label, name, array), partial(label_by_table, table, rows)
    (ours, theirs), (labels, tabled) = least_seconds(*jobs)
    assert labels.move_values[:TABLED_ROWS].compressed().tolist() == [each for row in tabled for each in row.values()]
    ours, theirs = ours / LABELLED_ROWS, theirs / TABLED_ROWS
    print(f"{name:9}  label  {ours * 1e9:5.0f} ns a row   table {theirs * 1e9:6.0f} ns, {theirs / ours:5.1f} times")

    games = rows[:GAMES]
    by_tables = (partial(step_by_table, table, games, is_kept) for is_kept in (True, False))
    seconds, seen = least_seconds(partial(step_by_package, name, games), *by_tables)
    assert seen[0] == seen[1] == seen[2]
    ours, kept, anew = (each / len(seen[0]) * 1e9 for each in seconds)
    print(
        f"{name:9}  step   {ours:5.0f} ns a step  table {anew:6.0f} ns, {anew / ours:5.1f} times"
        f"   one table a game {kept:6.0f} ns, {kept / ours:4.1f} times"
    )


if __name__ == "__main__":
    for each in (split_row, take_left, take_ends):
        compare(each)
