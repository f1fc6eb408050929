"""label, against one Game for each row."""

import tracemalloc

import numpy as np
import pytest
from stonewise import Game, label

ROWS = np.random.default_rng(1).integers(0, 5, (301, 6))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in ["split_row", "take_ends", "trim_ends", "merge_left", "take_growing", "spoj-twends"]),
        ("take-left", {"max_take": 4}),
        ("house-rules", {"ring": True, "greedy_first": True}),
        ("nim", {"counts": [1, 3]}),
    ],
)
@pytest.mark.parametrize("threads", [1, 3, None])
def test_columns_are_moves(name, options, threads):
    labels = label(name, ROWS, threads=threads, **options)
    for row, value, line in zip(ROWS, labels.values, labels.move_values.tolist(), strict=True):
        game = Game(name, row, **options)
        assert value == game.solve().value
        named = [(move, each) for move, each in zip(labels.moves, line, strict=True) if each is not None]
        assert named == list(game.move_values().items())


def test_files(root, refused):
    labels, built_in = label(root / "examples/games/split-the-row.lua", ROWS[:20]), label("split-row", ROWS[:20])
    assert (labels.moves, labels.values.tolist()) == (None, built_in.values.tolist())
    assert [each.compressed().tolist() for each in labels.move_values] == [
        each.compressed().tolist() for each in built_in.move_values
    ]
    assert label("leetcode-292", [[0], [2], [4]]).move_values.tolist() == [[None] * 3, [-1, 1, None], [-1, -1, -1]]
    with refused("INVALID_OPTION", r"rows\[1\]"):
        label("leetcode-1423", [[1, 2], [0, 2]], k=1)


def test_any_integer_type_and_layout():
    expected = label("split-row", ROWS).move_values.tolist()
    unaligned = np.frombuffer(b"\0" + ROWS.tobytes(), np.int64, offset=1).reshape(ROWS.shape)
    layouts = [ROWS.tolist(), np.asfortranarray(ROWS), np.repeat(ROWS, 2, axis=1)[:, ::2], unaligned]
    for rows in [*layouts, *map(ROWS.astype, [np.uint8, np.int32, np.uint64, ">i8"])]:
        assert label("split-row", rows).move_values.tolist() == expected


@pytest.mark.parametrize("threads", [1, 2])
def test_empty_shapes(threads):
    assert label("take-ends", ROWS[:0], threads=threads).move_values.shape == (0, 2)
    assert label("take-ends", [[]] * 9, threads=threads).values.tolist() == [0] * 9
    assert label("split-row", ROWS[:, :1], threads=threads).move_values.shape == (301, 0)


@pytest.mark.parametrize(
    "rows", [[1, 2], [[1.0]], [[1], [1, 2]], [["1"]], [[2**64]], [[True]], np.ma.masked_all((1, 1), int)]
)
def test_what_is_no_array_of_integers(rows, refused):
    with refused("MALFORMED_REQUEST"):
        label("take-ends", rows)


@pytest.mark.parametrize("threads", [1, 4])
def test_nothing_wraps(threads, refused):
    rows = ROWS.copy()
    rows[[200, 290], :2] = 2**63 - 1
    with refused("VALUES_TOO_LARGE", r"rows\[200\]"):
        label("take-ends", rows, threads=threads)
    with refused("VALUES_TOO_LARGE"):
        label("take-ends", np.array([[2**64 - 1]], np.uint64))


def test_memory_is_the_arrays(refused):
    rows = np.ones((1_000_000, 10), np.int8)
    tracemalloc.start()
    labels = label("take-ends", rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < labels.values.nbytes + labels.move_values.nbytes + labels.move_values.mask.nbytes + (5 << 20)
    with refused("MEMORY_LIMIT"):
        label("take-ends", np.broadcast_to(np.int8(1), (2**50, 10)))
