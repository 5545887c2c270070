"""Adds, rewrites, moves and removes the steps of a draft."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.language.wording import Wording
from rulekeeper.web.game_display import Kind, Look, StepForm
from rulekeeper.web.questions.drafts import Draft
from rulekeeper.web.questions.offers import Scene
from rulekeeper.web.questions.steps import COMMON_FIELDS, Answers, Step, form_named, listed, read_fields, read_step


@dataclass(frozen=True)
class Part:
    """As much of a step as one form holds: one operation of an effect, the units at one province, one blocker."""

    form: StepForm
    written: dict[str, Any]  # the step itself, or its operation
    answers: Answers


def parts_of(look: Look, step: Step) -> list[Part]:
    is_effect = "effect" in step
    shared = _answers(COMMON_FIELDS | (look.cause if is_effect else {}), step, {})
    parts = []
    for written in listed(step["effect"]) if is_effect else [step]:
        forms = [form for form in look.steps if form.effect == is_effect]
        form = next((form for key in written for form in forms if _verb(form) == key), None)
        for keys in _keys(form, written) if form else []:
            assert form is not None
            answers = _answers(form.fields, written, keys)
            fields = {name: _widened(kind, answers.get(name, [])) for name, kind in form.fields.items()}
            parts.append(Part(replace(form, fields=fields), written, shared | answers))
    return parts


def add_step(draft: Draft, scene: Scene, id: str, answers: Answers, wording: Wording) -> None:
    form, steps = form_named(draft.look, id), draft.steps
    labels = {name: [draft.unused_label(wording.word(id), 1)] for name, kind in form.fields.items() if kind == "label"}
    step = read_step(draft.look, id, _checked(scene, form, answers) | labels)
    last = steps[-1] if steps else {}
    same_player = last.get("by", scene.active) == step.get("by", scene.active)
    if next(iter(step)) in last and (answers.get("join") or (form.joins and same_player)):
        _merge(last, step)
    else:
        steps.append(step)


def rewrite_step(draft: Draft, scene: Scene, index: int, number: int, answers: Answers) -> None:
    """Only what was changed in the form is written, so whatever else the step says stays."""
    step = draft.steps[index]
    part = parts_of(draft.look, step)[number]
    fixed = {name: part.answers.get(name, []) for name, kind in part.form.fields.items() if kind == "label"}
    answers = answers | fixed
    if part.form.actor and answers.get(part.form.actor) == part.answers.get(part.form.actor):
        answers["by"] = part.answers.get("by", [])
    else:
        answers = _checked(scene, part.form, answers)
    before = repr(step)
    fields = {name: kind for name, kind in part.form.fields.items() if name not in fixed}
    _rewrite(part.written, read_fields(fields, part.answers), read_fields(fields, answers))
    shared = COMMON_FIELDS | (draft.look.cause if part.form.effect else {})
    _rewrite(step, read_fields(shared, part.answers), read_fields(shared, answers))
    if repr(step) != before:
        step.pop("refused", None)


def remove_part(draft: Draft, index: int, number: int) -> None:
    step, labels = draft.steps[index], draft.labels()
    parts = parts_of(draft.look, step)
    part = parts[number]
    if sum(other.written is part.written for other in parts) == 1:
        step["effect"] = [operation for operation in listed(step["effect"]) if operation is not part.written]
    else:
        name, key = next((name, part.answers[name][0]) for name in part.form.fields if name.startswith("$"))
        del part.written[_holder(part.form, name)][key]
    draft.insist_unnamed(labels - draft.labels())


def remove_step(draft: Draft, index: int) -> None:
    """The answers to its own choices go with it."""
    steps, labels = draft.steps, draft.labels()
    end = index + 1
    while "choose" not in steps[index] and end < len(steps) and "choose" in steps[end]:
        end += 1
    steps[index:end] = [{}] * (end - index)  # the others keep their numbers, for the complaint
    draft.insist_unnamed(labels - draft.labels())
    del steps[index:end]


def insert_answer(draft: Draft, after: int, step: Step) -> None:
    """Put an answer after step number `after`, and after the answers that it has already."""
    while after < len(draft.steps) and "choose" in draft.steps[after]:
        after += 1
    draft.steps.insert(after, step)


def reordered(look: Look, steps: list[Step], index: int, by: int) -> list[Step] | None:
    """The steps with one moved a place up or down, if it can be. A step takes along those that answer it."""
    if _follows(look, steps[index]):
        if not 1 <= index + by < len(steps) or index == 0:
            return None
        groups = [[step] for step in steps]
    else:
        groups = []
        for step in steps:
            if _follows(look, step) and groups:
                groups[-1].append(step)
            else:
                groups.append([step])
    at = next(at for at, group in enumerate(groups) if group[0] is steps[index])
    if not 0 <= at + by < len(groups):
        return None
    groups[at], groups[at + by] = groups[at + by], groups[at]
    return [step for group in groups for step in group]


def _follows(look: Look, step: Step) -> bool:
    return "choose" in step or bool(step.get("respond")) or any(f.follows and _verb(f) in step for f in look.steps)


def _checked(scene: Scene, form: StepForm, answers: Answers) -> Answers:
    """The answers, with the player who follows from them."""
    pair = [answers.get(name) for name, kind in form.fields.items() if kind == "card" and "+" in name]
    if len(pair) == 2 and pair[0] == pair[1]:
        raise InputError(Message("web-two-different-cards"))
    actor = scene.actor(form, answers)
    return answers | {"by": [actor] if actor else []}


def _verb(form: StepForm) -> str:
    return next(name for name in form.fields if not name.startswith("$")).split("+")[0].split(".")[0]


def _holder(form: StepForm, key: str) -> str:
    return next(name for name in form.fields if name.endswith(f".{key}")).split(".")[0]


def _keys(form: StepForm, written: Mapping[str, Any]) -> list[dict[str, str]]:
    """Each value that the form's `$` field has in what is written."""
    for name in form.fields:
        if name.startswith("$"):
            return [{name: key} for key in written.get(_holder(form, name)) or ()]
    return [{}]


def _answers(fields: Mapping[str, Kind], written: Mapping[str, Any], keys: Mapping[str, str]) -> Answers:
    answers = {name: [key] for name, key in keys.items()}
    for name in [name for name in fields if name not in keys]:
        path, appends, _ = name.partition("+")
        value: Any = written
        for key in path.split("."):
            value = value.get(keys.get(key, key)) if isinstance(value, Mapping) else None
        values = [item for item in listed(value) if item is not False]
        if appends:
            values = values[[other for other in fields if other.startswith(f"{path}+")].index(name) :][:1]
        if values := [item for inner in values for item in listed(inner)]:
            answers[name] = ["on" if item is True else str(item) for item in values]
    return answers


def _widened(kind: Kind, answers: list[str]) -> Kind:
    """A step that was typed may say more than its form usually does."""
    if isinstance(kind, list):
        return list(dict.fromkeys([*kind, *answers] if answers else ["", *kind]))
    bare, optional = kind.removesuffix("?"), "?" * (kind.endswith("?") or not answers)
    if bare in ("card", "target") and len(answers) > 1:
        return f"{bare}s{optional}"
    if bare == "number" and not all(answer.lstrip("-").isdigit() for answer in answers):
        return f"text{optional}"
    return kind if bare in ("flag", "true", "label") else bare + optional


def _rewrite(written: dict[str, Any], old: Step, new: Step) -> None:
    for key in old | new:
        if old.get(key) == new.get(key):
            continue
        if isinstance(old.get(key) or new.get(key), dict):
            inner = written.setdefault(key, {})
            moved = {name: value for name, value in new.get(key, {}).items() if name not in old.get(key, {})}
            _rewrite(inner, old.get(key, {}), {k: v for k, v in new.get(key, {}).items() if k not in moved})
            _merge(inner, moved)
        elif key in new:
            written[key] = new[key]
        else:
            del written[key]


def _merge(into: dict[Any, Any], more: dict[Any, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            _merge(into[key], value)
        elif isinstance(value, list) and key in into:
            held = listed(into[key])
            into[key] = held + [item for item in value if isinstance(item, dict) or item not in held]
        else:
            into[key] = value
