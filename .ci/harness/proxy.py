"""The real HAProxy with deploy/haproxy.cfg, on loopback."""

import csv
import os
import random
import socket
from collections.abc import Sequence
from pathlib import Path

from harness.process import ROOT, Process, wait_until


def unused_addresses(count: int) -> list[str]:
    """Ports below the ephemeral range, which no outgoing connection can take while a replica restarts."""
    ephemeral_start = int(Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split()[0])
    addresses = []
    for port in random.sample(range(1024, ephemeral_start), 100):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        addresses.append(f"127.0.0.1:{port}")
        if len(addresses) == count:
            return addresses
    raise RuntimeError(f"found only {len(addresses)} of {count} unused ports")


class Proxy(Process):
    def __init__(self, address: str, replicas: Sequence[str], folder: Path) -> None:
        self.address = address
        self._stats_socket = folder / "stats"
        environment = {f"REPLICA_{index + 1}": replica for index, replica in enumerate(replicas)}
        environment |= {"PROXY_LISTEN": address, "PROXY_STATS_SOCKET": str(self._stats_socket)}
        command = ["haproxy", "-db", "-f", str(ROOT / "deploy/haproxy.cfg")]
        super().__init__(command, env=os.environ | environment, text=True)

    def stats(self, backend: str, replica: int) -> dict[str, str]:
        """HAProxy's own figures for one replica, counted from 0. Empty until HAProxy has started."""
        with socket.socket(socket.AF_UNIX) as connection:
            if connection.connect_ex(str(self._stats_socket)):
                return {}
            connection.sendall(b"show stat\n")
            with connection.makefile() as table:
                rows = {(row["# pxname"], row["svname"]): row for row in csv.DictReader(table)}
        return rows[backend, f"replica{replica + 1}"]

    def wait_for(self, replica: int, status: str) -> None:
        wait_until(lambda: self.stats("calls", replica).get("status") == status, f"replica {replica} to be {status}")
