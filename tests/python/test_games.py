import json
import pickle
import random
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import golad


def first_kill(game):
    y, x = np.argwhere(game.cells() == 2 - game.to_move)[0]
    return f"kill {x},{y}"


def test_the_legal_actions_are_those_that_the_game_takes():
    game = golad.Game("web", size=4, seed=3)
    places = [f"{x},{y}" for y in range(4) for x in range(4)]
    tried = ["pass", "swap", *(f"kill {place}" for place in places)]
    tried += [
        f"birth {a} {b} {c}" for a in places for n, b in enumerate(places) for c in places[n:]
    ]
    taken = set()
    for turn in tried:
        try:
            game.play(turn).undo()
            taken.add(turn)
        except golad.IllegalTurn:
            pass
    assert taken == set(game.legal_actions()) and len(taken) > 20
    assert game.turns == [] and game.legal_actions(first_kill(game)) == []


def test_a_function_plays_the_ai_and_the_program_reads_the_record(program, tmp_path):
    game = golad.Game(seed=4).play_out(first_kill, "skilled", nodes=5000)
    assert (game.result, game.to_move) == ("blue", None)
    game.save(tmp_path / "game.golad")
    assert program("play", tmp_path / "game.golad")["checksum"] == game.facts()["checksum"]
    assert golad.Game.open(tmp_path / "game.golad").turns == game.turns
    assert pickle.loads(pickle.dumps(game)).facts() == game.copy().facts() == game.facts()


def test_the_ai_makes_the_programs_moves(program):
    game = golad.Game("conquest", size=128, players=3).play_out(*["expert"] * 3, nodes=20_000)
    words = "--preset conquest --size 128 --players 3 --seats expert,expert,expert --nodes 20000"
    assert game.facts()["checksum"] == program("play", *words.split())["checksum"]


def test_a_strike_has_the_programs_cells(program):
    game = golad.Game("conquest").play("stamp seed 512,512")
    strike = "strike {x},{y} {actions}".format_map(game.targets()[0])
    actions = game.actions_of(strike)
    assert game.play(strike).turns[-1] == actions
    moves = f"stamp seed 512,512; {strike}"
    played = program("play", "--preset", "conquest", "--moves", moves)
    assert game.facts()["checksum"] == played["checksum"]


def test_a_cancelled_turn_leaves_the_game_as_it_was():
    game = golad.Game(size=4096, rule="Seeds", generations_per_turn=10_000, backend="reference")
    before = game.facts()
    with pytest.raises(ZeroDivisionError):
        game.play("pass", progress=lambda done: 1 / 0)
    assert game.facts() == before and np.count_nonzero(game.cells()) == before["total"]


def test_the_solvers_best_turns_win_in_the_time_that_it_says():
    games = (golad.Game("web", size=4, seed=seed) for seed in range(1, 50))
    game = next(game for game in games if (game.solve()[0]["plies"] or 0) > 2)
    best = game.solve()[0]
    game.play_out(*[lambda game: game.solve()[0]["turn"]] * 2)
    assert len(game.turns) == best["plies"]
    assert game.result == {"win": "red", "loss": "blue"}[best["value"]]


def numbers_of(action, width):
    cells = [int(y) * width + int(x) for x, y in (word.split(",") for word in action.split()[1:])]
    return cells + [-1] * (3 - len(cells))


@pytest.mark.parametrize(
    "options",
    [
        {"size": (7, 6)},
        {"size": 6, "players": 3, "rule": "B36/S23", "edges": "wrap", "passing": "free"},
        {
            "size": 6,
            "round_limit": 3,
            "limit_result": "population",
            "final_generations": 4,
            "komi": 1,
        },
        {"size": 6, "rule": "B2-a/S12", "generations_per_turn": 2},
    ],
)
def test_a_batch_plays_as_single_games_do(options):
    chance = random.Random(1)
    batch = golad.Batch(30, seed=10, **options)
    games = [golad.Game(seed=10 + index, **options) for index in range(30)]
    width = games[0].facts()["width"]
    for _ in range(40):
        actions = np.full((len(games), 2, 3), -1)
        for index, game in enumerate(games):
            turn = []
            # Some only pass, and so draw by repetition.
            while index % 3 and len(turn) < 2 and chance.random() < 0.6:
                legal = [one for one in game.legal_actions(" + ".join(turn)) if one != "pass"]
                if not legal:
                    break
                turn.append(chance.choice(legal))
                actions[index, len(turn) - 1] = numbers_of(turn[-1], width)
            if game.to_move is not None:
                game.play(" + ".join(turn) or "pass")
        batch.play(actions)
        assert np.array_equal(batch.cells(), [game.cells() for game in games])
        standings = batch.standings()
        for index, game in enumerate(games):
            winner = {"red": 0, "blue": 1, "green": 2}.get(game.result, -1)
            to_move = -1 if game.to_move is None else game.to_move
            expected = [to_move, winner, game.facts()["actions"], len(game.turns)]
            assert [column[index] for column in standings.values()] == expected
    finished = np.flatnonzero(standings["to_move"] < 0)
    assert batch.restart_finished() == len(finished) > 0
    assert np.array_equal(batch.cells()[finished[0]], golad.Game(seed=40, **options).cells())


def test_one_illegal_turn_stops_a_whole_batch():
    batch = golad.Batch(3)
    for last, cause in (
        ([5, 5, 5], "game 2"),
        ([100, -1, -1], "off the board"),
        ([-2, 0, 0], "-2"),
    ):
        with pytest.raises(ValueError, match=cause):
            batch.play([[-1] * 3, [-1] * 3, last])
    with pytest.raises(ValueError, match="shape"):
        batch.play([[-1] * 3])
    assert not batch.standings()["turns"].any()


def test_a_function_takes_a_seat_on_a_server(program, program_file, tmp_path):
    long_record = tmp_path / "long.golad"
    start = "GOLAD game 1\nrepetition off\npattern\nx = 10, y = 10\n2A2.2B$2A2.2B!\n"
    long_record.write_text(start + "turn pass\n" * 2000 + "end\n")
    command = [program_file, "serve", "--port", "0", "--data", tmp_path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = json.loads(server.stdout.readline())["address"]
            red, blue = program("host", address, "--preset", "riddles")["seats"]
            with ThreadPoolExecutor() as pool:
                end = pool.submit(program, "play", blue, "--seats", "skilled", "--nodes", 2000)
                game = golad.play_online(
                    red.removeprefix("http://").replace("#", "%23") + ").",
                    first_kill,
                    name="Ann",
                    patience=5,
                )
            assert (game.result, game.facts()["checksum"]) == ("blue", end.result()["checksum"])
            with pytest.raises(ValueError, match="no seat"):
                golad.play_online(red[:-32] + "0" * 32, "greedy")
            # Its welcome comes in parts.
            red, _ = program("host", address, long_record)["seats"]

            def silence_the_server(game):
                assert game.facts()["turns"] == 2000
                server.send_signal(signal.SIGSTOP)
                return "pass"

            with pytest.raises(golad.Failed, match="does not answer"):
                golad.play_online(red, silence_the_server, patience=-1)
        finally:
            server.kill()
