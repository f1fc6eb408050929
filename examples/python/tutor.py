"""A tutor for every built-in game on a row: it marks a student's line and sets tests."""

import argparse
import os
import sys

import grpc
from google.protobuf import json_format
from google.rpc import error_details_pb2
from grpc_status import rpc_status
from stonewise.v1 import analysis_service_pb2 as api
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from stonewise.v1.play_pb2 import Verdict

TIMEOUT_SECONDS = 30


def mark(service: AnalysisServiceStub, played: api.ReviewRequest) -> None:
    review = service.Review(played, timeout=TIMEOUT_SECONDS)
    for judged in review.rounds:
        verdict = Verdict.Name(judged.verdict).removeprefix("VERDICT_").capitalize()
        print(f"{judged.round.number}. {verdict}. {judged.comment}")
    if not review.HasField("first_error"):
        print(f"No move can be bettered. The value is {review.outcome.value}.")
        return

    number = review.first_error.round_number
    print(f"Move {number} is the first error. Best play after it:")
    for round_ in review.first_error.refutation:
        print(f"  {round_.number}. {round_.narration}")

    print("Best play in its place:")
    before_error = api.ReplayRequest(game=played.game, moves=played.moves[: number - 1])
    for message in service.Replay(before_error, timeout=TIMEOUT_SECONDS):
        for round_ in message.rounds:
            print(f"  {round_.number}. {round_.narration}")
        if message.HasField("outcome"):
            print(f"The value is {message.outcome.value}.")


def set_tests(service: AnalysisServiceStub, kind: str, length: int, count: int, seed: int) -> None:
    request = api.GenerateRequest(
        kind=kind, length=length, min_value=1, max_value=20, count=count, seed=seed, greedy_fails=True
    )
    for puzzle in service.Generate(request, timeout=TIMEOUT_SECONDS).puzzles:
        print(list(getattr(puzzle.game, kind).values), "->", puzzle.solution.outcome.value)


def describe(error: grpc.RpcError) -> str:
    lines = [f"{error.code().name}: {error.details()}"]
    # A failed call is both an RpcError and a Call. It has no status if it never reached the server.
    status = rpc_status.from_call(error) if isinstance(error, grpc.Call) else None
    if status is None:
        return lines[0]
    for detail in status.details:
        info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
        if detail.Unpack(info):
            lines.append(f"  reason: {info.reason}")
        elif detail.Unpack(bad_request):
            lines += [f"  field: {violation.field}" for violation in bad_request.field_violations]
    return "\n".join(lines)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    marking = commands.add_parser("mark", help="find and refute the first bad move")
    marking.add_argument("played", help="the game and its moves: a ReviewRequest in JSON")
    tests = commands.add_parser("tests", help="print rows on which a greedy opening fails, with their values")
    tests.add_argument("kind", help="a game, such as take_left")
    tests.add_argument("--length", type=int, default=6)
    tests.add_argument("--count", type=int, default=3)
    tests.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    with grpc.insecure_channel(os.environ.get("STONEWISE_ADDRESS", "localhost:50051")) as channel:
        service = AnalysisServiceStub(channel)
        try:
            if arguments.command == "mark":
                mark(service, json_format.Parse(arguments.played, api.ReviewRequest()))
            else:
                set_tests(service, arguments.kind, arguments.length, arguments.count, arguments.seed)
        except grpc.RpcError as error:
            sys.exit(describe(error))
        except json_format.ParseError as error:
            sys.exit(f"That is not a ReviewRequest: {error}")


if __name__ == "__main__":
    main()
