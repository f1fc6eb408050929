"""The calls of the soak, each with the endings that the API documents for it."""

import asyncio
import random
from dataclasses import dataclass

import grpc
from google.rpc import error_details_pb2, status_pb2
from stonewise.v1.analysis_service_pb2 import ReplayRequest, ReplayResponse, SolveRequest, SolveResponse
from stonewise.v1.games_pb2 import Game, Move, SplitRow, Take, TakeLeft

from harness.answers import small_game, take_left_game

STONES = 10_000_000
SERVICE = "/stonewise.v1.AnalysisService"
TIMEOUT_SECONDS = 120

RIGHT = "right answer"
GAVE_UP = "cancelled by the caller"
BUSY = "UNAVAILABLE SERVER_BUSY"
LATE = "DEADLINE_EXCEEDED"


@dataclass(frozen=True)
class Ending:
    name: str
    retry_seconds: float = 0


@dataclass(frozen=True)
class Call:
    """The request is encoded once, so that the client spends its time on sending."""

    request: bytes
    expected: str = RIGHT
    value: int | None = None
    timeout: float = TIMEOUT_SECONDS

    async def make(self, channel: grpc.aio.Channel) -> Ending:
        try:
            return Ending(await self.exchange(channel))
        except grpc.aio.AioRpcError as error:
            return ending_of(error)

    async def exchange(self, channel: grpc.aio.Channel) -> str:
        method = channel.unary_unary(f"{SERVICE}/Solve", as_is, SolveResponse.FromString)
        value = (await method(self.request, timeout=self.timeout)).outcome.value
        return RIGHT if value == self.value else f"wrong answer: {value}, not {self.value}"


class CancelledSolve(Call):
    async def exchange(self, channel: grpc.aio.Channel) -> str:
        try:
            return await asyncio.wait_for(super().exchange(channel), random.uniform(0, 2))
        except TimeoutError:
            return GAVE_UP


class AbandonedReplay(Call):
    async def exchange(self, channel: grpc.aio.Channel) -> str:
        method = channel.unary_stream(f"{SERVICE}/Replay", as_is, ReplayResponse.FromString)
        stream = method(self.request, timeout=self.timeout)
        try:
            async for message in stream:
                await asyncio.sleep(random.uniform(0, 1))  # A stalled reader, and then a vanished one.
                return GAVE_UP if message.rounds[0].number == 1 else "wrong first round"
            return "empty stream"
        finally:
            stream.cancel()


def as_is(encoded: bytes) -> bytes:
    return encoded


def ending_of(error: grpc.aio.AioRpcError) -> Ending:
    if error.code() == grpc.StatusCode.DEADLINE_EXCEEDED:
        return Ending(LATE)  # It has details only if the server's timer beat the client's.
    encoded = (error.trailing_metadata() or grpc.aio.Metadata()).get("grpc-status-details-bin")
    if not isinstance(encoded, bytes):
        return Ending(f"{error.code().name} without details: {error.details()}")
    info, retry = error_details_pb2.ErrorInfo(), error_details_pb2.RetryInfo()
    for detail in status_pb2.Status.FromString(encoded).details:
        detail.Unpack(info)
        detail.Unpack(retry)
    name = f"{error.code().name} {info.reason}"
    if name == BUSY and not retry.HasField("retry_delay"):
        return Ending(f"{name} without RetryInfo")
    return Ending(name, retry.retry_delay.ToTimedelta().total_seconds())


def solve(game: Game, *moves: Move) -> bytes:
    return SolveRequest(game=game, moves=moves).SerializeToString()


@dataclass(frozen=True)
class Kind:
    calls: list[Call]
    # The endings that are in order besides a call's expected one.
    excused: tuple[str, ...] = ()


def prepare(rng: random.Random) -> dict[str, Kind]:
    coins, coins_value = take_left_game(rng, STONES)
    long_coins = solve(coins)
    # On equal stones the best cut keeps half the row, rounded down. Those halves sum to n less n's one bits.
    equal = Call(solve(Game(split_row=SplitRow(values=[1] * STONES))), value=STONES - STONES.bit_count())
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
        Call(solve(Game(take_left=TakeLeft(values=[0] * (STONES + 1)))), "RESOURCE_EXHAUSTED ROW_TOO_LONG"),
    ]
    return {
        "small": Kind(small),
        "10,000,000 stones": Kind([Call(long_coins, value=coins_value), equal], (BUSY,)),
        "cancelled": Kind(cancelled, (BUSY, RIGHT)),
        "malformed": Kind(malformed, (BUSY,)),
    }
