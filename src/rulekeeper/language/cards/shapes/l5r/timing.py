"""When an effect applies, said once and where a player would say it."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.events import answering, as_action, awaited_by, banned
from rulekeeper.language.cards.shapes.l5r.selections import all_of, conjuncts, is_single, province, typed
from rulekeeper.language.cards.shapes.registry import Shapes, changed, filled, mentions, part, seen_as, shape

SHAPES = Shapes()

# Conditions that a trigger says in words of its own, such as "during your turn".
_WORKED_IN = (
    *("ResolutionDestroyed", "province_fell", "enemy_fell", "anything_fell", "enemy_suffered", "WonThatDuel"),
    *("ToOrFrom", "in_battle", "in_combat", "your_turn", "During"),
)
# A duration after one of these would seem to belong to it.
_LENGTHY = ("Involving", "Causing", "NotBy", "earlier", "that_action", "Where", "Those", "here", "at-present")


def _sole_ban(lasting: Phrase) -> Phrase | None:
    """The pattern that a lasting effect forbids, if it does nothing else."""
    trait, *more = part(lasting, "traits")
    return None if more or part(lasting, "whilst") or part(lasting, "once") else banned(trait)


@SHAPES.of("On", "Reaction")
def _condition_last(phrase: Phrase) -> Phrase | None:
    """As in "After a battle begins, if you are the Attacker:", where no other condition follows."""
    timed = seen_as(part(phrase, "trigger"), "Timed")
    when = timed and seen_as(part(timed, "pattern"), "When")
    if not timed or not when or "condition" in timed.parts or part(phrase, "trigger").word not in ("After", "Before"):
        return None
    provided = part(when, "provided")
    if provided is None or provided.word in _WORKED_IN or part(when, "kinds") == ("focus_effects",):
        return None
    if mentions(provided, "that_player", "acting_player", "that_amount", "CauseIs"):
        return None
    if phrase.word == "Reaction" and any(step.word == "Provided" for step in part(phrase, "steps")):
        return None
    return changed(
        phrase, trigger=changed(timed, simply=changed(when, provided=None), condition=answering(provided, when))
    )


@SHAPES.of("next-time")
def _in_next_battle(phrase: Phrase) -> Phrase | None:
    """What starts with a battle and ends with it lasts "during the next battle there"."""
    when, (effect, *more) = awaited_by(part(phrase, "trigger"), "before", "engages"), part(phrase, "effects")
    if "battle" in phrase.parts or more or when is None or filled(when) != {"kinds", "at"}:
        return None
    if effect.word != "Lasting" or str(part(effect, "until")) != "end_of_battle":
        return None
    return changed(phrase, battle=province(part(when, "at")), meanwhile=changed(effect, until=None))


@SHAPES.of("Lasting")
def _duration_last(phrase: Phrase) -> Phrase | None:
    """As in "it cannot assign this turn", and "it cannot straighten in your next Straighten Phase"."""
    ban, until = _sole_ban(phrase), part(phrase, "until")
    if ban is None or until is None or not phrase.parts.keys().isdisjoint(("trailing", "phase", "one_action")):
        return None
    provided = part(ban, "provided")
    if provided is None:
        subject = part(ban, "subject")
        filtered = subject is not None and subject.word == "AllOf" and any(map(is_single, conjuncts(subject)))
        short = not filtered and not mentions(ban, *_LENGTHY)
        return changed(phrase, trailing=True) if short and until.word in ("end_of_turn", "end_of_battle") else None
    if until.word != "NextTurn" or part(until, "nth") != 1 or provided.word != "Both":
        return None
    during, *rest = part(provided, "conditions")
    if during.word != "During" or [one.word for one in rest] != ["Same"]:
        return None
    phase, who = part(during, "phase"), part(until, "who")
    if (part(rest[0], "who"), part(rest[0], "other").word) != (who, "active_player"):
        return None
    if (part(until, "point"), phase) not in (("ends", "action"), ("straightens", "straighten")):
        return None
    trait = part(phrase, "traits")[0]
    always = changed(trait.meaning or trait, pattern=changed(ban, provided=None))
    return changed(phrase, phase=phase, whose=who, always=always)


@SHAPES.of("ForPlayers")
def _each_in_turn(phrase: Phrase) -> Phrase | None:
    """As in "they cannot straighten in their controller's next Straighten Phase"."""
    effect = part(phrase, "effect")
    timed = _duration_last(effect) if effect.word == "Lasting" and part(phrase, "who").word == "each_player" else None
    ban = _sole_ban(effect) if timed and timed.parts.get("phase") == "straighten" else None
    if ban is None or filled(ban) != {"kinds", "subject", "provided"} or part(ban, "kinds") != ("straightens",):
        return None
    parts = conjuncts(part(ban, "subject"))
    rest = [one for one in parts if one.script != "ControlledBy(the_player)"]
    if len(rest) == len(parts) or str(part(part(effect, "until"), "who")) != "the_player":
        return None
    cards = all_of(*rest)
    return shape("SkipStraightening", "effect", cards=cards, who=shape("ControllerOf", "players", cards=cards))


@SHAPES.of("If")
def _two_spans(phrase: Phrase) -> Phrase | None:
    """A "then" keeps the condition's "this turn" from the effect's."""
    then = part(phrase, "then")
    if "spans" in phrase.parts or then.word not in ("Lasting", "Next", "NegateNext"):
        return None
    return changed(phrase, spans=True) if mentions(part(phrase, "condition"), "Past", "Those") else None


@SHAPES.of("If")
def _now_or_later(phrase: Phrase) -> Phrase | None:
    """Branches that do the same, one of them after a wait."""
    then, otherwise = part(phrase, "then"), part(phrase, "otherwise")
    if "wait" in phrase.parts or then.word != "Next" or part(then, "effects") != (otherwise,):
        return None
    return changed(phrase, wait=part(then, "trigger"), until=part(then, "until"))


@SHAPES.of("On")
def _negates_actions(phrase: Phrase) -> Phrase | None:
    when, (effect, *more) = awaited_by(part(phrase, "trigger"), "before", "resolves"), part(phrase, "effects")
    if "negated" in phrase.parts or more or when is None or filled(when) != {"kinds", "by"}:
        return None
    plain = effect.word == "NegateAction" and not part(effect, "firmly") and not part(phrase, "once_per")
    return changed(phrase, negated=as_action(part(when, "by"))) if plain else None


@SHAPES.pair
def _bound_action(first: Phrase, second: Phrase) -> Phrase | None:
    """Traits that last only for the additional action that follows them are terms of that action."""
    if first.word != "Lasting" or second.word != "AdditionalAction" or len(part(first, "traits")) != 3:
        return None
    aim, ban, after = part(first, "traits")
    spared = seen_as(part(aim, "pattern"), "When") if (aim.word, ban.word) == ("MayNot", "WillNot") else None
    if spared is None or part(spared, "kinds") != ("spared",) or after.word != "On":
        return None
    *effects, last = part(after, "effects")
    if not effects or last != part(second, "otherwise") or last.word != "EndEffects":
        return None
    action, target = changed(second, otherwise=None), province(part(spared, "subject"))
    return shape("bound-action", "effect", action=action, aim=target, effects=tuple(effects))


def _the_rest(effect: Phrase) -> Phrase | None:
    """The pattern of a lasting effect that only negates more moves by that action."""
    traits = part(effect, "traits") if effect.word == "Lasting" else ()
    if not traits or any(one.word != "Negates" or part(one, "effects") for one in traits):
        return None
    first, *others = patterns = [seen_as(part(one, "pattern"), "When") for one in traits]
    if not all(one and (part(one, "kinds"), str(part(one, "by"))) == (("moves",), "that_action") for one in patterns):
        return None
    subject = first and part(first, "subject")
    return first if subject and all(one and part(one, "subject") == subject for one in others) else None


def _negate_rest(pattern: Phrase) -> Phrase:
    return shape("NegateRest", "effect", cards=typed(part(pattern, "subject")), such=True)


@SHAPES.of("Negates")
def _and_the_rest(phrase: Phrase) -> Phrase | None:
    effects, when = part(phrase, "effects"), seen_as(part(phrase, "pattern"), "When")
    rest = _the_rest(effects[0]) if len(effects) == 1 else None
    if rest is None or when is None or changed(rest, by=None) != changed(when, by=None):
        return None
    return changed(phrase, effects=(_negate_rest(rest),))


@SHAPES.pair
def _now_and_the_rest(first: Phrase, second: Phrase) -> Phrase | None:
    what = first.parts.get("what") if first.word == "Negate" else None
    rest = _the_rest(second) if isinstance(what, Phrase) and part(what, "kind") == "moves" else None
    return rest and shape("Do", "effect", effects=(first, _negate_rest(rest)), tidy=True)


@SHAPES.of("MayNot")
def _only_once(phrase: Phrase) -> Phrase | None:
    """What a player cannot do if they have done it this phase, they can do once."""
    when = seen_as(part(phrase, "pattern"), "When")
    provided = when and part(when, "provided")
    if "phase" in phrase.parts or not when or not provided or provided.word != "Both":
        return None
    during, *rest = part(provided, "conditions")
    again = f"Happened(When({part(when, 'kinds')[0]}, player=that_player), phase)"
    if during.word != "During" or [one.script for one in rest] != [again] or filled(when) != {"kinds", "provided"}:
        return None
    return changed(phrase, phase=part(during, "phase"), ever=changed(when, provided=None))


@SHAPES.of("Lasting")
def _until_it_resolves(phrase: Phrase) -> Phrase | None:
    pending = str(part(phrase, "whilst")) == "not Happened(When(resolves, by=that_action))"
    return changed(phrase, pending=True) if pending and "pending" not in phrase.parts else None
