"""Overloads a server of its own with calls of every size, method and ending, then judges how it coped."""

import argparse
import asyncio
import os
import random
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import grpc

from calls import BUSY, Target
from harness.server import Server
from kinds import Kind, prepare

GAMES = Path(__file__).parent / "games"
OVERLOAD = 10
MAX_STONES = 10_000_000
# Keeps the longest row to about a twelfth of the budget.
STONES_PER_MIB = 5_000
CALLERS_PER_CONNECTION = 10
MOST_CALLS_PER_CALLER = 100_000
SETTLE_SECONDS = 10
EXIT_SECONDS = 30


class Load:
    def __init__(self, kinds: dict[str, Kind]) -> None:
        self.kinds = kinds
        self.endings: Counter[tuple[str, str]] = Counter()
        self.undocumented: Counter[tuple[str, str]] = Counter()

    async def try_each_call(self, address: str) -> list[str]:
        """The faults of the calls made one at a time. Under load, a whole kind may rightly be refused."""
        faults = []
        async with grpc.aio.insecure_channel(address) as channel:
            for name, kind in self.kinds.items():
                for call in kind.calls:
                    ending = (await call.make(Target(channel, address))).name
                    if ending == BUSY or not kind.allows(call, ending):
                        faults.append(f"on the idle server, a {name} call ended in {ending}")
        return faults

    async def apply(self, address: str, callers: int, seconds: float) -> None:
        end = time.monotonic() + seconds
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            for caller in range(callers):
                if caller % CALLERS_PER_CONNECTION == 0:
                    # Without this option all channels share one connection.
                    options = [("grpc.use_local_subchannel_pool", 1)]
                    channel = await stack.enter_async_context(grpc.aio.insecure_channel(address, options))
                tasks.create_task(self._keep_calling(Target(channel, address), random.Random(caller), end))

    async def _keep_calling(self, target: Target, rng: random.Random, end: float) -> None:
        for _ in range(MOST_CALLS_PER_CALLER):
            if time.monotonic() > end:
                return
            name, kind = rng.choice(list(self.kinds.items()))
            call = rng.choice(kind.calls)
            ending = await call.make(target)
            self.endings[name, ending.name] += 1
            if not kind.allows(call, ending.name):
                self.undocumented[name, ending.name] += 1
            await asyncio.sleep(ending.retry_seconds)

    def faults(self) -> list[str]:
        faults = [f"{count} {kind} calls ended in {ending}" for (kind, ending), count in self.undocumented.items()]
        if not any(ending == BUSY for _, ending in self.endings):
            faults.append("the server was never full, so the load proved nothing")
        return faults


def memory_faults(server: Server, idle_mib: int, budget_mib: int) -> list[str]:
    time.sleep(SETTLE_SECONDS)
    kept_mib = int(server.metric("kept_tables_bytes")) >> 20
    peak_limit, settled_limit = budget_mib * 5 // 4, idle_mib + kept_mib + budget_mib // 10
    readings = {"peak": (server.peak_resident_mib(), peak_limit), "afterwards": (server.resident_mib(), settled_limit)}
    print(f"resident memory, before: {idle_mib} MiB")
    print(f"kept tables, afterwards: {kept_mib} MiB")
    for when, (mib, limit) in readings.items():
        print(f"resident memory, {when}: {mib} MiB (limit {limit})")
    return [f"resident memory, {when}, is over its limit" for when, (mib, limit) in readings.items() if mib > limit]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--seconds", type=int, default=300, help="how long to start new calls")
    parser.add_argument("--workers", type=int, default=len(os.sched_getaffinity(0)), help="the server's workers")
    parser.add_argument("--queue", type=int, default=32, help="the server's queue")
    parser.add_argument("--memory-mib", type=int, default=2048, help="the server's memory budget")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    callers = OVERLOAD * (options.workers + options.queue)
    flags = [f"--workers={options.workers}", f"--queue={options.queue}", f"--memory={options.memory_mib}MiB"]
    stones = min(MAX_STONES, options.memory_mib * STONES_PER_MIB)
    flags.append(f"--max-values={stones}")
    print(f"{callers} callers for {options.seconds} s against {' '.join(flags)}", flush=True)
    load = Load(prepare(random.Random(0), stones))
    with Server(*flags, f"--games={GAMES}") as server:
        idle_mib = server.resident_mib()
        faults = asyncio.run(load.try_each_call(server.address))
        asyncio.run(load.apply(server.address, callers, options.seconds))
        for (kind, ending), count in sorted(load.endings.items()):
            print(f"{count:>8}  {kind:<18} {ending}")
        if server.poll() is not None:
            sys.exit(f"FAULT: the server died with status {server.returncode}")
        faults += load.faults() + memory_faults(server, idle_mib, options.memory_mib)
        server.terminate()
        if status := server.wait(EXIT_SECONDS):
            faults.append(f"the server exited with status {status} on SIGTERM")
    if faults:
        sys.exit("\n".join(f"FAULT: {fault}" for fault in faults))
    print("The soak held.")


if __name__ == "__main__":
    main()
