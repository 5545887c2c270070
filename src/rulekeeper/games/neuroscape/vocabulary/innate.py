"""What keywords (§19) and counters (§20) do, where that is an ability like any other."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.vocabulary import May
from rulekeeper.games.neuroscape import terms
from rulekeeper.games.neuroscape.abilities import Instead, On, Standing
from rulekeeper.games.neuroscape.terms import BF, HAND, MF, NETCHECK, PURGE
from rulekeeper.games.neuroscape.vocabulary.amounts import THAT_MUCH, Counters
from rulekeeper.games.neuroscape.vocabulary.cues import At, Hits, IsDestroyed, IsTargeted, Leaves, Takes
from rulekeeper.games.neuroscape.vocabulary.harm import Cancel, Deal, GainHealth, Heal
from rulekeeper.games.neuroscape.vocabulary.moving import Divert, Move
from rulekeeper.games.neuroscape.vocabulary.refs import OPPONENT, PLAYERS, SELF, THAT_PLAYER, YOU
from rulekeeper.games.neuroscape.vocabulary.selectors import Among
from rulekeeper.games.neuroscape.vocabulary.status import AddCounters, RemoveCounters
from rulekeeper.games.neuroscape.vocabulary.traits import WithCounter

INNATE: Final[dict[str, Standing]] = {
    terms.BIOVAMP: On(Hits(SELF, PLAYERS, BF), GainHealth(THAT_MUCH, BF), cite="§19.biovamp"),
    terms.DATAVAMP: On(Hits(SELF, PLAYERS, MF), GainHealth(THAT_MUCH, MF), cite="§19.datavamp"),
    terms.FEEDBACK: On(Takes(SELF), Deal(THAT_MUCH, BF, THAT_PLAYER), cite="§19.feedback §14.5"),
    terms.MIRAGE: On(IsTargeted(SELF, by=OPPONENT), May(Move(SELF, HAND)), cite="§19.mirage"),
    # On a mainframe, which is its player: on a character the counter does nothing.
    terms.CORRUPTION: On(At(NETCHECK, SELF), Deal(Counters(SELF, terms.CORRUPTION), MF, YOU), cite="§20.corruption"),
    terms.BLEED: On(At(NETCHECK, YOU), AddCounters(SELF, terms.MINUS, Counters(SELF, terms.BLEED)), cite="§20.bleed"),
    terms.ARMOR: Instead(
        IsDestroyed(SELF), Cancel(), RemoveCounters(SELF, terms.ARMOR, 1), Heal(SELF), cite="§20.armor §17.7"
    ),
    terms.SPIRIT: Instead(Leaves(Among(SELF, WithCounter(terms.SPIRIT))), Divert(PURGE), cite="§20.spirit §17.7"),
}
