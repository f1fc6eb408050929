"""Three replicas behind deploy/haproxy.cfg, or called directly, by clients with deploy/retry-policy.json."""

import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import grpc
import pytest
from stonewise.v1.analysis_service_pb2 import ExplainRequest, ReplayRequest, SolveRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub

from harness.answers import small_game, take_growing_game, take_left_game
from harness.process import ROOT, Process, wait_until
from harness.proxy import Proxy, unused_addresses
from harness.server import Server
from harness.web import Unavailable, solve_with_connect, solve_with_grpc_web

REPLICAS = range(3)
CALLERS = 6
MOST_CALLS_PER_CALLER = 50_000
# How a stream that breaks after its first message reaches the client, directly or through the proxy.
BROKEN_STREAM = {grpc.StatusCode[name] for name in ("UNAVAILABLE", "CANCELLED", "INTERNAL", "UNKNOWN")}
WEB_PROTOCOLS = [solve_with_connect, solve_with_grpc_web]


def over_grpc(service):
    return lambda game: service.Solve(SolveRequest(game=game), timeout=60).outcome.value


def with_retries(solve, address):
    """The attempts and pauses of retry-policy.json, which a plain HTTP client must make by itself."""

    def solve_patiently(game):
        for pause in (0.25, 0.75, 2.25, 5):
            try:
                return solve(address, game)
            except Unavailable:
                time.sleep(pause)
        return solve(address, game)

    return solve_patiently


class Cluster:
    def __init__(self, stack, folder):
        self.stack = stack
        front, *self.addresses = unused_addresses(1 + len(REPLICAS))
        self.replicas = {}
        for replica in REPLICAS:
            self.start(replica)
        self.proxy = stack.enter_context(Proxy(front, self.addresses, folder))
        for replica in REPLICAS:
            self.proxy.wait_for(replica, "UP")
        self.service = self.connect(front)
        self.solvers = [over_grpc(self.service), *(with_retries(solve, front) for solve in WEB_PROTOCOLS)]

    def connect(self, target):
        options = {
            "grpc.service_config": (ROOT / "deploy/retry-policy.json").read_text(),
            "grpc.per_rpc_retry_buffer_size": 128 << 20,
            # A list of addresses would otherwise be sent as the authority, and is not a valid one.
            "grpc.default_authority": "localhost",
            # Keeps the window small, so that an unread stream stays unfinished on its replica.
            "grpc.http2.bdp_probe": 0,
        }
        return AnalysisServiceStub(self.stack.enter_context(grpc.insecure_channel(target, list(options.items()))))

    def start(self, replica):
        # On a slow machine the paused replays would otherwise count as stalled, or outlast the grace period.
        server = Server("--default-deadline=10m", "--grace=10m", listen=self.addresses[replica])
        self.replicas[replica] = self.stack.enter_context(server)

    def wait_for_traffic(self, replica):
        def answered():
            return int(self.proxy.stats("calls", replica)["hrsp_2xx"])

        enough = answered() + 100
        wait_until(lambda: answered() >= enough, f"replica {replica} to answer calls")


class PausedReplay:
    """A game far longer than any buffer on its way, read as far as its first message."""

    def __init__(self, service, game):
        self.service = service
        self.request = ReplayRequest(game=game, rounds_per_message=500)
        self.stream = service.Replay(self.request, timeout=300)
        self.numbers, self.net, self.breaks = [], 0, 0
        self.note(next(self.stream))

    def note(self, message):
        self.outcome = message.outcome
        for round_ in message.rounds:
            self.numbers.append(round_.number)
            self.net += round_.gain if round_.number % 2 else -round_.gain

    def finish(self, value):
        try:
            for message in self.stream:
                self.note(message)
        except grpc.RpcError as error:
            if error.code() not in BROKEN_STREAM or self.breaks:
                raise
            self.breaks += 1
            self.request.start_round = self.numbers[-1] + 1
            self.stream = self.service.Replay(self.request, timeout=300)
            return self.finish(value)
        assert self.numbers == list(range(1, len(self.numbers) + 1))
        assert self.net == self.outcome.value == value


@contextmanager
def load(solvers):
    """Keeps calls running, shared among the solvers. Leaving the block raises the first failure or wrong answer."""
    stop = threading.Event()
    rows = random.Random(0)
    # A long request is still being sent when a stopping replica refuses it.
    games = [small_game(rows) for _ in range(50)] + [take_left_game(rows, length) for length in (100_000, 1_000_000)]

    def keep_calling(seed):
        rng = random.Random(seed)
        for _ in range(MOST_CALLS_PER_CALLER):
            game, value = rng.choice(games)
            assert solvers[seed % len(solvers)](game) == value
            if stop.wait(0.005):
                return
        pytest.fail("the load ended before the test did")

    with ThreadPoolExecutor(CALLERS) as pool:
        callers = [pool.submit(keep_calling, seed) for seed in range(CALLERS)]
        try:
            yield
        finally:
            stop.set()
            for caller in callers:
                caller.result()


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.fixture(scope="module")
def long_game():
    return take_left_game(random.Random(0), 400_000)


def replay_on_each_replica(cluster, game):
    """The replays by replica. The proxy gives each new stream to a replica with the fewest."""
    replays = {}
    for _ in REPLICAS:
        replay = PausedReplay(cluster.service, game)
        [replica] = {each for each in REPLICAS if cluster.proxy.stats("streams", each)["scur"] == "1"} - set(replays)
        replays[replica] = replay
    return replays


def test_restarting_each_replica_in_turn_breaks_nothing(cluster, long_game):
    game, value = long_game
    replays = replay_on_each_replica(cluster, game)
    with load(cluster.solvers):
        for replica in REPLICAS:
            cluster.wait_for_traffic(replica)
            stopping = cluster.replicas[replica]
            stopping.terminate()
            # The stream keeps the process alive, so only its health can have taken it out.
            cluster.proxy.wait_for(replica, "DOWN")
            assert stopping.poll() is None
            replays[replica].finish(value)
            assert replays[replica].breaks == 0
            assert stopping.wait(60) == 0

            cluster.start(replica)
            cluster.proxy.wait_for(replica, "UP")
            cluster.wait_for_traffic(replica)


def test_the_proxy_carries_every_protocol_and_their_streams(cluster):
    request = '{"game": {"split_row": {"values": [7,3,4,5,6,6]}}}'
    url = f"http://{cluster.proxy.address}/stonewise.v1.AnalysisService/Replay"
    for flags in (["connect"], ["grpcweb"], ["grpc", "--http2-prior-knowledge"]):
        command = ["buf", "curl", "--schema", ROOT / "proto", "--data", request, "--protocol", *flags, url]
        assert subprocess.check_output(command, text=True, timeout=60).count('"gain"') == 3


@pytest.mark.parametrize("version", ["--http1.1", "--http2-prior-knowledge"])
def test_a_client_that_expects_100_continue_gets_it_through_the_proxy(cluster, version):
    url = f"{cluster.proxy.address}/stonewise.v1.AnalysisService/Solve"
    request = '{"game": {"split_row": {"values": [7, 3, 4, 5, 6, 6]}}}'
    waiting = ["--header", "expect: 100-continue", "--expect100-timeout", "600"]
    command = ["curl", "--silent", "--include", version, *waiting, "--json", request, url]
    printed = subprocess.run(command, capture_output=True, text=True, timeout=60).stdout
    assert [line.split()[1] for line in printed.splitlines() if line.startswith("HTTP/")] == ["100", "200"]
    assert '"value":"24"' in printed


def test_a_client_without_the_proxy_stops_calling_a_replica_that_drains(cluster, long_game):
    game, value = long_game
    draining, *others = cluster.replicas.values()
    replay = PausedReplay(cluster.connect(draining.address), game)

    def wait_for_calls(replica):
        series = 'calls_total{code="OK",method="Solve"}'
        enough = replica.metric(series) + 100
        wait_until(lambda: replica.metric(series) >= enough, "a replica to answer calls")

    with load([over_grpc(cluster.connect("ipv4:" + ",".join(cluster.addresses)))]):
        wait_for_calls(draining)
        draining.terminate()
        for replica in others * 2:
            wait_for_calls(replica)
        # Without the policy's health check, every third call would still come here.
        assert draining.metric('refused_total{reason="SHUTTING_DOWN"}') <= 2 * CALLERS
        replay.finish(value)
        assert (replay.breaks, draining.wait(60)) == (0, 0)


def test_killing_a_replica_fails_no_call_and_its_replay_resumes(cluster, long_game):
    game, value = long_game
    replays = replay_on_each_replica(cluster, game)
    with load(cluster.solvers):
        cluster.wait_for_traffic(0)
        cluster.replicas[0].kill()
        for replay in replays.values():
            replay.finish(value)
        cluster.proxy.wait_for(0, "DOWN")
        cluster.wait_for_traffic(1)
    assert [replays[replica].breaks for replica in REPLICAS] == [1, 0, 0]


def test_calls_that_name_their_game_share_one_replicas_table(cluster):
    game, value = take_growing_game(random.Random(1), 8_000)
    for _ in range(5):
        reply = cluster.service.Explain(ExplainRequest(game=game), timeout=60, metadata=[("x-game-id", "match-1")])
        assert reply.outcome.value == value
    next(cluster.service.Replay(ReplayRequest(game=game), timeout=60, metadata=[("x-game-id", "match-1")]))
    assert sorted(replica.metric("kept_tables_hits_total") for replica in cluster.replicas.values()) == [0, 0, 5]


def test_a_replica_that_dies_after_the_headers_fails_no_call(cluster):
    cluster.replicas[0].kill()
    cluster.proxy.wait_for(0, "DOWN")
    command = [sys.executable, ROOT / ".ci/tests/dying_replica.py", cluster.addresses[0]]
    with Process(command) as dying, load([over_grpc(cluster.service)]):
        assert dying.wait(60) == 3  # Its own status: it did get a call.
