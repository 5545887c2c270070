"""`rulekeeper judge`."""

from __future__ import annotations

from collections import Counter
from typing import Annotated

import typer

from rulekeeper.cli.common import CHECK_FAILED, UNUSABLE_INPUT, Json, Lang, print_json, say, speaking
from rulekeeper.core.messages import Message
from rulekeeper.judge import hearing
from rulekeeper.judge.ruling import Citation, Ruling
from rulekeeper.language.rulebook import standing_text
from rulekeeper.language.wording import Wording

_COLOURS = {"pass": "green", "answered": "cyan", "depends": "yellow", "fail": "red", "error": "red"}


def judge(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Scenario files; - is standard input.")],
    as_json: Json = False,
    lang: Lang = None,
    explain: Annotated[bool, typer.Option("--explain", help="Print the text of each rule cited.")] = False,
) -> None:
    """Answer "what happens if…", step by step, with the rule behind each step."""
    with speaking(lang, as_json) as wording:
        rulings = [ruling for file in files for ruling in hearing.judge(file, wording.lang)]
    if as_json:
        print_json({"scenarios": [ruling.as_json() for ruling in rulings]})
    else:
        for ruling in rulings:
            _print(ruling, wording, explain)
        if len(rulings) > 1:
            counts = Counter(ruling.status for ruling in rulings)
            say(", ".join(wording.say(Message(f"count-{status}", n=n)) for status, n in counts.items()), bold=True)
    if any(ruling.status == "error" for ruling in rulings):
        raise typer.Exit(UNUSABLE_INPUT)
    if any(ruling.problems for ruling in rulings):
        raise typer.Exit(CHECK_FAILED)


def _print(ruling: Ruling, wording: Wording, explain: bool) -> None:
    if ruling.status == "error" and ruling.problems[0].startswith(ruling.name):
        say(ruling.problems[0], colour="red")  # the whole file is unusable, and the line names it
        return
    status = wording.say(Message(f"status-{ruling.status}"))
    say(f"{ruling.name} [{status}]", bold=True, colour=_COLOURS[ruling.status])
    for problem in ruling.problems:
        say(problem, "  ! ", colour="red")
    if ruling.outcome:
        say(ruling.outcome, "  ")
    if ruling.steps:
        say()
    for number, step in enumerate(ruling.steps, start=1):
        say(step.text + (f" [{', '.join(step.cites)}]" if step.cites else ""), f"{number:4}. ")
    if ruling.rules:
        say()
    if explain:
        for rule in ruling.rules:
            say(f"({_source(rule, wording)}) {rule.text}", f"  {rule.id} ")
    elif ruling.rules:
        by_source: dict[str, list[str]] = {}
        for rule in ruling.rules:
            by_source.setdefault(_source(rule, wording), []).append(rule.id)
        sources = wording.say(Message("outcome-separator")).join(
            f"{', '.join(ids)} ({source})" for source, ids in by_source.items()
        )
        say(wording.say(Message("ruling-sources", sources=sources)), "  ")
    for note in ruling.notes:
        say(note, "  * ")
    say()


def _source(rule: Citation, wording: Wording) -> str:
    return ", ".join(filter(None, (rule.source, standing_text(rule.standing, wording.lang))))
