"""Stats are derived from base values when needed, and kept until anything changes."""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class Derived(Generic[T]):
    """Values by card, good for one version of a state. Each change to the state counts a new version."""

    def __init__(self) -> None:
        self.version = -1
        self.values: dict[int, T] = {}

    def get(self, card: int, version: int) -> T | None:
        if version != self.version:
            self.version = version
            self.values = {}
        return self.values.get(card)

    def keep(self, card: int, value: T) -> T:
        self.values[card] = value
        return value
