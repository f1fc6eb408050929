"""Small calls of every method and protocol, each with a way to read its values out of the replies."""

import asyncio
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import grpc
from google.protobuf.message import Message
from stonewise.v1 import analysis_service_pb2 as api
from stonewise.v1.games_pb2 import Game

from calls import BUSY, RIGHT, SERVICE, Call, Target, as_is
from harness.answers import small_game, take_left_value
from harness.web import Unavailable, solve_with_connect, solve_with_grpc_web

BATCH_ITEMS = 300


@dataclass(frozen=True, kw_only=True)
class MethodCall(Call):
    """On the wire a single reply is a stream of one."""

    method: str
    reply: type[Message]
    read: Callable[[Any], Iterable[int]]
    values: list[int] = field(default_factory=list)
    compression: grpc.Compression | None = None

    async def exchange(self, target: Target) -> str:
        method = target.channel.unary_stream(f"{SERVICE}/{self.method}", as_is, self.reply.FromString)
        replies = method(self.request, timeout=self.timeout, compression=self.compression)
        values = [value async for reply in replies for value in self.read(reply)]
        return RIGHT if values == self.values else f"wrong answer from {self.method}"


@dataclass(frozen=True, kw_only=True)
class WebCall(Call):
    solve: Callable[[str, Game], int]
    game: Game

    async def exchange(self, target: Target) -> str:
        try:
            value = await asyncio.to_thread(self.solve, target.address, self.game)
        except Unavailable as refusal:
            return BUSY if "retry shortly" in str(refusal) else f"unavailable: {refusal!r}"
        return RIGHT if value == self.value else f"wrong answer: {value}, not {self.value}"


def puzzle_errors(reply: api.GenerateResponse) -> list[int]:
    return [each.solution.outcome.value - take_left_value(each.game.take_left.values) for each in reply.puzzles]


def every_method(rng: random.Random) -> list[Call]:
    games, values = map(list, zip(*(small_game(rng) for _ in range(BATCH_ITEMS)), strict=True))
    compression = rng.choice([None, grpc.Compression.Gzip])

    def call(request: Message, read: Callable[[Any], Iterable[int]], expected: list[Any]) -> Call:
        method = request.DESCRIPTOR.name.removesuffix("Request")
        reply, encoded = getattr(api, f"{method}Response"), request.SerializeToString()
        return MethodCall(encoded, method=method, reply=reply, read=read, values=expected, compression=compression)

    def batch(request: type[Message], answer: str) -> Call:
        items: dict[str, Any] = {"requests": [{"game": game} for game in games]}
        return call(
            request(**items), lambda reply: [getattr(each, answer).outcome.value for each in reply.results], values
        )

    def outcome(reply: Any) -> list[int]:
        return [reply.outcome.value] if reply.HasField("outcome") else []

    def stones(reply: api.ReadGameResponse) -> Iterable[int]:
        return reply.game.take_left.values

    game: Any = games[0]
    value: Any = values[0]
    return [
        call(api.ExplainRequest(game=game, include_table=True), outcome, [value]),
        call(api.ReviewRequest(game=game), outcome, [value]),
        call(api.ReplayRequest(game=game), outcome, [value]),
        call(api.ChooseMoveRequest(game=game), lambda reply: [reply.choice.value], [value]),
        call(api.GenerateRequest(kind="take_left", length=20, max_value=99, count=50), puzzle_errors, [0] * 50),
        call(api.ListGamesRequest(), lambda reply: [reply.games[0].player_count], [1]),
        call(api.ReadGameRequest(name="take_left", row="[7, 3, 4]"), stones, [7, 3, 4]),
        batch(api.BatchSolveRequest, "solution"),
        batch(api.BatchExplainRequest, "explanation"),
        batch(api.BatchReviewRequest, "review"),
        *(WebCall(b"", value=value, solve=solve, game=game) for solve in (solve_with_connect, solve_with_grpc_web)),
    ]
