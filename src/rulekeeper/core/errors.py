"""Errors for people: a message with fields and a place, worded in the reader's language."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulekeeper.core.messages import Message


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int = 0


class RulekeeperError(Exception):
    """The base of every error that Rulekeeper raises on purpose.

    Give `typed` and `among` for an unknown word, and the wording suggests the nearest valid ones.
    """

    def __init__(
        self,
        message: Message,
        place: Place | None = None,
        *,
        typed: str = "",
        among: Iterable[str] = (),
        details: Iterable[RulekeeperError] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        self.place = place or Place()
        self.typed = typed
        self.among = tuple(among)
        self.details = tuple(details)

    def __str__(self) -> str:
        return _spokesman[0](self) if _spokesman else repr(self.message)


class InputError(RulekeeperError):
    """A file, name or value that cannot be used."""


class IllegalMove(RulekeeperError):
    """A choice that is not among the options."""


_spokesman: list[Callable[[RulekeeperError], str]] = []


def word_errors_with(spokesman: Callable[[RulekeeperError], str]) -> None:
    """Let a higher layer supply `str(error)`, since the core has no languages."""
    _spokesman[:] = [spokesman]


def _rebuild_message(id: str, args: dict[str, object]) -> Message:
    return Message(id, **args)


# Errors travel between processes, and a compiled class cannot be unpickled unaided.
copyreg.pickle(Message, lambda message: (_rebuild_message, (message.id, message.args)))
