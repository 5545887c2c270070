"""The game as the layers above know it. Each method imports what it needs, so that importing this is cheap."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.core.ruleset import DeckProblem, Switch
from rulekeeper.games.l5r.model.names import name_key
from rulekeeper.games.l5r.model.terms import CELESTIAL_ARC, CLANS, DYNASTY, FATE, SAMURAI_ARC, STRONGHOLD

if TYPE_CHECKING:
    from rulekeeper.core.appraisal import Appraiser
    from rulekeeper.core.card_files import CardFolder
    from rulekeeper.core.cards import Card, Deck
    from rulekeeper.core.engine.chance import Chance
    from rulekeeper.core.engine.state import Settings, State
    from rulekeeper.core.judgement import Judgement, Weights
    from rulekeeper.core.observation import Observer
    from rulekeeper.core.scenario.staging import Cast, Stage
    from rulekeeper.core.script.reading import Reader
    from rulekeeper.core.values import Value

_SAMURAI_RULES: Final[Settings] = {"unique": "table", "legacy": "second_free"}
_OFFICIAL_HONOR: Final[Settings] = {
    "death_loss_payer": "controller",
    "battle_rehonors": "army",
    "dead_rehonored": False,
    "seppuku_keywords": ("Samurai",),
}
SWITCHES: Final = (
    Switch("edition", (CELESTIAL_ARC, SAMURAI_ARC), ("ED-1", "SET-6"), {SAMURAI_ARC: _SAMURAI_RULES}),
    Switch("honor", ("binding", "official"), (), {"official": _OFFICIAL_HONOR}),
    Switch("death_loss_payer", ("owner", "controller"), ("HON-5",)),
    Switch("battle_rehonors", ("all", "army"), ("REH-4",)),
    Switch("dead_rehonored", (True, False), ("REH-5",)),
    Switch("seppuku_keywords", ((), ("Samurai",)), ("SEP-3",)),
    Switch("unique", ("player", "table"), ("REC-6",)),
    Switch("legacy", ("none", "second_free", "paid"), ("SET-6",)),
    Switch("proclaim_once_per_turn", (True, False), ("REC-4",)),
    Switch("focus_pool", (3,), ("DUEL-2",)),
    Switch("unused_focus", ("bottom", "top", "discard"), ("DUEL-7",)),
    Switch("duelist_first", (True, False), ("DUEL-9",)),
    Switch("duelist_wins_ties", (False, True), ("DUEL-9",)),
)
_ARCS_BEFORE_CELESTIAL: Final = ("imperial", "jade", "gold", "diamond", "lotus", SAMURAI_ARC)


class FiveRings:
    name = "l5r"
    title = "Legend of the Five Rings"
    switches = SWITCHES
    rare_verbs = ("discard-province",)
    deck_names = (
        *(clan.lower() for clan in CLANS),
        *(f"{clan.lower()}-{SAMURAI_ARC}" for clan in CLANS if clan != "Mantis"),  # we know of no such list
        *(f"{clan.lower()}-{CELESTIAL_ARC}" for clan in CLANS),
    )

    def name_key(self, name: str) -> str:
        return name_key(name)

    def cards(self) -> CardFolder[Card]:
        from rulekeeper.games.l5r.cards import catalogue

        return catalogue()

    def make_card(self, name: str, figures: Value, own_text: str = "") -> Card:
        from rulekeeper.games.l5r.model.figures import make_card

        return make_card(name, figures, own_text)

    def reader(self) -> Reader:
        from rulekeeper.games.l5r.vocabulary.registry import READER

        return READER

    def section_of(self, card: Card) -> str:
        from rulekeeper.games.l5r.decks.building import section_of

        return section_of(card)

    def deck(self, name: str) -> Deck:
        from rulekeeper.games.l5r.decks.building import built_in_deck

        return built_in_deck(name)

    def random_deck(self, chance: Chance) -> Deck:
        from rulekeeper.games.l5r.decks.building import random_deck

        return random_deck(chance)

    def check_deck(self, deck: Deck) -> list[DeckProblem]:
        from rulekeeper.games.l5r.decks.building import check_deck

        return check_deck(deck)

    def settings_for(self, decks: Sequence[Deck]) -> Settings:
        for deck in decks:
            _stronghold_of(deck)
        early = bool(decks) and all(deck.arc in _ARCS_BEFORE_CELESTIAL for deck in decks)
        return {"edition": SAMURAI_ARC if early else CELESTIAL_ARC}

    def start(self, decks: Sequence[Deck], settings: Settings, chance: Chance) -> State:
        from rulekeeper.games.l5r.decks.building import starting_holdings
        from rulekeeper.games.l5r.game import Game
        from rulekeeper.games.l5r.rules import setup

        state = Game(chance, settings)
        state.step = setup.SET_UP
        for seat, deck in enumerate(decks):
            setup.add_stronghold(state, seat, _stronghold_of(deck))
            for zone in (DYNASTY, FATE):
                for face in deck.cards(zone):
                    state.place(state.create(face, seat), seat, zone, 0)
        setup.choose_first_player(state)
        if settings["edition"] == CELESTIAL_ARC:
            setup.add_starting_holdings(state, [starting_holdings(deck) for deck in decks])
        return state

    def stage(self, cast: Cast, settings: Settings, state: State | None = None) -> Stage:
        from rulekeeper.games.l5r.staging.stage import make_stage

        return make_stage(cast, settings, state)

    def appraiser(self) -> Appraiser:
        from rulekeeper.games.l5r.bot.appraisal import APPRAISER

        return APPRAISER

    def judgement(self, weights: Weights | None = None) -> Judgement:
        from rulekeeper.games.l5r.bot.judgement import FiveRingsJudgement

        return FiveRingsJudgement(weights)

    def observer(self) -> Observer:
        from rulekeeper.games.l5r.bot.observation import FiveRingsObserver

        return FiveRingsObserver()


def _stronghold_of(deck: Deck) -> Card:
    strongholds = deck.cards(STRONGHOLD)
    if len(strongholds) != 1:
        raise InputError(Message("deck-strongholds", n=len(strongholds)))
    return strongholds[0]


RULESET: Final = FiveRings()
