"""The games, each loaded only when it is asked for."""

from importlib import import_module

from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.core.values import match

NAMES = ("neuroscape", "l5r")


def ruleset(name: str) -> Ruleset:
    known = match(name, NAMES)
    if known is None:
        raise InputError(Message("unknown-game", typed=name), typed=name, among=NAMES)
    found: Ruleset = import_module(f"{__name__}.{known}").RULESET
    return found
