"""The rules of two-stacks.lua under a memoised search. Prints the value, and the seconds that it took."""

import json
import sys
import time
from collections.abc import Iterator
from functools import cache

Position = tuple[int, int]

a: list[int]
b: list[int]
a, b = json.loads(sys.argv[1])


def moves(position: Position) -> Iterator[tuple[str, Position, int]]:
    i, j = position
    if i < len(a):
        yield "A", (i + 1, j), a[i]
    if j < len(b):
        yield "B", (i, j + 1), b[j]


@cache
def net(position: Position) -> int:
    return max((gain - net(after) for _, after, gain in moves(position)), default=0)


sys.setrecursionlimit(10 * (len(a) + len(b)))
began = time.process_time()
print(net((0, 0)), time.process_time() - began)
