"""Followers."""

from rulekeeper.core.vocabulary import Either
from rulekeeper.games.l5r.kinds import ENTERS_PLAY
from rulekeeper.games.l5r.template import follower
from rulekeeper.games.l5r.terms import PERSONAL_HONOR
from rulekeeper.games.l5r.vocabulary.abilities import Battle
from rulekeeper.games.l5r.vocabulary.amounts import Stat
from rulekeeper.games.l5r.vocabulary.cards import BEARER, SELF, TARGET
from rulekeeper.games.l5r.vocabulary.choosing import Target
from rulekeeper.games.l5r.vocabulary.effects import Bow, Straighten
from rulekeeper.games.l5r.vocabulary.filters import PERSONALITY, Below
from rulekeeper.games.l5r.vocabulary.patterns import After
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor
from rulekeeper.games.l5r.vocabulary.traits import On

CARDS = [
    follower("Heavy Infantry", force=5, cost=8, focus=2),
    follower("Light Infantry", force=2, cost=1, focus=1),
    follower("Sparrow Clan Aide", force=2, cost=3, focus=2).does(
        On(After(ENTERS_PLAY, SELF), GainHonor(1)),
        Battle(
            Target(PERSONALITY & Below(PERSONAL_HONOR, Stat(BEARER, PERSONAL_HONOR))),
            Either(Bow(TARGET), Straighten(TARGET)),
            keywords="Political",
        ),
        period_wording=True,
    ),
]
