import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._common import Cells, Option, as_options, guarded, integers, whole_number


class Batch:
    """Many games of up to 32x32 cells that take their turns together, on one core.

    The options are a Game's, without swap or an even start. Game n has the seed `seed` + n, and
    those that are dealt later the next ones. Batches in several threads run at once.
    """

    def __init__(self, count: int, preset: str = "ios", **options: Option) -> None:
        engine = _engine.Batch(
            whole_number("count", count), as_options({"preset": preset, **options})
        )
        self._engine = guarded(engine)

    def __len__(self) -> int:
        return self._engine.count()

    def cells(self) -> Cells:
        """Indexed [game, y, x]."""
        return self._engine.read()

    def standings(self) -> dict[str, NDArray[np.int32]]:
        """For each game: to_move (-1 at the end), winner (-1 if none), actions and turns."""
        columns = self._engine.standings().T
        return dict(zip(("to_move", "winner", "actions", "turns"), columns, strict=True))

    def play(self, actions: ArrayLike) -> None:
        """A turn of each game that is not over. If one is illegal, none is played.

        An action is three cells, each y * width + x: the target, and a birth's sacrifices or -1
        twice. A target of -1 is no action. The shape is (games, 3), or (games, n, 3) for turns of
        up to n actions.
        """
        array = integers("actions", actions, -1, 32 * 32 - 1)
        if array.ndim not in (2, 3):
            raise _engine.InvalidInput(
                "the actions must have the shape (games, 3) or (games, n, 3)"
            )
        turns = np.ascontiguousarray(array[:, None] if array.ndim == 2 else array, dtype=np.int32)
        self._engine.play(turns)

    def restart_finished(self) -> int:
        """Deals new games in place of those that are over, and says how many."""
        return self._engine.restart_finished()
