"""The shapes of L5R's cards."""

from rulekeeper.language.cards.shapes import common
from rulekeeper.language.cards.shapes.l5r import (
    abilities,
    aims,
    branches,
    cards,
    changes,
    choices,
    conditions,
    effects,
    events,
    history,
    intent,
    piles,
    plainly,
    repeats,
    timing,
    traits,
)
from rulekeeper.language.cards.shapes.registry import Shapes

SHAPES = Shapes(
    common.SHAPES,
    changes.SHAPES,
    events.SHAPES,
    traits.SHAPES,
    cards.SHAPES,
    conditions.SHAPES,
    history.SHAPES,
    effects.SHAPES,
    branches.SHAPES,
    piles.SHAPES,
    repeats.SHAPES,
    choices.SHAPES,
    aims.SHAPES,
    abilities.SHAPES,
    timing.SHAPES,
    plainly.SHAPES,
    intent.SHAPES,
)
