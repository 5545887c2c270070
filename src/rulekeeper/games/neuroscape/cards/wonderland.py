"""The Genesis Wonderland cards."""

from rulekeeper.games.neuroscape.vocabulary import (
    ACTIVE_PLAYER,
    BF,
    BIN,
    CHARACTER,
    CORPO,
    CYBERNETIC,
    DRUG,
    EITHER,
    HACKER,
    HOST_PLAYER,
    INVERT,
    MF,
    MINUS,
    NETCHECK,
    OTHER,
    PLAYERS,
    PLUS,
    REST,
    ROBOT,
    SEEN,
    SELF,
    SYSTEM_CHECK,
    TARGET,
    TARGETS,
    THEIRS,
    TOKEN,
    VIRUS,
    WONDERLAND,
    YOU,
    YOURS,
    Activated,
    AddCounters,
    Aim,
    Among,
    As,
    At,
    AtLeast,
    Boost,
    Both,
    Characters,
    Count,
    Deal,
    Destroy,
    Do,
    Doubt,
    Equals,
    Exists,
    GainHealth,
    Give,
    If,
    Is,
    IsAttached,
    Leaves,
    May,
    Move,
    Named,
    NoneOf,
    On,
    Pick,
    PlayForNothing,
    Plus,
    PutIntoPlay,
    Repeat,
    Reveal,
    Roll,
    SwitchMainframe,
    Synergy,
    Target,
    ToggleCounter,
    Top,
    While,
    Win,
    WithCounter,
    character,
    environment,
    protocol,
    script,
)

YOUR_ALICE = Characters(Named("Alice, Dreamwalker"), YOURS)

CARDS = (
    character(206, "Alice, Dreamwalker", WONDERLAND, cost=2, stats=(1, 2, MF), ports=(3, 1, 1, 1), iconic=True).does(
        Activated("Living Backwards", Target(Characters(WONDERLAND)), ToggleCounter(TARGET, INVERT), ram=2, run=True),
        Activated(
            "Checkmate",
            If(
                Both(
                    Exists(Characters(TOKEN, Named("Pawn"), YOURS)),
                    Exists(Characters(TOKEN, Named("Bishop"), YOURS)),
                    Exists(Characters(TOKEN, Named("Rook"), YOURS)),
                    Equals(Count(Characters(THEIRS)), 1),
                ),
                Win(),
            ),
            run=True,
        ),
        Doubt("Sources disagree on whether Living Backwards has the run symbol; it is taken to have one."),
    ),
    character(
        207,
        "Queen of Hearts",
        WONDERLAND,
        CYBERNETIC,
        cost=5,
        stats=(5, 3, BF),
        ports=(3, 3, 3, 3),
        needs=1,
        iconic=True,
    ).does(Activated("Off with Their Heads", Target(Characters(), 2, up_to=True), Destroy(TARGETS), ram=5, run=True)),
    character(208, "White Knight", WONDERLAND, ROBOT, cost=2, stats=(1, 1, MF), ports=(0, 0, 1, 1)).does(
        Activated("Virtue", GainHealth(2, EITHER), run=True)
    ),
    character(209, "Red Knight", WONDERLAND, ROBOT, cost=2, stats=(1, 1, BF), ports=(0, 0, 1, 1)).does(
        Activated("Malice", Target(PLAYERS), Deal(2, EITHER, TARGET), run=True)
    ),
    character(210, "Mad Hatter", WONDERLAND, HACKER, cost=4, stats=(3, 2, MF), ports=(3, 1, 2, 2)).does(
        On(Leaves(SELF), Destroy(Characters(WithCounter("tea party")))),
        Activated(
            "Tea Party",
            Reveal(Top(2)),
            PutIntoPlay(Pick(Among(SEEN, WONDERLAND, CHARACTER)), counter="tea party", costless=True),
            Move(REST, BIN),
            ram=2,
            run=True,
        ),
        Doubt("One source omits the Hacker faction."),
    ),
    character(211, "Big Kat", WONDERLAND, CORPO, cost=3, stats=(2, 2, BF), ports=(1, 1, 1, 1)).does(
        Activated("Shorter", Target(Characters()), AddCounters(TARGET, MINUS), ram=2, run=True),
        Activated("Taller", Target(Characters(OTHER, WONDERLAND)), AddCounters(TARGET, PLUS), ram=1),
    ),
    environment(212, "Wonderland", WONDERLAND, cost=3).does(
        On(
            At(NETCHECK),
            As(
                ACTIVE_PLAYER,
                May(
                    Repeat(
                        Plus(Count(YOUR_ALICE), 1),
                        Roll(
                            (1, 3, If(NoneOf(YOUR_ALICE), Destroy(Pick(Characters(YOURS))))),
                            (4, 17, Do(Aim(Target(Characters(), up_to=True)), ToggleCounter(TARGET, INVERT))),
                            (18, 20, Do(Reveal(Top()), PlayForNothing(SEEN), Move(REST, BIN))),
                        ),
                    )
                ),
            ),
        )
    ),
    protocol(213, "Cheshire.rar", WONDERLAND, cost=2, tag=VIRUS).does(
        While(
            AtLeast(Synergy(WONDERLAND), 2),
            On(IsAttached(SELF), If(Is(HOST_PLAYER, YOU), GainHealth(1, EITHER), Deal(1, EITHER, HOST_PLAYER))),
            On(At(SYSTEM_CHECK, YOU), SwitchMainframe()),
        )
    ),
    script(214, "Drink Me", WONDERLAND, cost=3, needs=1, swift=True, tag=DRUG).does(
        If(Exists(YOUR_ALICE), AddCounters(Characters(THEIRS), MINUS), Give(Characters(THEIRS), Boost(-1, -1)))
    ),
    script(215, "Eat Me", WONDERLAND, cost=3, needs=1, swift=True, tag=DRUG).does(
        If(Exists(YOUR_ALICE), AddCounters(Characters(YOURS), PLUS), Give(Characters(YOURS), Boost(1, 1)))
    ),
    script(216, "Through the Looking Glass", WONDERLAND, cost=3, swift=True).does(
        Target(Characters()), ToggleCounter(TARGET, INVERT)
    ),
    character(217, "Jabberwocky", WONDERLAND, CYBERNETIC, cost=6, stats=(9, 9, MF), needs=1, iconic=True),
)
