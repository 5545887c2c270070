"""Measures an L5R position by the figures in `priors`. A battle under way counts by its likely outcome."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rulekeeper.core.judgement import Figures
from rulekeeper.core.script.gist import gist, themes
from rulekeeper.games.l5r.bot.appraisal import lasting_stat
from rulekeeper.games.l5r.bot.deck_aims import DeckAims
from rulekeeper.games.l5r.bot.priors import THEMES
from rulekeeper.games.l5r.bot.war_plans import likelihood
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import CHI, FORCE, HAND, LANDS, PERSONALITY, PLAY, STRENGTH
from rulekeeper.games.l5r.model.text import Ability, Standing, Text
from rulekeeper.games.l5r.rules.armies import army, army_cards, army_force
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.rules.victory import HONOR_TO_WIN

PROVINCES: Final = ("last province", "second province", "third province", "further province")
_HARMS: Final = ("Dishonor", "LoseHonor@")
_MOST_TRICKS: Final = 5.0
_FULL_HAND: Final = 7  # with the card drawn as the turn ends, any more would be discarded


@lru_cache(maxsize=8192)
def text_figures(text: Text) -> tuple[str, ...]:
    names = ["trait"] * min(2, len([trait for trait in text.traits if "LoseHonor" not in gist(trait)]))
    for ability in text.abilities:
        names += ability_figures(ability)
    return tuple(names)


def ability_figures(ability: Ability) -> list[str]:
    return ["ability", *[f"ability {theme}" for theme in themes(gist(ability), THEMES)]]


def add_text(figures: Figures, share: float, face: Template, aims: DeckAims) -> None:
    for name in text_figures(face.rules):
        figures[name] += share
        if name == "ability honor":
            figures["honor engine"] += share * aims.honor
        elif name == "ability disgrace":
            figures["disgrace engine"] += share * aims.disgrace


def add_personality(figures: Figures, share: float, face: Template, force: int, aims: DeckAims) -> None:
    add_text(figures, share, face, aims)
    figures["personality"] += share
    figures["force"] += share * force
    figures["chi"] += share * face.stats.get(CHI, 0)
    figures["personal honor"] += share * face.stats.get(terms.PERSONAL_HONOR, 0) * (1 + aims.honor)
    if "Cavalry" in face.keywords:
        figures["cavalry"] += share * force


def add_unit(figures: Figures, share: float, state: State, card: int, aims: DeckAims, foe: DeckAims) -> tuple[int, int]:
    """Returns its Force without the changes that will wear off, and its unbowed Force as it is."""
    piece = state.pieces[card]
    ready = stat(state, card, FORCE)
    force = lasting_stat(state, card, FORCE, ready)
    for attached in piece.attached:
        face = state.faces[attached]
        add_text(figures, share, face, aims)
        figures["attachment"] += share
        figures["attachment cost"] += share * face.stats.get(terms.GOLD_COST, 0)
        if face.type == terms.FOLLOWER:
            own = stat(state, attached, FORCE)
            force += lasting_stat(state, attached, FORCE, own)
            ready += 0 if state.pieces[attached].bowed else own
        else:
            figures["chi"] += share * face.stats.get(CHI, 0)
    add_personality(figures, share, state.faces[card], force, aims)
    for token in piece.tokens:
        figures["token"] += share * (token.force >= 0 and token.chi >= 0)
        figures["chi"] += share * token.chi
    for change in piece.changes:
        if change.expiry == terms.NEVER and change.amount > 0 and isinstance(change.part, Ability):
            for name in ability_figures(change.part):
                figures[name] += share
    if piece.beneath:
        figures["ability"] += share * len(piece.beneath)
    if piece.dishonorable:
        figures["dishonorable"] += share
        figures["disgraced"] += share * foe.disgrace
    return force, 0 if piece.bowed else ready


def add_gold(figures: Figures, share: float, production: float, turn: int) -> None:
    """Gold Production is worth most early, with many turns left in which to spend it."""
    plenty = share * (1 - 0.93**production)
    figures["gold"] += plenty
    figures["early gold"] += plenty * 0.86**turn


def add_honor(figures: Figures, share: float, honor: float, aims: DeckAims, foe: DeckAims) -> None:
    """A point counts for more near either end, and where either deck is built on it."""
    honor = min(honor, HONOR_TO_WIN + 8.0)
    figures["honor"] += share * honor
    figures["honor sought"] += share * honor * aims.honor
    figures["honor attacked"] += share * honor * foe.disgrace
    figures["high honor"] += share * max(0.0, min(honor, HONOR_TO_WIN) - 12) ** 2
    figures["low honor"] += share * min(0.0, honor) ** 2
    figures["honor to win"] += share * (honor >= HONOR_TO_WIN)


def add_provinces(figures: Figures, share: float, count: float) -> None:
    for place in range(3):
        figures[PROVINCES[place]] += share * max(0.0, min(1.0, count - place))
    figures[PROVINCES[3]] += share * max(0.0, count - 3)


def add_home(figures: Figures, sign: float, state: State, seat: int, aims: DeckAims) -> None:
    """All that is neither a unit nor at stake in a battle."""
    piles, rings = state.piles[seat], 0
    for card in piles[PLAY]:
        face, piece = state.faces[card], state.pieces[card]
        if piece.bowed:
            figures["bowed"] += sign
        if face.type == PERSONALITY or face.type in terms.ATTACHMENT_TYPES:
            continue
        if face.type == terms.STRATEGY:
            figures["passing"] += sign
            continue
        figures["holding" if face.type == terms.HOLDING else "permanent"] += sign
        if face.rules.parts:
            add_text(figures, sign, face, aims)
        if piece.tokens:
            figures["token"] += sign * len(piece.tokens)
        rings += face.type == terms.RING and piece.earned
    figures["ring"] += sign * rings
    figures["rings sought"] += sign * rings * rings * aims.rings
    for land in piles[LANDS]:
        figures["strength"] += (
            sign * lasting_stat(state, land, STRENGTH, stat(state, land, STRENGTH)) / len(piles[LANDS]) * 3
        )
    figures["hand"] += sign * (1 - 0.82 ** min(_FULL_HAND, len(piles[HAND])))
    figures["favor"] += sign * (state.favor == seat)
    figures["extra action"] += sign * any(opening.seat == seat for opening in state.openings)
    _add_lasting(figures, sign, state, seat)


def _add_lasting(figures: Figures, sign: float, state: State, seat: int) -> None:
    passing = 0
    for standing in state.lasting:
        if standing.controller == seat:
            words = gist(standing.trait)
            if "EndGame:loses" in words and "EndGame@" not in words:
                figures["doom"] += sign
            elif standing.expiry == terms.NEVER:
                figures["lasting"] += sign
            elif words.isdisjoint(_HARMS) or not _is_on_own(state, standing):
                passing += 1
    figures["passing"] += sign * min(4, passing)


def _is_on_own(state: State, standing: Standing) -> bool:
    targets = standing.bound.get("target", ())
    return bool(targets) and all(state.holders[card] == standing.controller for card in targets)


def tricks(state: State, seat: int, viewer: int, aims: DeckAims) -> float:
    """How many Battle actions a player's hand holds. Of one that cannot be seen, its deck's share."""
    hand = state.piles[seat][HAND]
    if seat != viewer:
        return min(_MOST_TRICKS, len(hand) * aims.tricks)
    return min(_MOST_TRICKS, len([card for card in hand if terms.BATTLE in state.faces[card].rules.timings]))


class Outlook:
    """The likely outcome of the battles that are still to be fought in this attack."""

    def __init__(self, state: State, viewer: int, aims: list[DeckAims], final: bool) -> None:
        """With `final`, nobody will act again in the current battle."""
        self.survival: tuple[dict[int, float], dict[int, float]] = ({}, {})  # by battlefield
        self.provinces = [float(len(state.piles[seat][LANDS])) for seat in (0, 1)]
        self.honor = [float(honor) for honor in state.honor]
        attack = state.attack
        if attack is None:
            return
        attacker, defender = attack.attacker, 1 - attack.attacker
        held = [tricks(state, seat, viewer, aims[seat]) for seat in (0, 1)]
        for place in attack.battlefields:
            if not army(state, attacker, place):
                continue
            margin = float(army_force(state, attacker, place) - army_force(state, defender, place))
            opposed = bool(army(state, defender, place))
            if final and place == attack.current:
                doubt = 0.01
            elif opposed:
                margin += 0.6 * (held[attacker] - held[defender])
                doubt = 1.3 + 0.25 * (held[0] + held[1])
            else:
                doubt = 1.2
            won, held_off = likelihood(margin - 0.5, doubt), likelihood(-margin - 0.5, doubt)
            if state.zones[place] == LANDS:
                self.provinces[defender] -= likelihood(margin - stat(state, place, STRENGTH) - 0.5, doubt)
            if opposed:
                self.survival[attacker][place], self.survival[defender][place] = won, held_off
                self.honor[attacker] += 2 * won * len(army_cards(state, defender, place))
                self.honor[defender] += 2 * held_off * len(army_cards(state, attacker, place))
