"""Right answers from the rules alone, so that the server is never its own judge."""

import random
from collections.abc import Sequence
from functools import cache

from stonewise.v1.games_pb2 import Game, SplitRow, TakeGrowing, TakeLeft


def split_row_value(values: Sequence[int]) -> int:
    """Tries every cut, so for short rows only."""

    @cache
    def best(start: int, end: int) -> int:
        scores = []
        for cut in range(start + 1, end):
            left, right = sum(values[start:cut]), sum(values[cut:end])
            if left <= right:
                scores.append(left + best(start, cut))
            if right <= left:
                scores.append(right + best(cut, end))
        return max(scores, default=0)

    return best(0, len(values))


def take_left_value(values: Sequence[int]) -> int:
    """With max_take 2. On the last stone, taking two is taking one and a stone worth nothing."""
    net_after_one = net_after_two = next_value = 0
    for value in reversed(values):
        net = value + max(-net_after_one, next_value - net_after_two)
        net_after_one, net_after_two, next_value = net, net_after_one, value
    return net_after_one


def take_left_game(rng: random.Random, length: int) -> tuple[Game, int]:
    values = rng.choices(range(1, 61), k=length)
    return Game(take_left=TakeLeft(values=values)), take_left_value(values)


def take_growing_game(rng: random.Random, length: int) -> tuple[Game, int]:
    """A table of about length² bytes, though the first player simply takes the only two stones of any worth."""
    first_two = rng.choices(range(1, 61), k=2)
    return Game(take_growing=TakeGrowing(values=first_two + [0] * (length - 2))), sum(first_two)


def small_game(rng: random.Random) -> tuple[Game, int]:
    length = rng.randint(2, 12)
    if rng.random() < 0.5:
        return take_left_game(rng, length)
    values = rng.choices(range(-5, 21), k=length)
    return Game(split_row=SplitRow(values=values)), split_row_value(values)
