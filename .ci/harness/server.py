"""The real server, on loopback."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.process import Process
from harness.web import get


class Server(Process):
    def __init__(self, *flags: str, listen: str = "127.0.0.1:0", settings: Mapping[str, str] | None = None) -> None:
        command = [os.environ["STONEWISE_BINARY"], "serve", "--listen", listen, "--metrics-listen", "127.0.0.1:0"]
        # The caller's own STONEWISE_* variables are left out, since they would change what is tested.
        environment = {"STONEWISE_LOG_LEVEL": "error", **(settings or {})}
        super().__init__([*command, *flags], env=environment, stdout=subprocess.PIPE, text=True)
        self.address = self._read_announcement(r"stonewise \S+ is listening on (\S+)")
        self.metrics_url = self._read_announcement(r"Metrics are at (\S+)")

    def _read_announcement(self, pattern: str) -> str:
        line = self.stdout.readline() if self.stdout else ""
        if match := re.match(pattern, line):
            return match[1]
        self.kill()
        raise RuntimeError(f"the server printed {line!r}, not {pattern!r}")

    def metric(self, series: str) -> float:
        """The value of one line of the metrics, or 0 if it is absent."""
        lines = get(self.metrics_url).splitlines()
        return next((float(line.split()[-1]) for line in lines if line.startswith(f"stonewise_{series} ")), 0)

    def resident_mib(self) -> int:
        return self._status_mib("VmRSS")

    def peak_resident_mib(self) -> int:
        """The kernel's own high-water mark, which misses no spike between samples."""
        return self._status_mib("VmHWM")

    def _status_mib(self, field: str) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) // 1024
