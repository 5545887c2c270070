"""What the builder's page asks of a worker process."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any

from rulekeeper.core.engine.facts import SEAT_NAMES
from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.values import Value, wrap
from rulekeeper.core.yaml_values import parse, split
from rulekeeper.judge.hearing import Hearing, hear, hear_text
from rulekeeper.language.wording import Wording
from rulekeeper.web.game_display import filmed_notes
from rulekeeper.web.questions import step_editing
from rulekeeper.web.questions.card_names import card_for
from rulekeeper.web.questions.drafts import Draft
from rulekeeper.web.questions.links import as_yaml
from rulekeeper.web.questions.offers import Offer, Scene
from rulekeeper.web.questions.steps import Answers, Step, describe_lasting, describe_step

# YAML that was typed can have any shape. The judge says what is wrong with it, and it is then not offered for clicking.
_MISSHAPEN = (InputError, LookupError, TypeError, ValueError, AttributeError)


@dataclass(frozen=True)
class StepRow:
    text: str
    can_edit: bool
    can_rise: bool
    can_sink: bool
    forms: list[Offer]  # one for each of its parts, while it is being edited


@dataclass(frozen=True)
class Consultation:
    hearing: Hearing
    scenarios: int
    draft: Draft | None = None
    lasting: list[str] = field(default_factory=list)
    rows: list[StepRow] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)

    @property
    def game(self) -> str:
        return self.hearing.ruling.game or (self.draft.game if self.draft else "")


def consult(text: str, number: int, lang: str, editing: int = 0, by_line: bool = False) -> Consultation:
    """The ruling on one of a text's scenarios, with its boards and forms. Step number `editing` gets its own forms.

    An error names a step or a zone, unless `by_line` says that the reader is looking at the text.
    """
    try:
        count = len(split(text, ""))
        document = _scenario(text, number)
    except InputError:
        hearings = hear_text(text, lang)
        return Consultation(hearings[number % len(hearings)], len(hearings))
    try:
        draft = Draft(document)
        wording = Wording(lang, draft.game)
        hearing = hear(document if by_line else _placed(draft, wording), lang, True, filmed_notes())
        rows = [_row(draft, index, index + 1 == editing, wording) for index in range(len(draft.steps))]
        lasting = [describe_lasting(entry, wording) for entry in draft.lasting()]
        return Consultation(hearing, count, draft, lasting, rows, Scene(draft, len(rows), hearing).offers())
    except _MISSHAPEN:
        return Consultation(hear(_scenario(text, number), lang, True, filmed_notes()), count)


def revise(text: str, number: int, edit: str, answers: Answers, lang: str = "en") -> str:
    """The scenario's text after one click. An edit is a JSON list: what to do, and where."""
    document = _scenario(text, number)
    try:
        draft = Draft(document)
        _apply(draft, json.loads(edit), answers, Wording(lang))
        _forget_expectations(draft)
        return as_yaml(draft.written())
    except InputError:
        raise
    except (*_MISSHAPEN, RecursionError):
        raise InputError(Message("web-bad-edit")) from None


def _apply(draft: Draft, edit: object, answers: Answers, wording: Wording) -> None:
    match edit:
        case ["set", list(path), value]:
            draft.set(path, value)
        case ["turn", list(path), int(by), int(default), int(least)]:
            draft.turn_dial(path, by, default, least)
        case ["blanks", str(seat), str(zone), int(by)]:
            draft.add_blanks(seat, zone, by)
        case ["card", list(path)]:
            typed = (answers.get("card") or answers.get("typed") or [""])[0]
            draft.add_card(path, card_for(draft.ruleset, path[-1], typed).name)
        case ["remove-card", list(path)]:
            draft.remove_card(path)
        case ["forget-history"]:
            draft.forget_history()
        case ["step", str(id)]:
            step_editing.add_step(draft, _scene(draft, len(draft.steps)), id, answers, wording)
        case ["rewrite", int(index), int(part)]:
            step_editing.rewrite_step(draft, _scene(draft, index), index, part, answers)
        case ["remove-part", int(index), int(part)]:
            step_editing.remove_part(draft, index, part)
        case ["remove-step", int(index)]:
            step_editing.remove_step(draft, index)
        case ["move", int(index), 1 | -1 as by]:
            draft.data["when"] = step_editing.reordered(draft.look, draft.steps, index, by) or draft.steps
        case ["answer", int(after), dict(step)]:
            step_editing.insert_answer(draft, after, step)
        case _:
            raise ValueError(edit)


def _forget_expectations(draft: Draft) -> None:
    """They were true of the question as it stood, and so was its name.

    `check` and `refused` also say when a step is taken, so they stay where the answer would change without them.
    """
    draft.data.pop("name", None)
    draft.data.pop("then", None)
    timed: list[Step] = [{"check": {}} if "check" in step else step for step in draft.steps]
    unchecked = [step for step in timed if "check" not in step]
    bare = [{key: value for key, value in step.items() if key != "refused"} for step in unchecked]
    if bare != timed:
        answer = _answer(draft, timed)
        timed = next(steps for steps in (bare, unchecked, timed) if steps is timed or _answer(draft, steps) == answer)
    draft.data["when"] = timed


def _answer(draft: Draft, steps: list[Step]) -> object:
    ruling = _heard(draft, steps).ruling
    return ruling.after, ruling.steps


def _heard(draft: Draft, steps: list[Step], with_board: bool = False) -> Hearing:
    return hear(wrap(draft.written() | {"when": steps, "then": None}), with_board=with_board)


def _scene(draft: Draft, steps: int) -> Scene:
    return Scene(draft, steps, _heard(draft, draft.steps[:steps], with_board=True))


def _row(draft: Draft, index: int, is_open: bool, wording: Wording) -> StepRow:
    step = draft.steps[index]
    parts = step_editing.parts_of(draft.look, step)
    scene = _scene(draft, index) if is_open else None
    up, down = (step_editing.reordered(draft.look, draft.steps, index, by) is not None for by in (-1, 1))
    forms = [scene.offer(part.form, part.answers) for part in parts] if scene else []
    return StepRow(describe_step(step, wording), bool(parts), up, down, forms)


def _placed(draft: Draft, wording: Wording) -> Value:
    """The scenario, in which each step and zone has its name for a place."""
    written = draft.written()

    def at(data: object, id: str, **args: object) -> Value:
        return wrap(data, Place(wording.say(Message(id, **args))))

    def holding(inner: dict[str, Any] | list[Value]) -> Value:
        return Value(inner, Place())

    given = {key: wrap(value) for key, value in written.get("given", {}).items()}
    for seat in [seat for seat in SEAT_NAMES if seat in given]:
        zones = written["given"][seat].items()
        given[seat] = holding({key: at(held, "web-at-zone", seat=seat, zone=wording.fact(key)) for key, held in zones})
    steps = [at(step, "web-at-step", n=number) for number, step in enumerate(draft.steps, 1)]
    return holding(
        {key: wrap(value) for key, value in written.items()} | {"given": holding(given), "when": holding(steps)}
    )


def _scenario(text: str, number: int) -> Value:
    documents = split(text, "")
    return parse(*documents[number % len(documents)])
