from __future__ import annotations

import warnings
from collections.abc import Sequence

from numpy.typing import ArrayLike

from . import _engine
from ._common import (
    Cells,
    Facts,
    Option,
    Path,
    Progress,
    Region,
    as_cells,
    as_options,
    as_region,
    guarded,
    whole_number,
)


class Board:
    """Cells that evolve, on a finite board or the infinite plane.

    `cells` is indexed [y, x], and holds 0 to 5: dead, red, blue, green, yellow, gray. Under a rule
    table it holds the states. Its shape is the board, unless edges="none" puts it on the plane. The
    options, here and for every other way to make one, are rule, rules (folders of rule files),
    edges ("dead", "wrap" or "none"), colors,
    backend ("auto", "cpu", "gl", "cuda", "hashlife" or "reference"), device and threads.
    """

    def __init__(self, cells: ArrayLike, **options: Option) -> None:
        self._engine = guarded(_engine.Board(as_cells(cells), as_options(options)))

    @classmethod
    def _of(cls, engine: _engine.Board) -> Board:
        board = cls.__new__(cls)
        board._engine = guarded(engine)
        return board

    @classmethod
    def _read(cls, engine: _engine.Board) -> Board:
        for warning in engine.warnings():
            warnings.warn(warning, stacklevel=3)
        return cls._of(engine)

    @classmethod
    def random(cls, size: Option = 1024, *, progress: Progress = None, **options: Option) -> Board:
        """The soup of `golad run --random`. It also takes density, seed and symmetry."""
        return cls._of(_engine.Board.random(as_options({"size": size, **options}), progress))

    @classmethod
    def open(cls, file: Path, *, progress: Progress = None, **options: Option) -> Board:
        """A pattern file, on the infinite plane unless it, `size` or `edges` names a board."""
        return cls._read(_engine.Board.open(file, as_options(options), progress))

    @classmethod
    def parse(cls, pattern: str, *, progress: Progress = None, **options: Option) -> Board:
        """The same for a file's text, or an apgcode."""
        return cls._read(_engine.Board.parse(pattern, as_options(options), progress))

    @classmethod
    def built_in(cls, name: str, **options: Option) -> Board:
        """The same for one such as "glider-gun"."""
        return cls._of(_engine.Board.built_in(name, as_options(options)))

    def copy(self) -> Board:
        return self._of(self._engine.copy())

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Board:
        return self.copy()

    def facts(self) -> Facts:
        """x, y, width, height, rule, edges, colors, generation, backend and device."""
        return self._engine.facts()

    @property
    def generation(self) -> int:
        return self._engine.generation()

    @property
    def rule(self) -> str:
        return str(self.facts()["rule"])

    @rule.setter
    def rule(self, rule: str) -> None:
        self._engine.set_rule(rule)

    def population(self) -> dict[str, int]:
        """red, blue, green, yellow, gray, dying and total."""
        return {color: int(count) for color, count in self._engine.population().items()}

    def live_bounds(self) -> Region:
        return Region(*self._engine.live_bounds())

    def checksum(self) -> str:
        """As `golad run` reports it."""
        return f"{self._engine.checksum():016x}"

    def cells(self, region: Sequence[int] | None = None) -> Cells:
        """A copy of (x, y, width, height): by default the board, or the plane's live part."""
        return self._engine.read(None if region is None else as_region(region))

    def write(self, cells: ArrayLike, x: int = 0, y: int = 0) -> None:
        """Replaces the cells from that corner on."""
        x, y, _, _ = as_region((x, y, 0, 0))
        self._engine.write(as_cells(cells), x, y)

    def step(self, generations: int = 1, *, progress: Progress = None) -> Board:
        """Returns this board. If it is interrupted, the board stays where it has got to."""
        self._engine.step(whole_number("generations", generations), progress)
        return self

    def run(self, generations: int, every: int = 1) -> list[dict[str, int]]:
        """Steps, and gives the generation and population at the start, so often, and at the end."""
        end = self.generation + whole_number("generations", generations)
        every = whole_number("every", every, least=1)
        rows = [{"generation": self.generation, **self.population()}]
        while self.generation < end:
            self.step(min(every, end - self.generation))
            rows.append({"generation": self.generation, **self.population()})
        return rows

    def identify(self, generations: int = 10**6, *, progress: Progress = None) -> Facts:
        """As `golad identify`. A ship is seen as one only on the plane."""
        return self._engine.identify(whole_number("generations", generations), progress)

    def census(self, generations: int = 10**6, *, progress: Progress = None) -> list[Facts]:
        """The objects that these cells leave. Raises Failed unless they settle."""
        return self._engine.census(whole_number("generations", generations), progress)

    def save(self, file: Path, *, progress: Progress = None) -> None:
        """As .rle, .rle.gz, .mc, .cells or .png."""
        self._engine.save(file, progress)

    def text(self) -> str:
        """RLE, or a macrocell for a plane of over a million cells."""
        return self._engine.text()

    def picture(self, side: int = 512) -> bytes:
        """A PNG file, about so many pixels across."""
        return self._engine.picture(whole_number("side", side, 1, 8192))

    def film(self, file: Path, *, progress: Progress = None, **options: Option) -> Facts:
        """As `golad film`, to .gif, .mp4 or .webm. The board stays at its generation."""
        return self._engine.film(file, as_options(options), progress)

    def _repr_png_(self) -> bytes:
        return self.picture()

    def __repr__(self) -> str:
        text = "<golad.Board {width}x{height}, {rule}, edges {edges}, generation {generation}>"
        return text.format_map(self.facts())
