"""What an ability's own constraints tell about the step that uses it."""

from __future__ import annotations

from rulekeeper.games.l5r.text import Ability, Offer
from rulekeeper.games.l5r.vocabulary.abilities import Action
from rulekeeper.games.l5r.vocabulary.choosing import Choose, Target


def _picks(ability: Ability) -> list[Choose]:
    return [step for step in ability.checks if isinstance(step, Choose)] if isinstance(ability, Action) else []


def required_targets(ability: Ability) -> int:
    """How many times it picks targets that are not its performers."""
    return sum(isinstance(step, Target) for step in _picks(ability))


def reaches_afar(offers: list[Offer]) -> bool:
    """Whether any of them can use or pick a unit that is not at the current battlefield."""
    return any(offer.ability.remote or any(step.among.roams for step in _picks(offer.ability)) for offer in offers)
