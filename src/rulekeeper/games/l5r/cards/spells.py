"""Spells."""

from rulekeeper.games.l5r.template import spell
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Limited
from rulekeeper.games.l5r.vocabulary.cards import BEARER, FOUND, SELF
from rulekeeper.games.l5r.vocabulary.effects import Bow, Destroy, ToHand
from rulekeeper.games.l5r.vocabulary.filters import CARD
from rulekeeper.games.l5r.vocabulary.searching import Search

CARDS = [
    spell("Walking the Way", cost=4, focus=3).does(
        Limited(Cost(Bow(BEARER), Destroy(SELF)), Search(CARD, secretly=True), ToHand(FOUND))
    ),
]
