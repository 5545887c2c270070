"""Personalities of the Unicorn Clan."""

from rulekeeper.core.vocabulary import If
from rulekeeper.games.l5r.kinds import ENTERS_PLAY, OVERLAYS, TARGETED
from rulekeeper.games.l5r.template import personality
from rulekeeper.games.l5r.terms import CHI, FORCE
from rulekeeper.games.l5r.vocabulary.abilities import Battle
from rulekeeper.games.l5r.vocabulary.cards import SELF, TARGET
from rulekeeper.games.l5r.vocabulary.causes import AN_ACTION, From
from rulekeeper.games.l5r.vocabulary.choosing import Target
from rulekeeper.games.l5r.vocabulary.conditions import Is
from rulekeeper.games.l5r.vocabulary.continuous import Has
from rulekeeper.games.l5r.vocabulary.effects import Bow, Destroy, Dishonor, Move, Rehonor
from rulekeeper.games.l5r.vocabulary.filters import DISHONORABLE, PERSONALITY, STRATEGY, Keyword
from rulekeeper.games.l5r.vocabulary.patterns import Before, When
from rulekeeper.games.l5r.vocabulary.places import ENEMY
from rulekeeper.games.l5r.vocabulary.traits import MayNot, On

CARDS = [
    personality(
        "Moto Chen - exp2",
        "Unicorn Clan, Cavalry, Experienced 2, Tactician, Unique, Samurai, Vigilant",
        force=6,
        chi=4,
        cost=10,
        honor=2,
        needs=0,
    ).does(
        On(Before((ENTERS_PLAY, OVERLAYS), SELF), Dishonor(SELF, any_zone=True)),
        MayNot(When(TARGETED, SELF, by=AN_ACTION & From(Keyword("Political") & STRATEGY))),
        Has(SELF, FORCE, -2, provided=Is(SELF, DISHONORABLE)),
        Has(SELF, CHI, -1, provided=Is(SELF, DISHONORABLE)),
        Battle(
            Target(ENEMY & PERSONALITY),
            Move(TARGET),
            Bow(TARGET),
            If(Is(TARGET, Keyword("Kolat", "Ratling")), Destroy(TARGET)),
            Rehonor(SELF),
            keywords="Tactical",
        ),
    ),
    personality("Moto Taban", "Unicorn Clan, Cavalry, Samurai, Scout", force=3, chi=3, cost=7, honor=2, needs=0),
    personality(
        "Utaku Kohana", "Unicorn Clan, Cavalry, Battle Maiden, Samurai", force=2, chi=2, cost=3, honor=3, needs=7
    ),
]
