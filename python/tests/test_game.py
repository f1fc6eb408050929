"""Game, by every kind of name, against a minimax that knows only the legal moves and their gains."""

import copy
import itertools
import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest
import stonewise
from stonewise import Game

RULES = [
    *((name, {}) for name in ["split-row", "take-left", "take-ends", "take-growing", "trim-ends", "merge-left"]),
    ("take-left", {"max_take": 3}),
    ("house-rules", {"ring": True, "ends": "either", "max_take": 2, "next_max": "k+1"}),
    ("house-rules", {"greedy_second": True, "ends": "either", "counts": [1, 3]}),
    ("nim", {"misere": True, "max_take": 2}),
]


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def minimax(game):
    if game.is_over:
        return game.scores[0] - sum(game.scores[1:])
    return (max if game.to_move == "first" else min)(minimax(after(game, move)) for move in game.legal_moves())


@pytest.mark.parametrize(("name", "options"), RULES)
def test_every_method_agrees_with_minimax(name, options):
    draw = random.Random(1)
    for length in [0, 1, 2, 3, 3] if name == "nim" else [0, 1, 2, 5, 6, 6]:
        game = Game(
            name, [draw.randint(0, 3) if name == "nim" else draw.randint(-3, 6) for _ in range(length)], **options
        )
        while not game.is_over:
            value, values = minimax(game), {move: minimax(after(game, move)) for move in game.legal_moves()}
            best = next(move for move in values if values[move] == value)
            assert list(game.move_values().items()) == list(values.items())
            assert (game.solve().value, game.solve().best_move, game.choose_move()) == (value, best, best)
            assert {each.move: each.value for each in game.explain(max_moves=100).moves} == values
            assert list(game.replay()) == game.explain().line
            assert game.explain().line[-1].scores == game.solve().scores
            move = draw.choice(list(values))
            assert game.analyse(move).regret == game.review([move]).rounds[0].regret == abs(value - values[move])
            assert game.analyse(move).gain == game.play(move)
        assert (game.solve().value, game.move_values(), game.legal_moves()) == (minimax(game), {}, [])


def test_a_review(refused):
    game = Game("take-ends", [3, 9, 1, 2])
    review = game.review("L L pass", stop_at_illegal=True)
    assert [(each.player, each.verdict, each.best_move) for each in review.rounds] == [
        ("first", "blunder", "R"),
        ("second", "optimal", "L"),
    ]
    assert (review.total_regrets, review.first_error, review.winner) == ((12, 0), 1, "second")
    assert ([each.move for each in review.refutation], review.illegal_move.reason) == (["L", "R", "L"], "ILLEGAL_MOVE")
    with refused("ILLEGAL_MOVE", "move 3"):
        game.review(["L", "L", "pass"])
    assert game.history == []


def test_names_and_inputs(root, refused):
    stacks = root / "examples/games/two-stacks.lua"
    assert Game("Stone Game III", (1, 2, 4)).solve().value == 7
    assert Game("take-left", values=np.array([1, 2, 4], np.uint8), max_take=np.int64(3)).solve().value == 7
    assert Game("topcoder-bags-of-gold", iter([-7] + [0] * 99)).solve().value == 7
    assert Game("leetcode-292", 10**18).solve().winner == Game("leetcode-292", [4]).solve().winner == "second"
    assert Game("leetcode-1510", 120_000).solve().best_move is not None
    assert Game("leetcode-1423", [1, 2, 3, 4, 5, 6, 1], k=3).solve().value == 12
    for game in Game(stacks, [1], [2, 10]), Game(str(stacks), b=[2, 10], a=[1]), Game(stacks, [[1], [2, 10]]):
        assert (game.move_values(), game.inputs) == ({"A": 9, "B": -7}, {"a": [1], "b": [2, 10]})
    cards = Game("codeforces-388c", [[100], [1, 10]])
    assert (cards.solve().scores, list(cards.inputs.values())) == ((101, 10), [[[100], [1, 10]]])
    with refused("INVALID_OPTION", "b is missing"):
        Game(stacks, [1, 2, 3])
    with refused("INVALID_OPTION", "a is given twice"):
        Game(stacks, [1], [2], a=[1])
    with refused("INVALID_OPTION", "no such input"):
        Game(stacks, [1], [2], max_take=3)


def test_every_built_in_problem_is_found(root, refused):
    files = list((root / "src/problems/files").glob("*.lua"))
    assert len(files) >= 68
    for file in files:
        with refused("INVALID_OPTION", "is missing; give"):
            Game(file.stem)


@pytest.mark.parametrize(
    ("reason", "call"),
    [
        ("UNKNOWN_GAME", lambda: Game("chess\ud800", [1])),
        ("SCRIPT_FAILED", lambda: Game("no-such-file.lua", [1])),
        ("MALFORMED_REQUEST", lambda: Game(None, [1])),
        *(("MALFORMED_REQUEST", lambda row=row: Game("nim", row)) for row in [[1.0], ["1"], "12", b"12", {1}, 3, None]),
        ("MALFORMED_REQUEST", lambda: Game("nim", np.ones(2))),
        ("MALFORMED_REQUEST", lambda: Game("nim", [[1]])),
        ("MALFORMED_REQUEST", lambda: Game("nim", [1], max_take=2.0)),
        ("MALFORMED_REQUEST", lambda: Game("nim", [1]).play(None)),
        ("MALFORMED_REQUEST", lambda: Game("nim", [1]).choose_move(0.5)),
        ("VALUES_TOO_LARGE", lambda: Game("take-ends", [2**63])),
        ("VALUES_TOO_LARGE", lambda: Game("take-ends", [-(10**5000)])),
        ("VALUES_TOO_LARGE", lambda: Game("take-ends", [2**63 - 1] * 2)),
        ("TOTAL_OVERFLOW", lambda: Game("trim-ends", [10**16] * 100).solve()),
        ("INVALID_OPTION", lambda: Game("take-ends", [1], max_take=2)),
        ("INVALID_OPTION", lambda: Game("stone-game-iii", [1], max_take=2)),
        ("INVALID_OPTION", lambda: Game("take-left", [1], [2])),
        ("INVALID_OPTION", lambda: Game("leetcode-292", -1)),
        ("INVALID_OPTION", lambda: Game("leetcode-292", [1, 2])),
        ("INVALID_OPTION", lambda: Game("nim", [1]).choose_move(101)),
        ("INVALID_OPTION", lambda: Game("nim", [1]).explain(max_moves=-1)),
        ("ILLEGAL_MOVE", lambda: Game("take-left", [1]).play(2)),
        ("GAME_OVER", lambda: Game("nim", []).choose_move()),
        ("LIST_TOO_LONG", lambda: Game("nim", [10**18]).move_values()),
        ("LIST_TOO_LONG", lambda: Game("nim", [10**18]).legal_moves()),
        ("ROW_TOO_LONG", lambda: Game("take-left", itertools.repeat(1))),
        ("WORK_LIMIT", lambda: Game("take-growing", range(500), work_budget=100).solve()),
        ("MEMORY_LIMIT", lambda: Game("take-growing", range(500), memory_budget=100).solve()),
    ],
)
def test_refusals(reason, call, refused, root):
    assert f"ERROR_REASON_{reason} " in (root / "proto/stonewise/v1/errors.proto").read_text()
    with refused(reason):
        call()


def test_a_game_too_large_to_keep_is_still_solved(refused):
    game = Game("take-left", [1, 2, 4] * 10_000, memory_budget=10_000)
    with refused("MEMORY_LIMIT"):
        game.move_values()
    assert game.solve() == Game("take-left", [1, 2, 4] * 10_000).solve()


def test_copies_and_pickles(root, tmp_path):
    file = tmp_path / "stacks.lua"
    file.write_text((root / "examples/games/two-stacks.lua").read_text())
    games = [Game(name, [3, 1, 4, 1, 5], **options) for name, options in RULES[1:]]
    games += [Game(file, [1, 5], [2, 10]), Game("leetcode-292", 9), Game("cses-2207", 12)]
    file.unlink()
    for game in games:
        game.play(game.legal_moves()[0])
        for twin in game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
            assert (repr(twin), twin.history, twin.explain()) == (repr(game), game.history, game.explain())
            twin.play(twin.choose_move())
            assert len(game.history) == 1
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(Game.solve, games)) == [game.solve() for game in games]
        error = pool.submit(Game, "chess", [1]).exception()
    assert (type(error), error.reason) == (stonewise.Error, "UNKNOWN_GAME")


def test_a_file_is_read_again_after_an_edit(root, tmp_path):
    file, text = tmp_path / "stacks.lua", (root / "examples/games/two-stacks.lua").read_text()
    for sign in 1, -1:
        file.write_text(text.replace("a[i])", f"{sign} * a[i])"))
        assert Game(str(file), [7], [1]).move_values()["A"] == sign * 7 - 1


def test_what_people_see():
    merged, ring = (
        after(Game("merge-left", [4, -6, 5, 3]), 3),
        after(Game("house-rules", [1, 2, 3, 4], ring=True), "1@2"),
    )
    assert (merged.rows, ring.rows) == ([[3, 3]], [[4, 1, 2]])
    assert repr(merged) == "<Game 'Stone Game VIII': [3, 3], scores 3 to 0, second to move>"
    assert len(repr(Game("take-ends", range(10_000)))) < 150
    assert repr(Game("nim", [1] * 1001)) == "<Game 'Nim': [...], scores 0 to 0, first to move>"

    def texts(game):
        return [each.text for each in ElementTree.fromstring(game._repr_svg_()).findall("{*}text")]

    assert texts(merged) == ["Stone Game VIII", "3", "3", "scores 3 to 0, second to move"]
    assert len(texts(Game("take-ends", range(10_000)))) == 27
    assert texts(Game.custom("<b>", lambda _: [], 1, title="</svg>&\0"))[:2] == ["</svg>& ", "'<b>'"]
