"""`python -m bench.table_load`: many games at once on a real server, each moving once a second.

Half are of each game. Every game also keeps its stream of updates open, as a browser does, and one that
ends is replaced. The memory is the sum over the server and its workers.
"""

from __future__ import annotations

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import Annotated, Any
from urllib.parse import urlencode

import psutil
import typer
from pydantic_core import from_json

from rulekeeper import games

TARGET_MILLISECONDS = 100
TARGET_MEGABYTES = 500


class Player:
    """Plays every human seat of one game after another, at random."""

    def __init__(self, port: int, number: int, game: str, opponent: str, as_browser: bool) -> None:
        self.port = port
        self.opponent = opponent
        self.as_browser = as_browser
        self.chance = random.Random(number)
        self.decks = list(games.ruleset(game).deck_names)
        self.connection = HTTPConnection("127.0.0.1", port)
        self.stream: HTTPConnection | None = None
        self.begin()

    def begin(self) -> None:
        first, second = self.chance.sample(self.decks, 2)
        made = self.call("/api/games", {"deck": first, "opponent": self.opponent, "opponent_deck": second})
        self.id, self.tokens = made["id"], [made["token"]]
        if made["invite"]:
            joined = self.call(f"/api/games/{self.id}/join", {"invite": made["invite"], "deck": second})
            self.tokens.append(joined["token"])
        if self.stream is not None:
            self.stream.close()
        self.stream = HTTPConnection("127.0.0.1", self.port)
        self.stream.request("GET", f"/api/games/{self.id}/events")

    def play(self, start: float, seconds: int) -> list[float]:
        """How long each move took to be answered."""
        waits = []
        start += self.chance.random()
        for second in range(seconds):
            time.sleep(max(0, start + second - time.monotonic()))
            for token in self.tokens:
                state = self.call(f"/api/games/{self.id}", token=token)
                if state["decision"]:
                    waits.append(self.move(state, token))
                elif state["result"]:
                    self.begin()
                else:
                    continue
                break
        return waits

    def move(self, state: dict[str, Any], token: str) -> float:
        move = {"version": state["version"], "key": self.chance.choice(state["decision"]["options"])["key"]}
        began = time.perf_counter()
        if self.as_browser:
            headers = {"cookie": f"rulekeeper-player={token}", "content-type": "application/x-www-form-urlencoded"}
            self.send(f"/games/{self.id}/choose", urlencode(move), headers | {"x-partial": "1"})
        else:
            self.call(f"/api/games/{self.id}/choices", move, token)
        return time.perf_counter() - began

    def call(self, path: str, body: object = None, token: str = "") -> Any:
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        return from_json(self.send(path, None if body is None else json.dumps(body), headers))

    def send(self, path: str, body: str | None, headers: dict[str, str]) -> bytes:
        self.connection.request("GET" if body is None else "POST", path, body and body.encode(), headers)
        answer = self.connection.getresponse()
        text = answer.read()
        if answer.status != 200:
            raise RuntimeError(f"{path}: {answer.status} {text[:200]!r}")
        return text


def megabytes(server: psutil.Process) -> float:
    return float(sum(process.memory_info().rss for process in [server, *server.children(recursive=True)]) / 1e6)


def main(
    count: Annotated[int, typer.Option("--games", min=1)] = 100,
    seconds: Annotated[int, typer.Option(min=2)] = 60,
    game: Annotated[str | None, typer.Option(metavar="neuroscape|l5r", help="Default: both.")] = None,
    opponent: Annotated[str, typer.Option(help="`friend`, or a bot, whose moves come on top.")] = "friend",
    pages: Annotated[bool, typer.Option("--pages", help="Move as a browser does, and get the page back.")] = False,
) -> None:
    names = [game] if game else games.NAMES
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "rulekeeper", "serve", "--port", "0"]
        server = psutil.Popen(command, env=os.environ | {"RULEKEEPER_HOME": home}, stdout=subprocess.PIPE, text=True)
        try:
            port = int(re.findall(r":(\d+)", server.stdout.readline())[-1])
            players = [Player(port, number, names[number % len(names)], opponent, pages) for number in range(count)]
            memory, start, spent = 0.0, time.monotonic(), sum(server.cpu_times()[:2])
            with ThreadPoolExecutor(count) as pool:
                playing = [pool.submit(player.play, start, seconds) for player in players]
                while not all(game.done() for game in playing):
                    memory = max(memory, megabytes(server))
                    time.sleep(1)
            elapsed, spent = time.monotonic() - start, sum(server.cpu_times()[:2]) - spent
        finally:
            server.kill()
            server.wait()
    waits = [wait * 1000 for game in playing for wait in game.result()]
    slow = statistics.quantiles(waits, n=20)[-1]
    print(f"{count} games against {opponent}: {len(waits)} moves in {elapsed:.0f} s, on {os.cpu_count()} cores")
    print(f"median {statistics.median(waits):.0f} ms, 95% within {slow:.0f} ms {_verdict(slow, TARGET_MILLISECONDS)}")
    print(f"at most {memory:.0f} MB {_verdict(memory, TARGET_MEGABYTES)}")
    print(f"the server's own process used {spent / elapsed:.0%} of a core")


def _verdict(figure: float, target: int) -> str:
    return f"[{'met' if figure < target else 'MISSED'}: under {target}]"


if __name__ == "__main__":
    typer.run(main)
