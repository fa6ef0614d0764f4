"""Prints the figures of docs/python.md: python_bench.py PROGRAM"""

import json
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np

import golad

TRIALS = 15


def seconds_for(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare_stepping(program: str) -> None:
    command = [
        program,
        *"run --random --size 4096 -n 1024 --backend cpu --threads 1 --json".split(),
    ]
    ours, theirs = [], []
    for _ in range(TRIALS):
        board = golad.Board.random(4096, backend="cpu", threads=1)
        ours.append(seconds_for(lambda: board.step(1024)))  # noqa: B023
        theirs.append(json.loads(subprocess.check_output(command))["seconds"])
    print(f"Stepping takes {min(ours) / min(theirs):.2f} of the program's time")


def time_arrays() -> None:
    board = golad.Board.random(4096, colors=4)
    cells = board.cells()
    jobs: dict[str, Callable[[], object]] = {
        "to NumPy": board.cells,
        "from NumPy": lambda: golad.Board(cells),
    }
    for name, job in jobs.items():
        print(f"4096x4096 {name}: {1000 * min(seconds_for(job) for _ in range(TRIALS)):.0f} ms")


def time_batch() -> None:
    """Each turn kills a random live cell. Choosing it is not timed."""
    chance = np.random.default_rng(1)
    batch = golad.Batch(4096)
    actions = np.full((len(batch), 3), -1, np.int32)
    playing, dealing, reading = [], [], []
    for _ in range(200):
        reading.append(seconds_for(batch.cells))
        live = batch.cells().reshape(len(batch), -1) > 0
        actions[:, 0] = np.argmax(chance.random(live.shape) * live, axis=1)
        playing.append(seconds_for(lambda: batch.play(actions)))
        dealing.append(seconds_for(batch.restart_finished))
    for name, seconds in (
        ("Turns", playing),
        ("With new games and cells", playing + dealing + reading),
    ):
        print(f"{name}: {len(batch) * len(playing) / sum(seconds) / 1e6:.2f} million a second")


compare_stepping(sys.argv[1])
time_arrays()
time_batch()
