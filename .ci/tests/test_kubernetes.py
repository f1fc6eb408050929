"""As much of deploy/kubernetes as can be checked without a cluster."""

import grpc
import kubernetes_validate
import pytest
import yaml
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from harness.process import ROOT
from harness.server import Server

MANIFESTS = {path.stem: yaml.safe_load(path.read_text()) for path in (ROOT / "deploy/kubernetes").glob("*.yaml")}
POD = MANIFESTS["deployment"]["spec"]["template"]["spec"]
[CONTAINER] = POD["containers"]
SETTINGS = {variable["name"]: variable["value"] for variable in CONTAINER["env"]}


@pytest.mark.parametrize("name", sorted(MANIFESTS))
def test_the_manifest_fits_the_schema(name):
    kubernetes_validate.validate(MANIFESTS[name], "1.30", strict=True)


def test_the_memory_limit_is_the_budget_plus_a_quarter():
    budget_mib = int(SETTINGS["STONEWISE_MEMORY"].removesuffix("GiB")) * 1024
    assert CONTAINER["resources"]["limits"]["memory"] == f"{budget_mib * 5 // 4}Mi"


def test_the_pod_outlasts_the_grace_period():
    assert POD["terminationGracePeriodSeconds"] > int(SETTINGS["STONEWISE_GRACE"].removesuffix("s"))


def test_a_rollout_waits_for_clients_to_look_the_name_up_again():
    least_seconds_between_lookups, longest_dns_cache_seconds = 30, 30
    assert (
        MANIFESTS["deployment"]["spec"]["minReadySeconds"] > least_seconds_between_lookups + longest_dns_cache_seconds
    )


def test_the_server_starts_with_the_settings_and_answers_the_probes():
    # The harness's flags override the two addresses, which keeps the test on loopback.
    with Server(settings=SETTINGS) as server, grpc.insecure_channel(server.address) as channel:
        for probe in (CONTAINER["readinessProbe"]["grpc"], CONTAINER["livenessProbe"]["grpc"]):
            assert SETTINGS["STONEWISE_LISTEN"].endswith(f":{probe['port']}")
            reply = HealthStub(channel).Check(HealthCheckRequest(service=probe.get("service")), timeout=30)
            assert reply.status == HealthCheckResponse.SERVING
