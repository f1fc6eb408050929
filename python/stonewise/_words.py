"""A game as text. The rules and the notation are in the library's words."""

import reprlib

from ._error import Error
from ._native import Game

PLACEHOLDER = "MOVE"
MAX_LISTED_MOVES = 100


def describe(game: Game) -> str:
    position = game.position
    shown = position[0] if game.inputs and len(position) == 1 else position
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = 12
    is_left_out = game._wording[0] == "piles" and not position and not game.is_over
    return f"<Game {game.title!r}: {'[...]' if is_left_out else short.repr(shown)}, {standing(game)}>"


def standing(game: Game) -> str:
    scores = game.scores
    if len(scores) == 1:
        return f"score {scores[0]}" + (", over" if game.is_over else "")
    return f"scores {scores[0]} to {scores[1]}, " + ("over" if game.is_over else f"{game.to_move} to move")


def prompt(game: Game) -> str:
    if game.is_over:
        raise Error("GAME_OVER", "the game is over, so there is no move to ask for; use an unfinished one")
    kind, notation, counts_points = game._wording
    answer = f"Choose the best move. End your reply with exactly one move, in the form \\boxed{{{PLACEHOLDER}}}."
    paragraphs = [
        [game.rules, _aim(game, counts_points)],
        [*_position(game, kind), *_limits(game), _turn(game, counts_points)],
        [f"In this game, {notation}.", *_choices(game, kind), answer],
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs)


def _aim(game: Game, counts_points: bool) -> str:
    if len(game.scores) == 1:
        return "Your aim is the largest final score."
    aim = "the largest final total less your opponent's" if counts_points else "to win"
    return f"Your aim is {aim}. Your opponent plays as well as the rules allow."


def _position(game: Game, kind: str) -> list[str]:
    position, inputs = game.position, game.inputs
    if not inputs:
        return [f"The position is {position!r}."]
    if kind == "scripted":
        # What a file shows need not be all that its game depends on.
        start = ", ".join(f"{name} = {value}" for name, value in inputs.items())
        history = [f"The moves so far were {', '.join(game.history)}."] if game.history else []
        return [f"The game started from {start}.", *history, f"The position is {' / '.join(map(str, position))}."]
    if not position:
        raise Error("ROW_TOO_LONG", "a prompt shows at most 1,000 piles; use fewer")
    things = "The piles' sizes, from index 0," if kind == "piles" else "The stones, from left to right,"
    return [f"{things} are {position[0]}."]


def _limits(game: Game) -> list[str]:
    least, most = game._take_limits
    if most is None:
        return []
    counts = f"exactly {most}" if most == (least or 1) else f"at least {least or 1} and at most {most}"
    return [f"This move takes {counts} of them."]


def _turn(game: Game, counts_points: bool) -> str:
    scores = game.scores
    if len(scores) == 1:
        return f"Your score so far is {scores[0]}."
    own, other = scores if game.to_move == "first" else scores[::-1]
    points = f" You have {own} points, and your opponent has {other}." if counts_points else ""
    return f"You are the {game.to_move} player, and it is your turn.{points}"


def _choices(game: Game, kind: str) -> list[str]:
    try:
        moves = game.legal_moves()
    except Error as error:
        if error.reason != "LIST_TOO_LONG":
            raise
        return []
    # Only a list tells the names that a file or a function has for its moves.
    return [f"The legal moves are {', '.join(moves)}."] if kind == "scripted" or len(moves) <= MAX_LISTED_MOVES else []
