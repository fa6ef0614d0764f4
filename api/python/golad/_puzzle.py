"""The puzzles of `golad puzzle` and the ratings of `golad rating`, with their options."""

import datetime
import os
from collections.abc import Sequence
from typing import NamedTuple

from . import _engine
from ._common import Facts, Option, Path, Progress, as_options
from ._game import Game


class Puzzle(NamedTuple):
    """The fields are the keys of the program's JSON. Without moves, the last four are empty."""

    number: int
    rating: int
    themes: list[str]
    turns: int
    goal: str
    width: int
    height: int
    record: str
    solution: list[str]
    verdict: str
    remark: str
    answer: list[str]
    played: list[str]

    def game(self) -> Game:
        """The position to solve."""
        return Game.parse(self.record)


def _name_of(path: Path | None) -> str | None:
    return None if path is None else os.fspath(path)


def puzzle(
    number: int | None = None,
    *,
    date: datetime.date | str | None = None,
    theme: str | None = None,
    moves: str | Sequence[str] | None = None,
    file: Path | None = None,
) -> Puzzle:
    """Today's puzzle, or the one that is chosen. It judges `moves`, which are the solver's."""
    options: dict[str, Option] = {
        "file": _name_of(file),
        "number": number,
        "date": date.strftime("%Y-%m-%d") if isinstance(date, datetime.date) else date,
        "theme": theme,
        "moves": moves if moves is None or isinstance(moves, str) else ";".join(moves),
    }
    return Puzzle(**_engine.puzzle(as_options(options), None))


def puzzles(
    *,
    file: Path | None = None,
    output: Path | None = None,
    progress: Progress = None,
    **options: Option,
) -> list[Puzzle]:
    """All puzzles, or those of a `theme`. With mine=N, so many new ones."""
    given = as_options({"file": _name_of(file), "output": _name_of(output), **options})
    return [Puzzle(**facts) for facts in _engine.puzzles(given, progress)]


def ratings(*, import_from: Path | None = None, export_to: Path | None = None) -> list[Facts]:
    """The user's own, as `golad rating` gives them: the small game, conquest and puzzles."""
    files = {"import_from": _name_of(import_from), "export_to": _name_of(export_to)}
    return _engine.ratings(as_options(files))
