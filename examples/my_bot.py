"""A bot of your own. In this folder, run: rulekeeper simulate hacker hacker --bots my_bot:MyBot,random --games 10"""

import random

PLAYOUTS = 2


class MyBot:
    """Does something whenever it can, and first looks for an option that wins on the spot."""

    def choose(self, view, decision, sample):
        keen = [option for option in decision.options if not is_idle(option)] or decision.options
        if view["phase"] in ("combat", "attack"):
            for option in keen:
                if all(wins_this_turn(sample(), option, view) for _ in range(PLAYOUTS)):
                    return option
        return random.choice(keen)


def is_idle(option):
    """A key starts with a verb, as in `play:A.hand.antivirus`."""
    return option.key.startswith(("pass", "done", "force-quit", "discard"))


def wins_this_turn(game, option, view):
    """Take the option in a possible game, and let both players do as little as they can until the turn ends."""
    game.choose(option)
    while game.decision is not None and game.view(view["seat"])["turn"] == view["turn"]:
        game.choose(game.decision.options[0])
    return game.result is not None and game.result.winner == view["seat"]
