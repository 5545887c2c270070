"""Holdings that only make Gold."""

from rulekeeper.core.vocabulary import Plus
from rulekeeper.games.l5r.kinds import PRODUCES_GOLD
from rulekeeper.games.l5r.pieces import Token
from rulekeeper.games.l5r.template import holding
from rulekeeper.games.l5r.terms import TURN
from rulekeeper.games.l5r.vocabulary.amounts import Tokens
from rulekeeper.games.l5r.vocabulary.cards import SELF
from rulekeeper.games.l5r.vocabulary.conditions import PlaysClan
from rulekeeper.games.l5r.vocabulary.income import Produce
from rulekeeper.games.l5r.vocabulary.modifiers import GiveToken
from rulekeeper.games.l5r.vocabulary.patterns import After
from rulekeeper.games.l5r.vocabulary.traits import On

CARDS = [
    holding("Copper Mine", "Mine", cost=2, gold=2).does(Produce(3, provided=PlaysClan("Lion"))),
    holding("Secluded Waystation", cost=2, gold=2).does(
        On(After(PRODUCES_GOLD, SELF), GiveToken(SELF, Token("Wealth")), once_per=TURN),
        Produce(Plus(Tokens("Wealth"), 2)),
    ),
]
