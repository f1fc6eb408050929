"""Exact analysis of stone and coin games, computed in this process.

>>> import stonewise
>>> stonewise.Game("stone-game-v", [7, 3, 4, 5, 6, 6]).solve().value
24

A game can be pickled. The pickle of a game file holds the file's text, and a game under rules in Python needs a
function and a start that can be pickled. An exception that such a function raises reaches the caller unchanged.

`stonewise.v1` holds stubs for calling a server. After a change to proto/, python/generate-stubs writes them again.
"""

from os import PathLike
from typing import TYPE_CHECKING, Any

from ._error import Error
from ._labels import Labels, label
from ._native import Game, __version__
from ._results import Explanation, Grade, MoveAnalysis, Outcome, Review, ReviewedRound, Round, Solution

if TYPE_CHECKING:
    from ._environment import Environment

__all__ = [
    "Error",
    "Explanation",
    "Game",
    "Grade",
    "Labels",
    "MoveAnalysis",
    "Outcome",
    "Review",
    "ReviewedRound",
    "Round",
    "Solution",
    "__version__",
    "env",
    "label",
]


def env(
    game: str | PathLike[str] | Game,
    /,
    *,
    length: int = 10,
    min_value: int = 1,
    max_value: int = 9,
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """An environment with PettingZoo's AEC interface. It needs the extra: `pip install "stonewise[rl]"`.

    Given a built-in game's name and options, each episode deals `length` values from `min_value` to `max_value`.
    Given a `Game`, each episode starts from that game's position. Under rules in Python, an observation's one row
    is the position's number.
    """
    from ._environment import Environment

    return Environment(game, length, min_value, max_value, render_mode, options)
