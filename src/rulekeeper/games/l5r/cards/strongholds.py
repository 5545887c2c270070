"""Strongholds."""

from rulekeeper.core.vocabulary import Do
from rulekeeper.games.l5r.kinds import IGNORES_REQUIREMENT
from rulekeeper.games.l5r.template import stronghold
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Limited
from rulekeeper.games.l5r.vocabulary.cards import PERFORMER, TARGET
from rulekeeper.games.l5r.vocabulary.choosing import Target, TargetPerformer
from rulekeeper.games.l5r.vocabulary.durations import END_OF_GAME
from rulekeeper.games.l5r.vocabulary.effects import Bow, Dishonor
from rulekeeper.games.l5r.vocabulary.filters import COURTIER, OPPONENTS, PERSONALITY, Keyword
from rulekeeper.games.l5r.vocabulary.flow import TheyMay
from rulekeeper.games.l5r.vocabulary.lasting import Lasting
from rulekeeper.games.l5r.vocabulary.patterns import When
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor, LoseHonor
from rulekeeper.games.l5r.vocabulary.players import OPPONENT
from rulekeeper.games.l5r.vocabulary.traits import Allows

CARDS = [
    stronghold("Deception's Veil Dojo", "Scorpion Clan", strength=7, gold=4, honor=2).does(
        Limited(
            TargetPerformer(COURTIER),
            Target(OPPONENTS & PERSONALITY),
            Cost(Bow(PERFORMER)),
            TheyMay(
                OPPONENT,
                Dishonor(TARGET),
                otherwise=Do(
                    LoseHonor(3, OPPONENT),
                    Lasting(Allows(When(IGNORES_REQUIREMENT, PERSONALITY, player=OPPONENT)), until=END_OF_GAME),
                ),
            ),
            keywords="Political",
        ),
        period_wording=True,
    ),
    stronghold("Shizuka Toshi", "Crane Clan", strength=6, gold=4, honor=6, guessed_gold=True).does(
        Limited(
            TargetPerformer(Keyword("Courtier", "Artisan") & PERSONALITY),
            Target(OPPONENTS & PERSONALITY),
            Cost(Bow(PERFORMER)),
            TheyMay(OPPONENT, Dishonor(TARGET), otherwise=GainHonor(3)),
        )
    ),
]
