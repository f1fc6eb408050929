"""The environment, by PettingZoo's own checks and against Game."""

import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from stonewise import Game, env

# PettingZoo exempts its own masked games from the first two by name. An empty row is all zeros.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each|numpy array is all zeros)")


def any_stone(stones):
    return [(stone, stones - {stone}, stone) for stone in sorted(stones)]


MAKERS = [
    *(
        lambda name=name: env(name, length=9, min_value=-2)
        for name in ["split-row", "take-left", "take-ends", "take-growing", "trim-ends", "merge-left"]
    ),
    lambda: env("house-rules", length=9, ring=True, ends="own", max_take=1, next_max="2k", greedy_second=True),
    lambda: env("nim", length=3, misere=True),
    lambda: env(Game("leetcode-292", 21)),
    lambda: env(Game("atcoder-tdpc-b", [1, 2, 10], [5, 3])),
    lambda: env(Game.custom(frozenset([4, 9, 1, 7]), any_stone)),
]


@pytest.mark.parametrize("make", MAKERS)
def test_pettingzoos_own_checks(make):
    api_test(make(), num_cycles=100)
    seed_test(make, num_cycles=50)


@pytest.mark.parametrize("make", MAKERS)
def test_masks_rewards_and_regrets_are_exact(make):
    table, draw = make(), np.random.default_rng(1)
    for seed in range(20):
        table.reset(seed)
        promised, returns, regrets = table.game.solve().value, {}, {"player_0": 0, "player_1": 0}
        for agent in table.agent_iter():
            observation, reward, is_over, _, info = table.last()
            returns[agent] = returns.get(agent, 0) + reward
            legal = np.flatnonzero(observation["action_mask"])
            assert sorted(table.moves[action] for action in legal) == sorted(table.game.legal_moves())
            if is_over:
                table.step(None)
                continue
            action = draw.choice(legal)
            regret = table.game.analyse(table.moves[action]).regret
            table.step(action)
            assert info["regrets"][action] == table.infos[agent]["regret"] == regret
            regrets[agent] += regret
        assert returns["player_0"] == promised - regrets["player_0"] + regrets["player_1"]
        assert returns.get("player_1", -returns["player_0"]) == -returns["player_0"]


def test_observations_seeds_and_pickles():
    table = env(Game("take-growing", [5, 6, 7, 8, 9]), render_mode="ansi")
    table.reset()
    table.step(table.moves.index("2"))
    assert table.observe("player_1")["observation"].tolist() == [1, 1, 3, 3, 7, 8, 9, 0, 0]
    assert pickle.loads(pickle.dumps(table)).render() == table.render() == repr(table.game)
    table, rows = env("take-ends", length=30, min_value=4, max_value=5), []
    for seed in 1, None, 1:
        table.reset(seed)
        rows += table.game.rows
    assert rows[0] == rows[2] != rows[1] and set(rows[0]) == {4, 5}


def test_refusals(refused):
    table = env(Game("split-row", [1, 2]))
    with refused("GAME_OVER", "call reset"):
        table.step(0)
    table.reset()
    for action in 1, -1, 2, None:
        with refused("ILLEGAL_MOVE"):
            table.step(action)
    with refused("ROW_TOO_LONG"):
        env("nim", length=1001)
    for make in [
        lambda: env("take-ends", length=0),
        lambda: env("take-ends", min_value=10),
        lambda: env("nim", min_value=-1),
        lambda: env("atcoder-tdpc-b"),
        lambda: env(Game("cses-2207", 9)),
        lambda: env(Game("nim", [3]), misere=True),
    ]:
        with refused("INVALID_OPTION"):
            make()
