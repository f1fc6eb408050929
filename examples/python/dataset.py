"""Values every move of many rows, and grades played games, up to 10,000 in each call."""

import os

import grpc
from stonewise.v1 import analysis_service_pb2 as api
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from stonewise.v1.games_pb2 import Game, Move, Take, TakeLeft

service = AnalysisServiceStub(grpc.insecure_channel(os.getenv("STONEWISE_ADDRESS", "localhost:50051")))

games = [Game(take_left=TakeLeft(values=row)) for row in ([1, 2, 2], [2, 2, 1, 1])]
positions = [api.ExplainRequest(game=game, max_moves=10_000, max_rounds=0, omit_text=True) for game in games]
for explained in service.BatchExplain(api.BatchExplainRequest(requests=positions)):
    for result in explained.results:
        print({analysis.move.take.count: analysis.value for analysis in result.explanation.moves})

moves = [Move(take=Take(count=count)) for count in (1, 3)]
played = [api.ReviewRequest(game=game, moves=moves, stop_at_illegal=True, omit_text=True) for game in games]
for reviewed in service.BatchReview(api.BatchReviewRequest(requests=played)):
    for graded in reviewed.results:
        print([judged.regret for judged in graded.review.rounds], graded.review.illegal_move.reason)
