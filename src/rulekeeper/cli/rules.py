"""`rulekeeper rules`."""

from __future__ import annotations

from typing import Annotated

import typer

from rulekeeper import games
from rulekeeper.cli.common import GameName, Json, Lang, print_json, say, speaking
from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.core.values import match
from rulekeeper.language.rulebook import Rule, rule_source, rule_text, search_rules, standing_text
from rulekeeper.language.wording import Wording

Query = Annotated[
    list[str] | None,
    typer.Argument(metavar="[ID or WORDS]", help="A rule (18.2, HON-5), a section (18, HON), or words. Default: all."),
]


def rules(words: Query = None, game: GameName = None, as_json: Json = False, lang: Lang = None) -> None:
    """Look up rules by id, or by words in English, French or Croatian."""
    query = " ".join(words or [])
    with speaking(lang, as_json) as wording:
        found = search_rules(query, _game_names(game), wording.lang)
    if as_json:
        print_json({"rules": [_describe(rule, wording.lang) for rule in found]})
        return
    for rule in found:
        _print(rule, wording)
    if not found:
        say(wording.say(Message("rulebook-nothing-found", query=query)))


def _game_names(typed: str | None) -> tuple[str, ...]:
    """Names alone, since reading the rules needs no game's engine or cards to be loaded."""
    if not typed:
        return games.NAMES
    if name := match(typed, games.NAMES):
        return (name,)
    raise InputError(Message("unknown-game", typed=typed), typed=typed, among=games.NAMES)


def _describe(rule: Rule, lang: str) -> dict[str, object]:
    return {
        "id": rule.id,
        "game": rule.game,
        "text": rule_text(rule, lang),
        "standing": rule.standing,
        "also": list(rule.also),
        "source": rule_source(rule, lang),
    }


def _print(rule: Rule, wording: Wording) -> None:
    say(f"{rule.id} ({rule.game})", bold=True)
    say(rule_text(rule, wording.lang), "  ")
    notes = [standing_text(rule.standing, wording.lang)]
    notes += [
        wording.say(Message("rulebook-in-part", standing=standing_text(mark, wording.lang))) for mark in rule.also
    ]
    if source := rule_source(rule, wording.lang):
        notes.append(source)
    say(" · ".join(notes), "  ", colour="cyan")
    say()
