"""Keeps what a macro drew, since one move changes few of the cards on a page."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b

from pydantic_core import to_json

_KEPT = 8_000  # the cards that both seats of a hundred games look at

Macro = Callable[..., str]
_drawn: OrderedDict[tuple[Macro, bytes], str] = OrderedDict()


def reuse(macro: Macro, *args: object) -> str:
    """Call an imported macro whose output depends on nothing but these arguments."""
    key = (macro, blake2b(to_json(args), digest_size=16).digest())
    html = _drawn[key] = _drawn.pop(key) if key in _drawn else macro(*args)
    if len(_drawn) > _KEPT:
        _drawn.popitem(last=False)
    return html
