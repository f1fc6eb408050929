"""Long work lets other threads run, and Ctrl-C stops it. Each job here would take hours."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from stonewise import Game

ENDLESS_FILE = """return { title = "Endless", rules = "None.", inputs = { number("n", { 1, 9 }) }, example = { 1 },
moves = function() while true do end end }"""

# The signal comes from a thread, which can only send it if the job has let go of the lock.
PROGRAM = """
import os, signal, threading, time
import numpy as np
from stonewise import Game, label

signal.signal(signal.SIGINT, signal.default_int_handler)
endless = dict(work_budget=2**62)
rows = np.broadcast_to(np.arange(9_000) % 97, (10**7, 9_000))
def interrupt(began=time.process_time()):
    while time.process_time() < began + 0.3:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=interrupt).start()
try:
    {job}
except KeyboardInterrupt:
    print(Game("take-left", range(100_000)).solve().winner is not None)
"""


@pytest.mark.parametrize(
    "job",
    [
        "Game('endless.lua', 1, **endless)",
        "label('take-growing', rows, **endless)",
        "label('take-growing', rows, threads=2, **endless)",
        "Game.custom(0, lambda at: [('x', at + 1, 0)], memory_budget=2**33, **endless)",
        "all(Game('nim', [10**18], max_take=3).replay())",
    ],
)
def test_ctrl_c(job, tmp_path):
    (tmp_path / "endless.lua").write_text(ENDLESS_FILE)
    command = [sys.executable, "-c", PROGRAM.format(job=job)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert (result.stdout, result.stderr) == ("True\n", "")


def test_threads_may_share_a_game():
    game = Game("nim", [4_000], max_take=3)

    def play(_):
        assert len(game.move_values()) == 3
        return game.play("1@0")

    with ThreadPoolExecutor(4) as pool:
        assert not any(pool.map(play, range(3_000)))
    assert (game.rows, len(game.history)) == ([[1_000]], 3_000)
