from pathlib import Path

import nbclient
import nbformat
import pandas as pd

import golad


def test_a_census_and_a_study_are_the_programs(program):
    objects = program("census", "--random", "--seeds", "5..24")["objects"]
    ours = golad.census(20, seed=5)
    assert [{key: row[key] for key in objects[0]} for row in ours] == objects
    row = golad.study(size=6, level="greedy", games=20, nodes=500)
    [theirs] = program("study", *"--size 6 --level greedy --games 20 --nodes 500".split())
    assert row == theirs
    assert golad.Board.built_in("copperhead").identify() == program(
        "identify", "--pattern", "copperhead"
    )


def test_a_bench_has_a_row_for_each_backend_and_size(program):
    rows = pd.DataFrame(
        golad.bench(backend=["cpu", "reference"], size=128, generations=4, sweep=True)
    )
    assert len(rows) == 4 and rows.agrees.all()
    assert rows.checksum.iloc[-1] == program("run", "--random", "--size", 128, "-n", 4)["checksum"]
    assert golad.devices() == program("devices")


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(Path(__file__).parents[2] / "examples/notebook/golad.ipynb", 4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 4
