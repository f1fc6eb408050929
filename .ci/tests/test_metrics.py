"""Prometheus's own checker accepts the real metrics."""

import subprocess

import grpc
import pytest
from stonewise.v1.analysis_service_pb2 import ListGamesRequest, SolveRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub

from harness.web import get


def test_promtool_accepts_the_metrics(server):
    # Labelled series exist only once a call has made them.
    with grpc.insecure_channel(server.address) as channel:
        service = AnalysisServiceStub(channel)
        service.ListGames(ListGamesRequest(), timeout=30)
        with pytest.raises(grpc.RpcError):
            service.Solve(SolveRequest(), timeout=30)

    metrics = get(server.metrics_url)
    assert 'method="ListGames"' in metrics

    result = subprocess.run(["promtool", "check", "metrics"], input=metrics, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
