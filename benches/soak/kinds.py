"""The kinds of call that the soak mixes."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from stonewise.v1.analysis_service_pb2 import ReplayRequest
from stonewise.v1.games_pb2 import Game, Move, Row, Scripted, SplitRow, Take, TakeLeft

from calls import BUSY, GAVE_UP, LATE, RIGHT, AbandonedReplay, Call, CancelledSolve, solve
from harness.answers import small_game, take_growing_game, take_left_game
from methods import every_method

LONGEST_TABLE_ROW = 15_000
LONGEST_FILE_ROW = 5_000


@dataclass(frozen=True)
class Kind:
    calls: list[Call]
    # The endings that are in order besides a call's expected one.
    excused: tuple[str, ...] = ()

    def allows(self, call: Call, ending: str) -> bool:
        return ending == call.expected or ending in self.excused


def game_file_calls(rng: random.Random) -> list[Call]:
    """On the files in games/: one that is sound, one that loops and one that hoards."""

    def on_file(name: str, values: Iterable[int]) -> bytes:
        return solve(Game(scripted=Scripted(name=name, rows=[Row(values=values)])))

    rows = [take_left_game(rng, rng.randint(1, LONGEST_FILE_ROW)) for _ in range(4)]
    return [
        *(Call(on_file("one-or-two", game.take_left.values), value=value) for game, value in rows),
        Call(on_file("loops", [0]), LATE, timeout=0.3),
        Call(on_file("hoards", [10]), "RESOURCE_EXHAUSTED MEMORY_LIMIT"),
        Call(on_file("hoards", [2_000_000]), "RESOURCE_EXHAUSTED MEMORY_LIMIT"),
    ]


def prepare(rng: random.Random, stones: int) -> dict[str, Kind]:
    """`stones` is the longest row that the server takes."""
    coins, coins_value = take_left_game(rng, stones)
    long_coins = solve(coins)
    # On equal stones the best cut keeps half the row, rounded down. Those halves sum to n less n's one bits.
    equal = Call(solve(Game(split_row=SplitRow(values=[1] * stones))), value=stones - stones.bit_count())
    small = [Call(solve(game), value=value) for game, value in (small_game(rng) for _ in range(200))]
    cancelled = [
        CancelledSolve(long_coins, GAVE_UP, coins_value),
        CancelledSolve(equal.request, GAVE_UP, equal.value),
        AbandonedReplay(ReplayRequest(game=coins).SerializeToString(), GAVE_UP),
        Call(long_coins, LATE, coins_value, timeout=0.2),
    ]
    three_coins = Game(take_left=TakeLeft(values=[1, 2, 2]))
    malformed = [
        Call(b"\xff" * 20, "INVALID_ARGUMENT MALFORMED_REQUEST"),
        Call(long_coins[:-1000], "INVALID_ARGUMENT MALFORMED_REQUEST"),
        Call(b"", "INVALID_ARGUMENT UNKNOWN_GAME"),
        Call(solve(three_coins, Move(take=Take(count=3))), "INVALID_ARGUMENT ILLEGAL_MOVE"),
        Call(solve(Game(take_left=TakeLeft(values=[0] * (stones + 1)))), "RESOURCE_EXHAUSTED ROW_TOO_LONG"),
    ]
    tables = [take_growing_game(rng, rng.randint(500, LONGEST_TABLE_ROW)) for _ in range(40)]
    # Taking both stones of value is best. After a move, the table is kept for later calls.
    table_calls = [
        Call(solve(game, *moves), value=value) for game, value in tables for moves in ([], [Move(take=Take(count=2))])
    ]
    return {
        "small": Kind(small),
        "longest rows": Kind([Call(long_coins, value=coins_value), equal], (BUSY,)),
        "tables": Kind(table_calls, (BUSY,)),
        "every method": Kind([call for _ in range(10) for call in every_method(rng)], (BUSY,)),
        "game files": Kind(game_file_calls(rng), (BUSY,)),
        "cancelled": Kind(cancelled, (BUSY, RIGHT)),
        "malformed": Kind(malformed, (BUSY,)),
    }
