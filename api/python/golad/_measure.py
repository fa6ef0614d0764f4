"""Each gives rows that pandas.DataFrame takes as they are, with the keys of the program's JSON."""

from . import _engine
from ._common import Facts, Option, Progress, as_options


def devices() -> list[Facts]:
    """The GPUs."""
    return _engine.devices()


def bench(*, progress: Progress = None, **options: Option) -> list[Facts]:
    """Times a soup on every backend, or on a list of them. With sweep=True, at every size too.

    Options: backend, device, threads, size, rule, edges, colors, density, seed, generations, sweep.
    """
    return _engine.bench(as_options(options), progress)


def census(soups: int = 100, *, progress: Progress = None, **options: Option) -> list[Facts]:
    """What so many soups leave on the plane: a row for each object, the commonest first.

    Options: seed (the first), size, rule, edges, colors, density, symmetry, generations, threads.
    """
    return _engine.census(as_options({"soups": soups, **options}), progress)


def study(preset: str = "ios", *, progress: Progress = None, **options: Option) -> Facts:
    """One row: how the first player fares in self-play, or `level` against `rival`.

    Options: size, rule, players, passing, swap, komi, start, level, rival, games, nodes, seed,
    threads.
    """
    return _engine.study(as_options({"preset": preset, **options}), progress)
