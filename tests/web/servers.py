"""Servers to test against, and a program's way of sitting at its games."""

import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
from fastapi.testclient import TestClient

import rulekeeper
from rulekeeper.web.app import create_app
from rulekeeper.web.limits import Limits

PATIENCE = 30  # seconds after which waiting is given up as a failure


def opened(store, url="", **limits):
    """The server inside this process, where a test can look at what it holds."""
    return TestClient(create_app(store, Limits(**limits), url=url), base_url="http://127.0.0.1")


class Server:
    """The real command, in a process of its own, on loopback."""

    def __init__(self, home, *options, program=("-m", "rulekeeper"), **popen):
        self.program = program
        self.popen = popen
        self.home = home
        self.options = options
        self.port = 0
        self.start()

    def start(self):
        """After a kill, it comes back on the same port."""
        source = str(Path(rulekeeper.__file__).parents[1])
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), *self.options]
        environment = os.environ | {"RULEKEEPER_HOME": str(self.home), "PYTHONPATH": source}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, **self.popen)
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.process.stdout.readline()).groups()
        self.port = int(port)
        self.client().get("/openapi.json").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def client(self):
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, follow_redirects=True)


@dataclass
class Seat:
    client: httpx.Client
    id: str
    token: str

    @property
    def headers(self):
        return {"authorization": f"Bearer {self.token}"}

    @property
    def browser(self):
        """The headers with which a browser holds this seat."""
        return {"cookie": f"rulekeeper-player={self.token}"}

    def state(self):
        return self.client.get(f"/api/games/{self.id}", headers=self.headers).raise_for_status().json()

    def choose(self, key, version=None):
        move = {"version": self.state()["version"] if version is None else version, "key": key}
        return self.client.post(f"/api/games/{self.id}/choices", json=move, headers=self.headers)

    def page(self, path=""):
        return self.client.get(f"/games/{self.id}{path}", headers=self.browser, follow_redirects=True)

    def press(self, path, **fields):
        fields = {"version": self.state()["version"], **fields}
        headers = self.browser | {"x-partial": "1"}
        return self.client.post(f"/games/{self.id}/{path}", data=fields, headers=headers, follow_redirects=False)

    def turn(self):
        """The state, once this seat must choose or the game is over."""
        deadline = time.monotonic() + PATIENCE
        while not ((state := self.state())["decision"] or state["result"]):
            assert time.monotonic() < deadline, "the other seat never moved"
            time.sleep(0.01)
        return state


def against_bot(client, deck="hacker", bot="random", **more):
    made = client.post("/api/games", json={"deck": deck, "opponent": bot, **more}).raise_for_status().json()
    return Seat(client, made["id"], made["token"])


def friends(client, decks=("hacker", "corpo"), **more):
    made = client.post("/api/games", json={"deck": decks[0], "opponent": "friend", **more}).raise_for_status().json()
    joining = {"invite": made["invite"], "deck": decks[1]}
    joined = client.post(f"/api/games/{made['id']}/join", json=joining).raise_for_status().json()
    return Seat(client, made["id"], made["token"]), Seat(client, made["id"], joined["token"])


def to_move(seats):
    return next(((seat, state) for seat in seats if (state := seat.state())["decision"]), (None, None))


def keys(state):
    return [option["key"] for option in state["decision"]["options"]]


def play(seats, moves, chance):
    """Random moves, for as long as the game lasts."""
    for _ in range(moves):
        seat, state = to_move(seats)
        if seat is None:
            return
        seat.choose(chance.choice(keys(state)), state["version"]).raise_for_status()


def play_until(seats, wanted, chance):
    """Random moves until the options of the seat to move are as wanted; that seat and its state."""
    while (found := to_move(seats))[0] is not None:
        seat, state = found
        if wanted(keys(state)):
            return found
        seat.choose(chance.choice(keys(state)), state["version"]).raise_for_status()
    raise AssertionError("the game ended first")


def eventually(condition, patience=PATIENCE):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + patience
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return outcome
