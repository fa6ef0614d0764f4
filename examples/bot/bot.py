#!/usr/bin/env python3
"""Plays a seat to the end by killing opponents' cells at random: bot.py LINK

It needs the websockets package, and nothing of GOLAD. docs/protocol.md has the messages.
"""

import asyncio
import json
import random
import sys
from typing import Any

import websockets

PROTOCOL = 1


def choose_turn(rows: list[str], seat: int) -> str:
    hostile = [
        f"kill {x},{y}"
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell in "1234" and int(cell) != seat + 1
    ]
    return random.choice(hostile)


async def play(link: str) -> str:
    page, _, secret = link.partition("#")
    server, _, game = page.partition("/game/")
    async with websockets.connect(
        "ws" + server.removeprefix("http") + "/ws", max_size=2**25, ping_interval=4, ping_timeout=5
    ) as line:

        async def send(kind: str, **keys: Any) -> None:
            await line.send(json.dumps({"type": kind, **keys}))

        await send("hello", protocol=PROTOCOL)
        await send("join", game=game, secret=secret, name="Example bot")
        seat = -1
        state: dict[str, Any] = {}
        async for text in line:
            message = json.loads(text)
            kind = message["type"]
            state = message.get("state", state)
            if kind == "welcome":
                seat = message["seat"]
            if kind == "refused" and message["code"] != "stale":
                sys.exit(f"refused: {message['reason']!r}")
            if state and state["result"] != "ongoing":
                return str(state["result"])
            if kind in ("welcome", "played", "undone") and state["to_move"] == seat:
                await asyncio.sleep(0.03)  # a server takes 100 messages a second
                await send("board")
            if kind == "cells" and state["to_move"] == seat:
                turn = choose_turn(message["rows"], seat)
                await send("turn", revision=message["revision"], turn=turn)
    sys.exit("the server has closed the connection")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "#" not in sys.argv[1]:
        sys.exit("usage: bot.py LINK, with the link of a seat")
    print(asyncio.run(play(sys.argv[1])))
