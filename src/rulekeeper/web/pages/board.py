"""What the templates draw a position from. It all comes from one seat's view, so it can hold no secret."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulekeeper.core.decisions import NOTHING
from rulekeeper.core.facts import SEAT_NAMES
from rulekeeper.core.messages import Message
from rulekeeper.language.narration import tell
from rulekeeper.language.wording import Wording
from rulekeeper.play.chronicle import Frame, View, read_line
from rulekeeper.web.looks import look
from rulekeeper.web.pages.prompts import Prompt
from rulekeeper.web.service.entries import Entry

Shown = dict[str, Any]  # a card as a view has it


class Board:
    def __init__(
        self, game: str, view: View, names: Sequence[str] = SEAT_NAMES, prompt: Prompt | None = None, id: str = ""
    ) -> None:
        self.id = id
        self.view = view
        self.names = names
        self.prompt = prompt
        self.phases = look(game).phases
        self.near: int = view["seat"] or 0
        self.far = 1 - self.near
        self.cards = {card["handle"]: card for card in cards_in([view["players"], view["table"]])}
        self.drawn: set[str] = set()  # templates add each card that they lay out; the prompt shows the others

    def printed(self, card: Shown) -> Shown:
        printed: Shown = self.view["cards"].get(card.get("card"), {})
        return printed

    def name_of(self, handle: str) -> str:
        """The name of a card, or of the player `A` or `B`. A hidden card has none."""
        if handle in SEAT_NAMES:
            return self.names[SEAT_NAMES.index(handle)]
        return str(self.cards.get(handle, {}).get("card", ""))


def cards_in(facts: object) -> Iterator[Shown]:
    if isinstance(facts, dict):
        if "handle" in facts:
            yield facts
        facts = list(facts.values())
    if isinstance(facts, list):
        for fact in facts:
            if isinstance(fact, dict | list):
                yield from cards_in(fact)


@dataclass(frozen=True)
class LogLine:
    text: str
    cites: list[str]
    is_new: bool


def log_lines(
    frames: Sequence[Frame], wording: Wording, seat: int | None, names: Sequence[str], new_from: int, most: int
) -> list[LogLine]:
    """The last `most` lines, newest first. Those of the frames from `new_from` on are marked as new."""
    lines: list[LogLine] = []
    for number in reversed(range(len(frames))):
        for written in reversed(frames[number]["log"]):
            if len(lines) == most:
                return lines
            text = _worded(json.dumps(written), wording.lang, wording.game, seat, tuple(names))
            lines.append(LogLine(text, written["cites"], number >= new_from))
    return lines


@lru_cache(maxsize=20_000)
def _worded(line: str, lang: str, game: str, seat: int | None, names: tuple[str, ...]) -> str:
    """Each move shows nearly the same lines again."""
    return read_line(json.loads(line), Wording(lang, game), NOTHING if seat is None else seat, names)


def player_names(entry: Entry, wording: Wording) -> list[str]:
    names = [
        wording.say(Message("web-bot")) if player.bot else player.name or wording.say(Message("web-player", n=seat + 1))
        for seat, player in enumerate(entry.players)
    ]
    return names if names[0] != names[1] else [f"{name} {seat + 1}" for seat, name in enumerate(names)]


def ending(result: dict[str, Any] | None, wording: Wording, names: Sequence[str]) -> str:
    if result is None:
        return ""
    return tell(
        wording, f"result-{result['reason']}", names, NOTHING if result["winner"] is None else result["winner"], {}
    )
