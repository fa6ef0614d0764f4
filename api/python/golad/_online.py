"""A seat on a server, by the messages of docs/protocol.md."""

import json
import re
import time
from typing import TYPE_CHECKING, Any

from ._common import Option
from ._engine import Failed, IllegalTurn, InvalidInput
from ._game import Game, Player

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

PROTOCOL = 1
LONGEST_REPLY = 32 << 20
#: A server takes a hundred messages a second.
SHORTEST_TURN = 0.012
#: A ping goes out after this many seconds of silence, and the line is given up after as many more.
SILENCE = 4
#: It takes what a messenger does to a link, as the program does.
LINK = re.compile(
    r"[^\w\[]*(?:(?:http|ws)(s?)://)?([\w\[]\S*?)/game/([0-9a-f]{24})(?![0-9a-z])"
    r"\S*?(?:#|%23|%2523)([0-9a-f]{32})(?![0-9a-z])\S*\s*",
    re.IGNORECASE,
)


def play_online(
    link: str, player: Player, *, name: str = "", patience: float = 60, **limits: Option
) -> Game:
    """Plays the seat of that link to the end, and returns the game. It needs golad[online].

    It declines every offer. If the line drops, it tries to come back for `patience` seconds.
    """
    from websockets.exceptions import WebSocketException
    from websockets.sync.client import connect

    if not (parts := LINK.fullmatch(link)):
        raise InvalidInput("that is no seat's link, which ends in /game/GAME#SECRET")
    secure, place, game, secret = parts.groups("")
    server = f"{secure.lower()}://{place}"
    seat = _Seat(player, limits)
    while True:
        try:
            # The package's own pings would time out behind a long welcome, and with a full queue
            # it would not answer the server's while the player thinks.
            with connect(
                f"ws{server}/ws",
                max_size=LONGEST_REPLY,
                max_queue=None,
                ping_interval=None,
                close_timeout=1,
                proxy=None,
            ) as line:
                _send(line, "hello", protocol=PROTOCOL, heartbeat=True)
                _send(line, "join", game=game.lower(), secret=secret.lower(), name=name)
                return seat.play_on(line)
        except (OSError, WebSocketException) as error:
            if seat.is_thinking:
                raise
            if seat.last_heard is None or time.monotonic() - seat.last_heard > patience:
                raise Failed(f"cannot reach http{server}: {error}") from None
            time.sleep(0.5)


def _send(line: "ClientConnection", kind: str, **keys: object) -> None:
    line.send(json.dumps({"type": kind, **keys}))


class _Seat:
    def __init__(self, player: Player, limits: dict[str, Option]) -> None:
        self._player = player
        self._limits = limits
        self.last_heard: float | None = None
        self.is_thinking = False

    def play_on(self, line: "ClientConnection") -> Game:
        while (message := _receive(line))["type"] != "welcome":
            pass
        game, seat = Game.parse(message["record"]), message["seat"]
        try:
            while True:
                if state := message.get("state"):
                    _follow(game, message)
                    if state["result"] != "ongoing":
                        return game
                    if (offer := state.get("offer")) and seat not in offer["agreed"]:
                        _send(line, "answer", what=offer["what"], yes=False)
                    if state["to_move"] == seat and message["type"] != "changed":
                        _send(line, "turn", revision=state["revision"], turn=self._turn_in(game))
                message = _receive(line)
        finally:
            self.last_heard = time.monotonic()

    def _turn_in(self, game: Game) -> str:
        time.sleep(SHORTEST_TURN)
        self.is_thinking = True
        turn = game.actions_of(game.turn_of(self._player, **self._limits))
        self.is_thinking = False
        return turn


def _next_frame(line: "ClientConnection") -> dict[str, Any]:
    pong = None
    while True:
        try:
            frame: dict[str, Any] = json.loads(line.recv(SILENCE))
            return frame
        except TimeoutError:
            if pong is not None and not pong.is_set():
                raise TimeoutError("it does not answer") from None
            pong = line.ping()


def _next_message(line: "ClientConnection") -> dict[str, Any]:
    parts = []
    while (frame := _next_frame(line))["type"] == "part":
        parts.append(frame["text"])
        if frame["last"]:
            message: dict[str, Any] = json.loads("".join(parts))
            return message
    return frame


def _receive(line: "ClientConnection") -> dict[str, Any]:
    message = _next_message(line)
    if message["type"] != "refused" or message["code"] == "stale" or message["request"] == "answer":
        return message
    kinds = {"illegal": IllegalTurn, "unavailable": ConnectionError, "version": Failed}
    raise kinds.get(message["code"], InvalidInput)(f"the server refuses: {message['reason']!r}")


def _follow(game: Game, message: dict[str, Any]) -> None:
    if message["type"] == "played":
        game.play(message["turn"])
    while game.facts()["turns"] > message["state"]["turns"]:
        game.undo()
    if game.facts()["checksum"] != message["state"]["checksum"]:
        raise Failed("this board differs from the server's")
