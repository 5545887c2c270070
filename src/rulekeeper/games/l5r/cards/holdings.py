"""Holdings with abilities."""

from rulekeeper.games.l5r.kinds import TARGETED
from rulekeeper.games.l5r.template import holding
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Reaction
from rulekeeper.games.l5r.vocabulary.cards import CHOSEN, SELF, THAT_CARD
from rulekeeper.games.l5r.vocabulary.causes import OPPONENTS_ACTION
from rulekeeper.games.l5r.vocabulary.choosing import Choose
from rulekeeper.games.l5r.vocabulary.effects import Destroy
from rulekeeper.games.l5r.vocabulary.filters import PERSONALITY, SAMURAI, YOUR
from rulekeeper.games.l5r.vocabulary.interference import Redirect
from rulekeeper.games.l5r.vocabulary.patterns import Before
from rulekeeper.games.l5r.vocabulary.places import Beside

CARDS = [
    holding("Chugo Seido", "Singular, Temple", cost=2, gold=2).does(
        Reaction(
            Before(TARGETED, YOUR & PERSONALITY, by=OPPONENTS_ACTION),
            Choose(YOUR & SAMURAI & Beside(THAT_CARD)),
            Cost(Destroy(SELF)),
            Redirect(CHOSEN),
        )
    ),
]
