"""The yardstick: random gin rummy in RLCard, which makes figures from different machines comparable."""

from __future__ import annotations

import random
import time

import numpy
from rlcard.games.gin_rummy.game import GinRummyGame


class Baseline:
    """Played in slices between those of what is measured, so that both meet the same load and clock speed."""

    def __init__(self) -> None:
        self.game = GinRummyGame()
        self.game.np_random = numpy.random.RandomState(1)
        self.choices = random.Random(1)
        self.decisions = 0
        self.cpu_seconds = 0.0

    def play(self, cpu_seconds: float) -> None:
        game, began = self.game, time.process_time()
        while time.process_time() - began < cpu_seconds:
            game.init_game()
            while not game.is_over():
                game.step(self.choices.choice(game.judge.get_legal_actions()))
                self.decisions += 1
        self.cpu_seconds += time.process_time() - began

    @property
    def rate(self) -> float:
        return self.decisions / self.cpu_seconds
