from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import _engine
from ._common import (
    Cells,
    Facts,
    Option,
    Path,
    Progress,
    as_options,
    as_region,
    guarded,
    whole_number,
)

#: A level of the AI, or a function that is given the game and returns its turn.
Player = str | Callable[["Game"], str]


class Advice(NamedTuple):
    turn: str
    #: Each player's, to win after it.
    chances: list[float]


class Game:
    """A game and its turns. Players count from 0, and player n has the cells of value n + 1.

    The options are those of `golad play`: size, seed, players, rule, passing, round_limit and so
    on. A turn is "kill 3,4", "birth 1,1 2,2 3,3", several joined by " + ", "pass", "swap" or
    "resign". No clock runs.
    """

    def __init__(
        self, preset: str = "ios", *, progress: Progress = None, **options: Option
    ) -> None:
        self._engine = guarded(_engine.Game(as_options({"preset": preset, **options}), progress))

    @classmethod
    def _of(cls, engine: _engine.Game) -> Game:
        game = cls.__new__(cls)
        game._engine = guarded(engine)
        return game

    @classmethod
    def open(cls, file: Path, *, progress: Progress = None, **options: Option) -> Game:
        """A .golad record or an iOS string. The options are backend, device and threads."""
        return cls._of(_engine.Game.open(file, as_options(options), progress))

    @classmethod
    def parse(cls, record: str, *, progress: Progress = None, **options: Option) -> Game:
        return cls._of(_engine.Game.parse(record, as_options(options), progress))

    def copy(self, *, progress: Progress = None) -> Game:
        """It plays all turns again. To look ahead, `play` and `undo` are quicker."""
        return self._of(self._engine.copy(progress))

    __copy__ = copy

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return Game.parse, (self.record(),)

    def facts(self) -> Facts:
        """The JSON of `golad play`, with actions, players, and the population of each color."""
        return self._engine.facts()

    @property
    def to_move(self) -> int | None:
        """None once the game is over."""
        return self._engine.to_move()

    @property
    def result(self) -> str:
        """The winner's color, "draw" or "ongoing"."""
        return str(self.facts()["result"])

    @property
    def turns(self) -> list[str]:
        return self._engine.turns()

    def cells(self, region: Sequence[int] | None = None) -> Cells:
        """A copy of the board, or of (x, y, width, height), indexed [y, x]."""
        return self._engine.read(None if region is None else as_region(region))

    def legal_actions(self, begun: str = "") -> list[str]:
        """What may follow the actions `begun` in this turn. With none begun, each is a turn."""
        return self._engine.legal_actions(begun)

    def actions_of(self, turn: str, *, progress: Progress = None) -> str:
        """The kills and births of a turn with gestures, such as "strike 900,120 10"."""
        return self._engine.actions_of(turn, progress)

    def targets(self, *, progress: Progress = None) -> list[Facts]:
        """Where a strike would pay, the best first: x, y, actions, and the gain in cells."""
        return self._engine.targets(progress)

    def play(self, turn: str, *, progress: Progress = None) -> Game:
        """Takes gestures too, and returns this game. If it raises, the game is as it was."""
        self._engine.play(turn, progress)
        return self

    def undo(self) -> None:
        self._engine.undo()

    def think(
        self, level: str = "master", *, progress: Progress = None, **limits: Option
    ) -> Advice:
        """The AI's turn. It takes seconds, nodes, seed and threads; with nodes alone it repeats."""
        advice = self._engine.think(as_options({"level": level, **limits}), progress)
        return Advice(advice.turn, advice.chances)

    def turn_of(self, player: Player, **limits: Option) -> str:
        """What that level of the AI, or that function, would play."""
        return (
            self.think(player, progress=None, **limits).turn
            if isinstance(player, str)
            else player(self)
        )

    def play_out(self, *players: Player, most_turns: int = 10_000, **limits: Option) -> Game:
        """Plays on with one for each seat, and returns this game. `limits` are the AI's."""
        if len(players) != (seats := self.facts()["players"]):
            raise _engine.InvalidInput(f"this game has {seats} players, not {len(players)}")
        for _ in range(most_turns):
            if (seat := self.to_move) is None:
                break
            self.play(self.turn_of(players[seat], **limits))
        return self

    def solve(self, *, progress: Progress = None) -> list[Facts]:
        """On up to 5x5 cells: each turn with its exact value and plies, the best first."""
        return self._engine.solve(progress)

    def record(self) -> str:
        return self._engine.record()

    def save(self, file: Path) -> None:
        """The game for .golad, an iOS string for .txt, and otherwise the board."""
        self._engine.save(file)

    def picture(self, side: int = 320) -> bytes:
        """A PNG file, about so many pixels across."""
        return self._engine.picture(whole_number("side", side, 1, 8192))

    def film(self, file: Path, *, progress: Progress = None, **options: Option) -> Facts:
        """All turns, as `golad film` saves them, to .gif, .mp4 or .webm."""
        return self._engine.film(file, as_options(options), progress)

    def _repr_png_(self) -> bytes:
        return self.picture()

    def __repr__(self) -> str:
        return "<golad.Game {width}x{height}, {turns} turns, {result}>".format_map(self.facts())
