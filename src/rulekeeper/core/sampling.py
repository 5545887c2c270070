"""Possible worlds: the true game, with what one seat has not seen dealt afresh."""

from __future__ import annotations

from rulekeeper.core.cards import Card
from rulekeeper.core.chance import Chance
from rulekeeper.core.decisions import Decision, Option
from rulekeeper.core.state import State
from rulekeeper.core.stepping import Answer, Driver, Replayer, run


def redeal(state: State, seat: int, chance: Chance) -> None:
    """Shuffle the identities of the cards that this seat does not know, and reseed the game's chance."""
    places: dict[tuple[int, str], list[int]] = {}
    for piles in state.piles:
        for zone in sorted(piles):
            for card in piles[zone]:
                if not state.known[card] >> seat & 1:
                    places.setdefault((state.owners[card], state.faces[card].back()), []).append(card)
    for cards in places.values():
        # Dealing from a sorted list keeps the true places out of the result.
        faces = sorted([state.faces[card] for card in cards], key=_name)
        chance.shuffle(faces)
        _deal(state, cards, faces)
    state.chance = Chance(1 + chance.below(2**30), 1 + chance.below(2**30))
    state.redealt()


def _deal(state: State, cards: list[int], faces: list[Card]) -> None:
    loose: list[int] = []
    for card in cards:
        if state.is_loose(card):
            loose.append(card)
            continue
        index = len(faces) - 1
        while index > 0 and not state.could_be(card, faces[index]):
            index -= 1
        state.faces[card] = faces.pop(index)
    for card in loose:
        state.faces[card] = faces.pop()


def _name(face: Card) -> str:
    return face.name


class Sampler:
    """All that a bot gets beside its view: a way to play on from its decision in a possible world."""

    def __init__(self, checkpoint: State, answers: tuple[Answer, ...], seat: int) -> None:
        self._checkpoint = checkpoint
        self._answers = answers
        self._seat = seat

    def explore(self, chance: Chance, driver: Driver) -> State:
        """Deal a world from `chance` and let the driver play both seats in it, from the open decision on.

        Play stops when the game ends or the driver raises Pause. Equal generators deal equal worlds.
        """
        state = self._checkpoint.clone()
        state.tracing = False
        state.trace = []
        run(state, Replayer(self._answers, _Dealer(self._seat, chance, driver).answer).answer)
        return state


class _Dealer:
    def __init__(self, seat: int, chance: Chance, driver: Driver) -> None:
        self.seat = seat
        self.chance = chance
        self.driver = driver

    def answer(self, state: State, decision: Decision) -> Option:
        redeal(state, self.seat, self.chance)
        state.attentive = 0
        state.driver = self.driver
        return self.driver(state, decision)
