"""A healthy-looking replica that dies between its first reply's headers and body: a moment no kill can be aimed at."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
from grpc_health.v1.health import HealthServicer
from grpc_health.v1.health_pb2_grpc import add_HealthServicer_to_server
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceServicer, add_AnalysisServiceServicer_to_server


class Dying(AnalysisServiceServicer):
    def Solve(self, request, context):
        context.send_initial_metadata(())
        time.sleep(0.2)
        os._exit(3)


server = grpc.server(ThreadPoolExecutor(16))
add_HealthServicer_to_server(HealthServicer(), server)
add_AnalysisServiceServicer_to_server(Dying(), server)
server.add_insecure_port(sys.argv[1])
server.start()
server.wait_for_termination(120)
