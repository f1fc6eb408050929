"""Rules in Python."""

import gc
import itertools
import pickle
import weakref

import pytest
from stonewise import Game


def any_stone(stones):
    for index, stone in enumerate(stones):
        yield index, stones[:index] + stones[index + 1 :], stone


def test_each_position_is_asked_about_once():
    asked = []
    game = Game.custom((4, 9, 1, 7), lambda stones: asked.append(stones) or any_stone(stones))
    assert game.move_values() == {"0": 1, "1": 5, "2": -5, "3": 1}
    assert [each.gain for each in game.replay()] == [9, 7, 4, 1]
    assert (game.play(1), game.position) == (9, (4, 1, 7))
    assert len(asked) == len(set(asked)) == 16


def test_players_scoring_and_pickles():
    assert Game.custom((4, 9), any_stone, players=1).solve().scores == (13,)
    assert Game.custom((4, 9), any_stone, scoring="last_move").solve().winner == "second"
    game = Game.custom((4, 9), any_stone, scoring="misere", title="Mine", rules="Take any.")
    game.play("0")
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.solve().winner, twin.position, twin.title, twin.rules) == ("first", (9,), "Mine", "Take any.")


def test_a_deep_game_needs_no_recursion():
    assert Game.custom(200_001, lambda left: [("x", left - 1, 1)] if left else []).solve().value == 1


@pytest.mark.parametrize("exception", [TypeError("mine"), OverflowError(), KeyboardInterrupt(), SystemExit(3)])
def test_an_exception_arrives_unchanged(exception):
    def at_once(position):
        raise exception.with_traceback(None)

    def midway(position):
        yield "x", position + 1, 0
        if position == 3:
            raise exception.with_traceback(None)

    for moves in at_once, midway:
        with pytest.raises(type(exception)) as caught:
            Game.custom(0, moves)
        assert caught.value is exception
        assert caught.traceback[-1].name == moves.__name__
    assert Game("nim", [1]).solve().winner == "first"


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        (None, "cannot be called"),
        (lambda _: None, "for the position 'start', `moves` gave None"),
        (lambda _: [("x", 1)], r"a tuple \(name, position, gain\)"),
        (lambda _: [("x", [], 0)], "cannot be hashed"),
        (lambda _: [("x", 1, 0.5)], "as a gain"),
        (lambda _: [("x", 1, 2**63)], "as a gain"),
        (lambda _: [(None, 1, 0)], "as a move's name"),
        (lambda _: [("two words", 1, 0)], "cannot name a move"),
        (lambda _: itertools.repeat(("x", 1, 0)), "two moves are named"),
        (lambda at: [("x", "end" if at == "start" else "start", 0)], "the position 'start' recurs after the moves x x"),
    ],
)
def test_faults(moves, text, refused):
    with refused("SCRIPT_FAILED", text):
        Game.custom("start", moves)


def test_an_endless_game_spends_its_budget(refused):
    with refused("MEMORY_LIMIT"):
        Game.custom(0, lambda at: [("x", at + 1, 0)], memory_budget=1 << 20)
    with refused("WORK_LIMIT"):
        Game.custom(0, lambda _: ((name, 1, 0) for name in itertools.count()), work_budget=10**6)


def test_rules_that_hold_their_game_are_collected():
    class Owner:
        def moves(self, position):
            return []

    owner = Owner()
    owner.game = Game.custom(owner, owner.moves)
    alive = weakref.ref(owner)
    del owner
    gc.collect()
    assert alive() is None
