"""Every method through the real grpcurl, which knows the API from reflection alone."""

import json
import subprocess

import pytest

SERVICE = "stonewise.v1.AnalysisService"
ROW = {"split_row": {"values": [7, 3, 4, 5, 6, 6]}}
COINS = {"take_left": {"values": [1, 2, 2]}}


def grpcurl(server, method, request):
    command = ["grpcurl", "-plaintext", "-d", json.dumps(request), server.address, method]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.fixture
def call(server):
    def replies(method, service=SERVICE, /, **request):
        result = grpcurl(server, f"{service}/{method}", request)
        assert result.returncode == 0, result.stderr
        return json.loads("[" + result.stdout.replace("}\n{", "},{") + "]")

    return replies


def test_solve(call):
    [reply] = call("Solve", game=ROW)
    assert reply["outcome"]["value"] == "24"
    assert reply["bestMove"] == {"split": {"leftCount": 3, "keep": "SIDE_LEFT"}}


def test_explain(call):
    [reply] = call("Explain", game=COINS)
    assert [(move["move"]["take"]["count"], move["regret"]) for move in reply["moves"]] == [(2, "0"), (1, "4")]
    assert reply["summary"]


def test_replay(call):
    *messages, last = call("Replay", game=ROW)
    assert [message["rounds"][0]["gain"] for message in messages] == ["14", "7", "3"]
    assert last == {"outcome": {"value": "24", "scores": ["24"]}}


def test_review(call):
    [reply] = call("Review", game=COINS, moves=[{"take": {"count": 1}}])
    assert (reply["rounds"][0]["verdict"], reply["rounds"][0]["regret"]) == ("VERDICT_BLUNDER", "4")
    assert reply["firstError"]["roundNumber"] == 1


def test_choose_move(call):
    [reply] = call("ChooseMove", game=COINS)
    assert reply["choice"]["move"] == {"take": {"count": 2, "side": "SIDE_LEFT"}}


def test_batch_solve(call):
    [reply] = call("BatchSolve", requests=[{"game": ROW}, {}, {"game": COINS}])
    row, no_game, coins = reply["results"]
    assert (row["solution"]["outcome"]["value"], coins["solution"]["outcome"]["value"]) == ("24", "1")
    assert no_game["error"]["reason"] == "UNKNOWN_GAME"


def test_batch_explain(call):
    coins, no_game = (
        item for reply in call("BatchExplain", requests=[{"game": COINS}, {}]) for item in reply["results"]
    )
    assert (coins["explanation"]["outcome"]["value"], no_game["error"]["reason"]) == ("1", "UNKNOWN_GAME")


def test_batch_review(call):
    [reply] = call("BatchReview", requests=[{"game": COINS, "moves": [{"take": {"count": 1}}]}])
    assert reply["results"][0]["review"]["rounds"][0]["regret"] == "4"


def test_generate(call):
    [reply] = call("Generate", kind="take_left", length=5, min_value=1, max_value=9, count=3, winner="WINNER_SECOND")
    assert [puzzle["index"] for puzzle in reply["puzzles"]] == ["0", "1", "2"]
    for puzzle in reply["puzzles"]:
        assert puzzle["solution"]["outcome"]["winner"] == "WINNER_SECOND"
        assert call("Solve", game=puzzle["game"]) == [puzzle["solution"]]


def test_list_games(call):
    [reply] = call("ListGames")
    kinds = {game["kind"] for game in reply["games"]}
    on_a_row = {"split_row", "take_left", "take_ends", "take_growing", "trim_ends", "merge_left", "house_rules"}
    assert kinds == on_a_row | {"piles"}


def test_read_game(call):
    [reply] = call("ReadGame", name="split-row", row="[7, 3]", moves="1R")
    assert reply["game"] == {"splitRow": {"values": ["7", "3"]}}
    assert reply["moves"] == [{"split": {"leftCount": 1, "keep": "SIDE_RIGHT"}}]


@pytest.mark.parametrize("service", ["", SERVICE])
def test_health(call, service):
    assert call("Check", "grpc.health.v1.Health", service=service) == [{"status": "SERVING"}]


def test_health_list(call):
    statuses = {name: {"status": "SERVING"} for name in ("", SERVICE)}
    assert call("List", "grpc.health.v1.Health") == [{"statuses": statuses}]


def test_error_details_are_readable(server):
    result = grpcurl(server, f"{SERVICE}/Solve", {"game": COINS, "moves": [{"take": {"count": 3}}]})
    assert result.returncode != 0
    for text in ("Code: InvalidArgument", '"reason": "ILLEGAL_MOVE"', '"field": "moves[0]'):
        assert text in result.stderr
