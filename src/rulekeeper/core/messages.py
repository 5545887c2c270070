"""Things to be said, kept as data until somebody reads them in a language of their own."""

from __future__ import annotations


class Message:
    """A Fluent message id with its arguments: numbers, text, other messages, or lists of these."""

    __slots__ = ("args", "id")

    def __init__(self, id: str, /, **args: object) -> None:
        self.id = id
        self.args = args

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.args!r})"


class Refusal:
    """Why a move is illegal: the forbidding rule, and what the message `refused-<reason>` speaks of.

    Rules return these from `why_not`. One that names no card can be a module constant.
    """

    __slots__ = ("card", "cite", "more", "n", "other", "reason")

    def __init__(self, reason: str, cite: str, card: int = -1, other: int = -1, n: int = 0, **more: object) -> None:
        self.reason = reason
        self.cite = cite
        self.card = card
        self.other = other
        self.n = n
        self.more = more
