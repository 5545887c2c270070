"""What another player chooses, and which players are meant."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.common import inclusive
from rulekeeper.language.cards.shapes.l5r.selections import IT, YOU, all_of, conjuncts, controller, same_player
from rulekeeper.language.cards.shapes.l5r.steps import tidied
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape, swapped

SHAPES = Shapes()


@SHAPES.of("picked")
def _of_their_own(phrase: Phrase) -> Phrase | None:
    """In "your opponent targets an enemy Personality", the enemy would seem to be theirs."""
    chooser, parts = phrase.parts.get("chooser"), conjuncts(part(phrase, "among"))
    rival = seen_as(chooser, "Other")
    if rival is None or part(rival, "than") != YOU or not any(one.word == "enemy" for one in parts):
        return None
    rest = [one for one in parts if one.word != "enemy"]
    if not mentions(tuple(rest), "personality", "follower", "item", "spell", "attachment"):
        rest.append(shape("in_unit", "cards"))
    return changed(phrase, among=all_of(shape("ControlledBy", "cards", who=chooser), *rest))


@SHAPES.of("Some")
def _their_choice(phrase: Phrase) -> Phrase | None:
    owner = controller(conjuncts(part(phrase, "among")))[0]
    if "theirs" in phrase.parts or owner is None or owner == YOU or not same_player(owner, part(phrase, "chooser")):
        return None
    return changed(phrase, theirs=True)


@SHAPES.of("TheyMay")
def _one_choice(phrase: Phrase) -> Phrase | None:
    """Only the part that can be declined follows "may"."""
    effect = part(phrase, "effect")
    if effect.word == "TheyPick" and _is_same(part(effect, "who"), part(phrase, "who")) and not part(effect, "in_full"):
        return changed(phrase, effect=changed(effect, "Either"))
    if part(phrase, "then"):
        return None
    if opening := _opening(effect):
        return changed(phrase, effect=opening[0], then=opening[1])
    if effect.word != "IfDone" or part(effect, "otherwise"):
        return None
    if part(phrase, "otherwise"):
        return changed(
            phrase, effect=part(effect, "first"), then=swapped(part(effect, "then"), {"ControllerOf(self)": YOU})
        )
    return changed(effect, first=changed(phrase, effect=part(effect, "first")))


@SHAPES.of("May")
def _may_begin(phrase: Phrase) -> Phrase | None:
    opening = _opening(part(phrase, "effect"))
    if opening is None:
        return None
    return shape("if-you-do", "effect", first=changed(phrase, effect=opening[0]), then=opening[1], otherwise=None)


def _opening(effect: Phrase) -> tuple[Phrase, Phrase] | None:
    """A step that "may" can govern, and a second one that it cannot."""
    steps: tuple[Phrase, ...] = tidied(part(effect, "effects")) if effect.word == "Do" else ()
    if len(steps) == 2 and steps[0].word == "Choose" and steps[1].word == "Either":
        return steps[0], steps[1]
    if len(steps) != 2 or not seen_as(steps[0], "Target", "Show", "Modify"):
        return None
    return (steps[0], steps[1]) if steps[1].word in ("Lasting", "Next", "If") else None


def _is_same(one: Phrase, other: Phrase) -> bool:
    return one.script in (other.script, other.parts.get("stands_for"))


@SHAPES.of("PlayersWho")
def _players_with(phrase: Phrase) -> Phrase | None:
    """As in "a Crane Clan player", and "each player with 2 or more provinces"."""
    condition = part(phrase, "condition")
    if not phrase.parts.keys().isdisjoint(("clans", "relation")):
        return None
    if condition.word == "PlaysClan" and part(condition, "who").word == "the_player":
        return changed(phrase, clans=part(condition, "clans")) if part(phrase, "among").word == "each_player" else None
    compare = seen_as(condition, "Compare")
    if compare is None or not isinstance(part(compare, "right"), int):
        return None
    relation, n = inclusive(part(compare, "relation"), part(compare, "right"))
    figure, count = seen_as(part(compare, "left"), "PlayerStat"), seen_as(part(compare, "left"), "Count")
    if figure and part(figure, "who").word == "the_player":
        return changed(phrase, stat=part(figure, "figure"), relation=relation, amount=n)
    owner, rest = controller(conjuncts(part(count, "cards"))) if count else (None, [])
    if owner is None or owner.word != "the_player" or relation != "at_least" or mentions(tuple(rest), "the_player"):
        return None
    return changed(phrase, cards=all_of(*rest), relation=relation, n=n)


@SHAPES.of("ForPlayers")
def _each_player_with(phrase: Phrase) -> Phrase | None:
    """As in "each player with 2 or more Rings may draw a card"."""
    who, effect = part(phrase, "who"), part(phrase, "effect")
    players = _players_with(who) if who.word == "PlayersWho" else None
    if players is None or effect.word != "TheyMay" or part(effect, "who").word != "the_player":
        return None
    return changed(effect, who=changed(players, stands_for="the_player"))


@SHAPES.of("ControlledBy")
def _controller_who(phrase: Phrase) -> Phrase | None:
    """As in "a card (if its controller lost Honor this turn)"."""
    who = part(phrase, "who")
    if who.word != "PlayersWho" or part(who, "among").word != "each_player" or _players_with(who):
        return None
    condition = part(who, "condition")
    if mentions(condition, "it"):
        return None
    owner = shape("ControllerOf", "players", cards=IT)
    return shape("Where", "cards", condition=swapped(condition, {"the_player": owner}))
