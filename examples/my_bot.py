"""A bot of your own. In this folder, run: rulekeeper simulate hacker hacker --bots my_bot:MyBot,random --games 10"""

import random

KEEN_VERBS = ("attack", "play", "draw", "install")


class MyBot:
    """Plays NeuroScape headlong: it plays all that it can and attacks with everything, but looks for a win first."""

    def choose(self, view, decision, sample):
        if view["phase"] == "combat":
            for option in decision.options:
                if wins_this_turn(sample(), option, view):
                    return option
        # A key starts with a verb, as in `play:A.hand.antivirus`.
        keen = [option for option in decision.options if option.key.split(":")[0] in KEEN_VERBS]
        return random.choice(keen) if keen else decision.options[0]


def wins_this_turn(game, option, view):
    """Take the option in a possible game, and let both players do as little as they can until the turn ends."""
    game.choose(option)
    while game.decision is not None and game.view(view["seat"])["turn"] == view["turn"]:
        game.choose(game.decision.options[0])
    return game.result is not None and game.result.winner == view["seat"]
