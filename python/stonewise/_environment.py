"""Any game as a PettingZoo environment."""

from os import PathLike
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ._error import Error, checked_integer
from ._native import Game, is_built_in

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note("stonewise.env needs the package's extra [rl]")
    raise

Observation = dict[str, NDArray[Any]]

AGENTS = {"first": "player_0", "second": "player_1"}
MAX_LENGTH = 100_000
MAX_VALUE = 10**18
# The mover, and the fewest and the most stones that a move may take.
HEADER = 3


class Environment(AECEnv):  # type: ignore[misc]
    """Action `i` makes the move `moves[i]`. It rewards its player with its gain, and the other with the opposite."""

    metadata: ClassVar[dict[str, Any]] = {"name": "stonewise_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    game: Game
    """The episode's game. Ask it anything, but make moves with `step`."""
    moves: tuple[str, ...]
    """The move that each action makes."""

    def __init__(
        self,
        game: str | PathLike[str] | Game,
        length: int,
        min_value: int,
        max_value: int,
        render_mode: str | None,
        options: dict[str, Any],
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise Error("INVALID_OPTION", 'render_mode: use "ansi" or None')
        self.render_mode, self._options = render_mode, options
        self._start = game.copy() if isinstance(game, Game) else game
        self._length = checked_integer("length", length, 1, MAX_LENGTH)
        self._least = checked_integer("min_value", min_value, -MAX_VALUE, MAX_VALUE)
        self._most = checked_integer("max_value", max_value, self._least, MAX_VALUE)
        self._random = np.random.default_rng()
        self.game = self._largest_game()
        moves, shown = self.game._extent()
        if not moves:
            raise Error("GAME_OVER", "this game has no move; use more stones, or other rules")
        if self.game._wording[0] == "piles" and not self.game.rows:
            raise Error("ROW_TOO_LONG", "an observation shows at most 1,000 piles; use fewer")
        self.moves = tuple(moves)
        self._actions = {move: action for action, move in enumerate(moves)}
        self._size = HEADER + shown
        self.possible_agents = list(AGENTS.values())[: len(self.game.scores)]
        self.agents: list[str] = []
        # Each agent has spaces of its own, since each space has a seed.
        self.action_spaces = {agent: spaces.Discrete(len(moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _largest_game(self) -> Game:
        """Also refuses now whatever a later deal could be refused for."""
        if isinstance(self._start, Game):
            if self._options:
                raise Error("INVALID_OPTION", f"{next(iter(self._options))}: a Game has its options; leave this out")
            return self._start.copy()
        if not is_built_in(self._start):
            message = "only a built-in game's rows are dealt; give this one its inputs, as in env(Game(name, ...))"
            raise Error("INVALID_OPTION", message)
        Game(self._start, [self._least] * self._length, **self._options)
        return Game(self._start, [self._most] * self._length, **self._options)

    def _observation_space(self) -> spaces.Dict:
        # Sampling adds one to the upper bound.
        limits = np.iinfo(np.int64)
        numbers = spaces.Box(limits.min, limits.max - 1, (self._size,), np.int64)
        return spaces.Dict({"observation": numbers, "action_mask": spaces.Box(0, 1, (len(self.moves),), np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(checked_integer("seed", seed, 0, 2**128 - 1))
        if isinstance(self._start, Game):
            self.game = self._start.copy()
        else:
            row = self._random.integers(self._least, self._most, self._length, endpoint=True)
            self.game = Game(self._start, row.tolist(), **self._options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._begin_turn()

    def _begin_turn(self) -> None:
        mover = self.game.to_move
        self.terminations = dict.fromkeys(self.agents, mover is None)
        self._mask, self._regrets = np.zeros(len(self.moves), np.int8), np.full(len(self.moves), -1, np.int64)
        if mover is not None:
            self.agent_selection = AGENTS[mover]
            values = self.game.move_values()
            best = (max if mover == "first" else min)(values.values())
            actions = [self._actions[move] for move in values]
            self._mask[actions], self._regrets[actions] = 1, [abs(best - value) for value in values.values()]
            self.infos[self.agent_selection] = {**self.infos[self.agent_selection], "regrets": self._regrets.copy()}

    def observe(self, agent: str) -> Observation:
        least, most = self.game._take_limits
        numbers = [int(self.game.to_move == "second"), least or int(bool(most)), most or 0]
        for row in self.game.rows:
            numbers += [len(row), *row]
        observation = np.zeros(self._size, np.int64)
        observation[: len(numbers)] = numbers
        mask = self._mask.copy() if agent == self.agent_selection else np.zeros_like(self._mask)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | np.integer[Any] | None) -> None:
        if not self.agents:
            raise Error("GAME_OVER", "no episode is under way; call reset")
        mover = self.agent_selection
        if self.terminations[mover]:
            if action is not None:
                raise Error("GAME_OVER", "the game is over; step with None, or call reset")
            self._was_dead_step(None)
            return
        index = checked_integer("action", -1 if action is None else action, 0, len(self.moves) - 1, "ILLEGAL_MOVE")
        if not self._mask[index]:
            raise Error("ILLEGAL_MOVE", f"action: {index} ({self.moves[index]}) is not legal here; see action_mask")
        gain = self.game.play(self.moves[index])
        self.infos[mover] = {"move": self.moves[index], "regret": int(self._regrets[index])}
        self.rewards = {agent: gain if agent == mover else -gain for agent in self.agents}
        self._cumulative_rewards[mover] = 0
        self._accumulate_rewards()
        self._begin_turn()

    def render(self) -> str | None:
        return repr(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
