import numpy as np
import pytest
from PIL import Image, ImageSequence

import golad

COLORS = np.array([(20, 23, 31), (255, 84, 92), (64, 156, 255)])


def test_pillow_finds_each_generation_in_a_boards_film(tmp_path):
    board = golad.Board.random(size=(40, 20), backend="reference")
    file = tmp_path / "soup.gif"
    facts = board.film(file, generations=6, every=2, pixels=(320, 160), caption=False, grid=False)
    assert (facts["frames"], facts["bytes"], board.generation) == (4, file.stat().st_size, 0)
    with Image.open(file) as gif:
        assert gif.n_frames == 4
        for frame in ImageSequence.Iterator(gif):
            cells = COLORS[board.cells()].repeat(8, 0).repeat(8, 1)
            assert (np.array(frame.convert("RGB")) == cells).all()
            assert frame.info["duration"] == 50
            board.step(2)


def test_a_games_film_is_the_programs(tmp_path, program):
    game = golad.Game()
    game.play("pass")
    game.save(tmp_path / "game.golad")
    facts = game.film(tmp_path / "ours.gif", seconds=2)
    assert facts == program(
        "film", tmp_path / "game.golad", "--seconds", 2, "-o", tmp_path / "its.gif"
    )
    assert (tmp_path / "ours.gif").read_bytes() == (tmp_path / "its.gif").read_bytes()
    with pytest.raises(golad.InvalidInput, match="keyword hold"):
        game.film(tmp_path / "ours.gif", seconds=2, hold=3)
