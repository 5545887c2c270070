"""Items."""

from rulekeeper.games.l5r.kinds import ATTACHES
from rulekeeper.games.l5r.template import item
from rulekeeper.games.l5r.terms import CHI, GAME, PERSONAL_HONOR
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Limited
from rulekeeper.games.l5r.vocabulary.amounts import Stat
from rulekeeper.games.l5r.vocabulary.cards import BEARER, SELF
from rulekeeper.games.l5r.vocabulary.continuous import HasMinimum
from rulekeeper.games.l5r.vocabulary.effects import Bow
from rulekeeper.games.l5r.vocabulary.filters import PERSONALITY, Keyword
from rulekeeper.games.l5r.vocabulary.patterns import After
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor, TakeFavor
from rulekeeper.games.l5r.vocabulary.traits import AttachesOnlyTo, On

CARDS = [
    item("Koutetsu Meiyo", "Armor, Unique", force=2, chi=0, cost=4, focus=4).does(
        AttachesOnlyTo(Keyword("Crane Clan") & PERSONALITY),
        HasMinimum(BEARER, CHI, 5),
        On(After(ATTACHES, SELF), GainHonor(Stat(BEARER, PERSONAL_HONOR, printed=True)), once_per=GAME),
        Limited(Cost(Bow(SELF)), TakeFavor(), keywords="Political"),
        period_wording=True,
    ),
]
