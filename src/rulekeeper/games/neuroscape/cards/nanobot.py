"""The Genesis Nanobot cards."""

from rulekeeper.games.neuroscape.cards.tokens import DRONE
from rulekeeper.games.neuroscape.vocabulary import (
    ACTIVE_PLAYER,
    ANY_NUMBER,
    BF,
    DRUG,
    NANOBOT,
    NETCHECK,
    OTHER,
    OVERRUN,
    PAID,
    PURGE,
    SELF,
    TARGET,
    YOURS,
    Activated,
    Always,
    At,
    AttackOf,
    Boost,
    Characters,
    Count,
    Create,
    Deal,
    Doubt,
    Give,
    Install,
    Law,
    Move,
    Named,
    On,
    PayByDestroying,
    PayByRunning,
    Search,
    Target,
    character,
    environment,
    script,
)

CARDS = (
    character(200, "Nanobot Swarm", NANOBOT, cost=2, stats=(0, 1, BF)).does(
        Law(ANY_NUMBER), Always(SELF, Boost(1, 0, per=Count(Characters(OTHER, NANOBOT, YOURS))))
    ),
    character(201, "Nanobot Harvester", NANOBOT, cost=1, stats=(1, 1, BF)).does(
        Activated("Pollinate", Install(), ram=2, run=True),
        Doubt("Sources disagree on whether its ability has the run symbol; it is taken to have one."),
    ),
    character(202, "Nanobot Messenger", NANOBOT, cost=1, stats=(1, 1, BF)).does(
        Activated("Alert the Queen", Search(Named("Xandra, Hive Queen")), Move(SELF, PURGE), ram=2, run=True)
    ),
    character(203, "Xandra, Hive Queen", NANOBOT, cost=3, stats=(4, 3, BF), iconic=True).does(
        PayByRunning(Characters(NANOBOT, YOURS), 2),
        Activated(
            "Swarm Strike",
            PayByDestroying(Characters(NANOBOT, YOURS), None, run_first=True),
            Target(Characters()),
            Deal(AttackOf(PAID), BF, TARGET),
            run=True,
        ),
    ),
    script(204, "Mad Honey", NANOBOT, cost=3, tag=DRUG).does(Give(Characters(NANOBOT, YOURS), Boost(1, 1), OVERRUN)),
    environment(205, "The Hive", NANOBOT, cost=3).does(On(At(NETCHECK), Create(DRONE, player=ACTIVE_PLAYER))),
)
