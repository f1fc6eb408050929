"""Connect and gRPC-Web over HTTP/1.1, with nothing but the standard library's client."""

import http.client
import json
import struct
from contextlib import closing
from urllib.parse import unquote, urlsplit

from stonewise.v1.analysis_service_pb2 import SolveRequest, SolveResponse
from stonewise.v1.games_pb2 import Game

SOLVE = "/stonewise.v1.AnalysisService/Solve"
TIMEOUT_SECONDS = 120


class Unavailable(Exception):
    """A failure that is worth a retry."""


def get(url: str) -> str:
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(parts.netloc, timeout=TIMEOUT_SECONDS)) as connection:
        connection.request("GET", parts.path)
        return connection.getresponse().read().decode()


def post(address: str, content_type: str, body: bytes) -> bytes:
    try:
        with closing(http.client.HTTPConnection(address, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", SOLVE, body, {"content-type": content_type})
            response = connection.getresponse()
            reply = response.read()
    except (ConnectionError, http.client.IncompleteRead) as broken:
        raise Unavailable from broken
    if response.status in (502, 503) or response.getheader("grpc-status") == "14":
        raise Unavailable(unquote(response.getheader("grpc-message", reply.decode())))
    if response.status != 200 or response.getheader("grpc-status"):
        raise RuntimeError(f"{response.status} {response.getheader('grpc-message')} {reply!r}")
    return reply


def solve_with_connect(address: str, game: Game) -> int:
    kind = str(game.WhichOneof("kind"))
    request = {"game": {kind: {"values": list(getattr(game, kind).values)}}}
    reply = post(address, "application/json", json.dumps(request).encode())
    return int(json.loads(reply)["outcome"]["value"])


def solve_with_grpc_web(address: str, game: Game) -> int:
    request = SolveRequest(game=game).SerializeToString()
    reply = post(address, "application/grpc-web+proto", struct.pack(">BI", 0, len(request)) + request)
    _, length = struct.unpack_from(">BI", reply)
    if b"grpc-status:0" not in reply[5 + length :]:
        raise Unavailable("the reply has no status")
    return SolveResponse.FromString(reply[5 : 5 + length]).outcome.value
