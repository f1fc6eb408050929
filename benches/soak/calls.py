"""The calls of the soak, each with the endings that the API documents for it."""

import asyncio
import random
from dataclasses import dataclass

import grpc
from google.rpc import error_details_pb2, status_pb2
from stonewise.v1.analysis_service_pb2 import ReplayResponse, SolveRequest, SolveResponse
from stonewise.v1.games_pb2 import Game, Move

SERVICE = "/stonewise.v1.AnalysisService"
TIMEOUT_SECONDS = 120

RIGHT = "right answer"
GAVE_UP = "cancelled by the caller"
BUSY = "UNAVAILABLE SERVER_BUSY"
LATE = "DEADLINE_EXCEEDED"


@dataclass(frozen=True)
class Target:
    channel: grpc.aio.Channel
    address: str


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

    async def make(self, target: Target) -> Ending:
        try:
            return Ending(await self.exchange(target))
        except grpc.aio.AioRpcError as error:
            return ending_of(error)

    async def exchange(self, target: Target) -> str:
        method = target.channel.unary_unary(f"{SERVICE}/Solve", as_is, SolveResponse.FromString)
        value = (await method(self.request, timeout=self.timeout)).outcome.value
        return RIGHT if value == self.value else f"wrong answer: {value}, not {self.value}"


class CancelledSolve(Call):
    async def exchange(self, target: Target) -> str:
        try:
            return await asyncio.wait_for(super().exchange(target), random.uniform(0, 2))
        except TimeoutError:
            return GAVE_UP


class AbandonedReplay(Call):
    async def exchange(self, target: Target) -> str:
        method = target.channel.unary_stream(f"{SERVICE}/Replay", as_is, ReplayResponse.FromString)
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
