"""The built-in cards. Each module of this package lists some in `CARDS`, and is found by itself."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from rulekeeper.games.l5r.names import name_key
from rulekeeper.games.l5r.template import Template


@cache
def catalogue() -> dict[str, Template]:
    """Every card by its `name_key`, in order of name."""
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    cards: list[Template] = [card for module in modules for card in module.CARDS]
    return dict(sorted((name_key(card.name), card) for card in cards))


def named(name: str) -> Template:
    return catalogue()[name_key(name)]
