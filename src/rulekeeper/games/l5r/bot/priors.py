"""The figures by which `trained` judges an L5R position, and what each is worth before any training.

Worth is counted in points, of which a Personality has a little more than one for each Gold that he costs.
"""

from __future__ import annotations

from typing import Final

from rulekeeper.core.judgement import Weights, aims

THEMES: Final[dict[str, tuple[str, ...]]] = {
    "killing": ("Destroy", "Ranged", "Challenge"),
    "control": ("Bow", "Move", "Straighten", "Negate", "NegateAction"),
    "force": ("Modify", "GiveToken"),
    "honor": ("GainHonor",),
    "disgrace": ("LoseHonor@", "Dishonor"),
    "cards": ("Draw", "Search", "Create", "Bring"),
}
PRIORS: Final = Weights(
    0.05,
    {
        "personality": 1.8,
        "force": 1.05,
        "cavalry": 0.25,  # Force
        "chi": 0.25,
        "personal honor": 0.2,
        "dishonorable": -0.9,
        "disgraced": -2.0,  # dishonorable, against a deck that takes Honor
        "attachment": 1.0,
        "attachment cost": 0.2,
        "token": 0.2,
        "holding": 0.6,
        "permanent": 1.6,
        "ability": 0.45,
        "ability killing": 1.0,
        "ability control": 0.6,
        "ability force": 0.2,
        "ability honor": 0.3,
        "ability disgrace": 0.3,
        "ability cards": 0.8,
        "trait": 0.3,
        "honor engine": 3.0,  # abilities that gain Honor, in a deck built on it
        "disgrace engine": 2.5,
        "last province": 55.0,
        "second province": 22.0,
        "third province": 16.0,
        "further province": 12.0,
        "strength": 0.3,
        "early gold": 110.0,
        "gold": 30.0,
        "purse": 0.9,
        "hand": 8.0,
        "favor": 1.5,
        "bowed": -0.04,
        "lasting": 0.9,
        "passing": 0.1,
        "extra action": 0.3,
        "doom": -150.0,
        "honor": 0.35,
        "honor sought": 0.8,
        "high honor": 0.04,  # squared, above 12
        "honor to win": 40.0,
        "honor attacked": 0.6,
        "low honor": -0.07,  # squared, below 0
        "ring": 4.0,
        "rings sought": 9.0,  # squared
        "to attack": 1.5,
        "threat now": -0.5,
        "threat later": -0.2,
        "outnumbered": -0.05,
    },
    aims(
        ("Straighten", "Rehonor", "Modify", "GiveToken", "Give", "Create", "Cleanse"),
        (
            "Destroy",
            "Bow",
            "Dishonor",
            "Modify-",
            "Modify:subtract",
            "Ranged",
            "Challenge",
            "TakeControl",
            "LoseHonor@",
            "Seppuku",
        ),
    )
    | {"at enemy": 0.5},
    {
        "force a trick": 1.3,  # what a Battle action is reckoned to swing
        "caution": 2.0,  # the Force that an attacker allows for the Defender's first action
        "resolve": 1.5,  # the same, as a defender counts on it
        "guard": 1.0,  # how much of the threat of an answering attack counts, in planning one's own
        "fair return": 1.0,  # points for each Gold, below which a card is not worth its place in a province
        "holding return": 0.6,  # the share of the return on a plain Holding, likewise
    },
)
TOPICS: Final[dict[str, tuple[str, ...]]] = {
    "forces": ("personality", "force", "cavalry", "chi", "attachment", "attachment cost", "ability", "permanent"),
    "provinces": ("last province", "second province", "third province", "further province", "strength"),
    "gold": ("early gold", "gold", "purse", "holding"),
    "cards": ("hand",),
    "favor": ("favor",),
    "honor": ("honor", "honor sought", "high honor", "honor to win", "honor attacked", "low honor", "dishonorable"),
    "rings": ("ring", "rings sought"),
    "threat": ("threat now", "threat later", "outnumbered"),
}
