import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def stonewise():
    def run(*arguments, **options):
        command = [os.environ["STONEWISE_BINARY"], *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)

    return run
