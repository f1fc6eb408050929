"""One call with TLS, a token, a deadline and retries. Arguments: TARGET SERVER_NAME CA_FILE POLICY_FILE."""

import os
import sys
from pathlib import Path

import grpc
from stonewise.v1.analysis_service_pb2 import SolveRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from stonewise.v1.games_pb2 import Game, SplitRow

target, server_name, ca_file, policy_file = sys.argv[1:]

credentials = grpc.composite_channel_credentials(
    grpc.ssl_channel_credentials(Path(ca_file).read_bytes()),
    grpc.access_token_call_credentials(os.environ["STONEWISE_TOKEN"]),
)
options = [
    ("grpc.service_config", Path(policy_file).read_text()),
    ("grpc.per_rpc_retry_buffer_size", 128 << 20),
    ("grpc.default_authority", server_name),
]
service = AnalysisServiceStub(grpc.secure_channel(target, credentials, options))
request = SolveRequest(game=Game(split_row=SplitRow(values=[7, 3, 4, 5, 6, 6])))
print(service.Solve(request, timeout=30).outcome.value)
