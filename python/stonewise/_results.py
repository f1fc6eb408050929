"""What the methods return. The native module fills the fields by position."""

from dataclasses import dataclass
from typing import Literal

from ._error import Error

Player = Literal["first", "second"]
Winner = Literal["first", "second", "draw"]


@dataclass(frozen=True, slots=True)
class Outcome:
    """The end of a game under best play."""

    value: int
    """The first player's final total less the second's. In a one-player game, the final score."""
    scores: tuple[int, ...]
    """Each player's final total, with the points already made."""
    winner: Winner | None
    """None in a one-player game."""


@dataclass(frozen=True, slots=True)
class Solution(Outcome):
    """An outcome, and how to reach it."""

    best_move: str | None
    """The first optimal move in tie order, or None when the game is over."""


@dataclass(frozen=True, slots=True)
class MoveAnalysis:
    """What one move leads to when best play follows it."""

    move: str
    gain: int
    """The points that it scores at once."""
    value: int
    """The game's value after it."""
    winner: Winner | None
    regret: int
    """What it costs its player: 0 for an optimal move."""


@dataclass(frozen=True, slots=True)
class Round:
    """One move and what it did."""

    number: int
    """Counted from 1 at the start of the game."""
    player: Player
    move: str
    gain: int
    scores: tuple[int, ...]
    """The totals after it."""
    narration: str


@dataclass(frozen=True, slots=True)
class Explanation(Outcome):
    """An outcome with its reasons."""

    summary: str
    moves: list[MoveAnalysis]
    """The best moves, by regret and then tie order."""
    legal_move_count: int
    optimal_move_count: int
    line: list[Round]
    """The first rounds of best play."""
    line_truncated: bool
    """Whether the game goes on after `line`."""
    nim_sum: int | None
    """None unless the game is a sum of independent piles, as is the next."""
    nim_values: list[int] | None
    """Each pile's, unless there are over 1,000."""


@dataclass(frozen=True, slots=True)
class ReviewedRound(Round):
    """A played move, judged."""

    regret: int
    verdict: Literal["optimal", "inaccuracy", "blunder"]
    """A blunder changes the winner, and an inaccuracy only loses points."""
    best_move: str
    comment: str


@dataclass(frozen=True, slots=True)
class Review(Outcome):
    """Judged moves, and the outcome of best play after them."""

    rounds: list[ReviewedRound]
    total_regrets: tuple[int, ...]
    """One for each player."""
    first_error: int | None
    """The number of the first round that lost points."""
    refutation: list[Round]
    """Best play after that round, up to 100 rounds."""
    illegal_move: Error | None
    """With `stop_at_illegal`, what was wrong with the move after the last of `rounds`."""


@dataclass(frozen=True, slots=True)
class Grade:
    """A model's reply, judged."""

    move: str | None
    """None if the reply is unreadable, hedged or illegal, as is the next."""
    regret: int | None
    reward: float
    """1 / (1 + regret), and 0 without a move."""
