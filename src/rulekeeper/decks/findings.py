"""What is said about a list: its problems, and notes on how it was read."""

from __future__ import annotations

from dataclasses import dataclass

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message


@dataclass(frozen=True)
class Finding:
    code: str
    message: Message
    line: int = 0
    rule: str = ""
    nearest: tuple[str, ...] = ()  # what may have been meant

    def sentence(self) -> Message:
        """The message, followed by the suggestions."""
        if not self.nearest:
            return self.message
        words, *others = (Message("quoted", text=name) for name in self.nearest)
        for other in others:
            words = Message("list-or", most=words, last=other)
        return Message("deck-with-suggestion", text=self.message, suggestion=Message("did-you-mean", words=words))

    def error(self, file: str = "") -> InputError:
        return InputError(self.sentence(), Place(file, self.line))
