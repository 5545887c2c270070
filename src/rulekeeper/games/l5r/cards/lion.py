"""Personalities of the Lion Clan."""

from rulekeeper.games.l5r.kinds import DESTROYED
from rulekeeper.games.l5r.template import personality
from rulekeeper.games.l5r.terms import FORCE
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Reaction
from rulekeeper.games.l5r.vocabulary.cards import SELF
from rulekeeper.games.l5r.vocabulary.causes import OPPONENTS_EFFECT
from rulekeeper.games.l5r.vocabulary.conditions import Is
from rulekeeper.games.l5r.vocabulary.continuous import Has
from rulekeeper.games.l5r.vocabulary.effects import Destroy
from rulekeeper.games.l5r.vocabulary.filters import SAMURAI, YOUR, Keyword
from rulekeeper.games.l5r.vocabulary.interference import Negate
from rulekeeper.games.l5r.vocabulary.patterns import Before
from rulekeeper.games.l5r.vocabulary.places import ATTACKING, InArmyOf
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor

CARDS = [
    personality("Akodo Senichi", "Lion Clan, Deathseeker, Samurai", force=3, chi=3, cost=6, honor=0, needs=0).does(
        Has(SELF, FORCE, 1, provided=Is(SELF, ATTACKING)),
        Reaction(
            Before(DESTROYED, YOUR & Keyword("Lion Clan") & SAMURAI & InArmyOf(SELF), by=OPPONENTS_EFFECT),
            Cost(Destroy(SELF)),
            Negate(),
            GainHonor(3),
        ),
    ),
    personality("Akodo Shunori", "Lion Clan, Tactician, Samurai", force=2, chi=2, cost=5, honor=2, needs=6),
    personality("Matsu Takeko", "Lion Clan, Hero, Samurai", force=2, chi=3, cost=5, honor=3, needs=6),
]
