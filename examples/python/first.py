import os

import grpc
from stonewise.v1.analysis_service_pb2 import SolveRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from stonewise.v1.games_pb2 import Game, SplitRow

service = AnalysisServiceStub(grpc.insecure_channel(os.getenv("STONEWISE_ADDRESS", "localhost:50051")))
reply = service.Solve(SolveRequest(game=Game(split_row=SplitRow(values=[7, 3, 4, 5, 6, 6]))))
print(reply.outcome.value)
