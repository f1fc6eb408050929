"""The memory promise at its tightest: a small budget, and tables of every size made on many threads."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from stonewise.v1.analysis_service_pb2 import SolveRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub

from harness.answers import take_growing_game
from harness.server import Server

BUDGET_MIB = 128


@pytest.mark.parametrize("workers", [2, 8])
def test_the_process_stays_within_the_budget_and_a_quarter(workers):
    with Server(f"--memory={BUDGET_MIB}MiB", f"--workers={workers}") as server:

        def solve(seed):
            rng = random.Random(seed)
            game, value = take_growing_game(rng, rng.randint(500, 10_000))
            with grpc.insecure_channel(server.address, [("grpc.use_local_subchannel_pool", 1)]) as channel:
                while True:
                    try:
                        reply = AnalysisServiceStub(channel).Solve(SolveRequest(game=game), timeout=60)
                        return reply.outcome.value == value
                    except grpc.RpcError as error:
                        assert error.code() == grpc.StatusCode.UNAVAILABLE
                        time.sleep(0.05)

        with ThreadPoolExecutor(workers) as callers:
            assert all(callers.map(solve, range(150)))
        assert BUDGET_MIB // 2 < server.peak_resident_mib() <= BUDGET_MIB * 5 // 4
