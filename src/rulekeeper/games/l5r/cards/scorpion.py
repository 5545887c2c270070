"""Personalities of the Scorpion Clan."""

from rulekeeper.games.l5r.kinds import ASSIGNS, RESOLVES
from rulekeeper.games.l5r.template import personality
from rulekeeper.games.l5r.terms import PERSONAL_HONOR
from rulekeeper.games.l5r.vocabulary.abilities import Open
from rulekeeper.games.l5r.vocabulary.amounts import Stat
from rulekeeper.games.l5r.vocabulary.cards import TARGET
from rulekeeper.games.l5r.vocabulary.causes import AN_ACTION, PerformedBy
from rulekeeper.games.l5r.vocabulary.choosing import Target
from rulekeeper.games.l5r.vocabulary.effects import Dishonor
from rulekeeper.games.l5r.vocabulary.filters import PERSONALITY
from rulekeeper.games.l5r.vocabulary.lasting import Next
from rulekeeper.games.l5r.vocabulary.patterns import After
from rulekeeper.games.l5r.vocabulary.player_effects import LoseHonor
from rulekeeper.games.l5r.vocabulary.players import ControllerOf

CARDS = [
    personality("Bayushi Eisaku", "Scorpion Clan, Kensai, Bitter Lies, Samurai", force=2, chi=2, cost=4, honor=1),
    personality("Bayushi Saya", "Scorpion Clan, Courtier, Samurai", force=2, chi=3, cost=7, honor=1).does(
        Open(
            Target(PERSONALITY),
            Next(
                After(ASSIGNS, TARGET) | After(RESOLVES, by=AN_ACTION & PerformedBy(TARGET)),
                LoseHonor(Stat(TARGET, PERSONAL_HONOR), ControllerOf(TARGET)),
                Dishonor(TARGET),
            ),
            keywords="Political",
        )
    ),
]
