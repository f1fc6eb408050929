"""Labelling positions and grading play over gRPC, from Python."""

import grpc
import pytest
from stonewise.v1.analysis_service_pb2 import BatchExplainRequest, BatchReviewRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub


@pytest.fixture
def stub(server):
    with grpc.insecure_channel(server.address) as channel:
        yield AnalysisServiceStub(channel)


def test_a_batch_values_every_move(stub):
    rows = [[7, 3, 4, 5, 6, 6], [1, 2, 4]]
    options = {"max_moves": 10_000, "max_rounds": 0, "omit_text": True}
    batch = BatchExplainRequest(requests=[{"game": {"split_row": {"values": row}}, **options} for row in rows])
    explanations = [result.explanation for message in stub.BatchExplain(batch) for result in message.results]
    labels = [[(each.move.split.left_count, each.value) for each in explained.moves] for explained in explanations]
    assert labels == [[(3, 24), (4, 18), (2, 13), (1, 7), (5, 6)], [(2, 4), (1, 1)]]


def test_a_batch_grades_the_moves_before_an_illegal_one(stub):
    game, plays = {"take_left": {"values": [2, 2, 1, 1]}}, [[2, 2], [1, 3, 1]]
    moves = [[{"take": {"count": count}} for count in play] for play in plays]
    batch = BatchReviewRequest(requests=[{"game": game, "moves": each, "stop_at_illegal": True} for each in moves])
    reviews = [result.review for message in stub.BatchReview(batch) for result in message.results]
    grades = [([each.regret for each in review.rounds], review.illegal_move.reason) for review in reviews]
    assert grades == [([0, 0], ""), ([2], "ILLEGAL_MOVE")]
