"""Effects that read better together than apart."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.changes import gifts_of
from rulekeeper.language.cards.shapes.l5r.history import each_of
from rulekeeper.language.cards.shapes.l5r.selections import (
    SELF,
    SEVERAL,
    YOU,
    all_of,
    conjuncts,
    controller,
    is_single,
    province,
    same_player,
)
from rulekeeper.language.cards.shapes.registry import (
    Shapes,
    changed,
    mentions,
    part,
    rewritten,
    seen_as,
    shape,
    swapped,
)

SHAPES = Shapes()

PLAIN_VERBS = ("Bow", "Straighten", "Dishonor", "Destroy")


def plain_verb(phrase: Phrase) -> bool:
    return phrase.word in PLAIN_VERBS and not any(value for field, value in phrase.parts.items() if field != "cards")


def _both_verbs(first: Phrase, second: Phrase, joint: str) -> Phrase | None:
    if plain_verb(first) and plain_verb(second) and first.parts["cards"] == second.parts["cards"]:
        cards = part(first, "cards")
        if is_single(cards):
            return shape("both-verbs", "effect", first=first.word, second=second.word, joint=joint, cards=cards)
    return None


@SHAPES.pair
def _one_after_another(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "Bow and dishonor it"; "bow this card and the target"."""
    if first.word == second.word and plain_verb(first) and plain_verb(second):
        cards = (part(first, "cards"), part(second, "cards"))
        return changed(first, cards=shape("AnyOf", "cards", parts=cards)) if all(map(is_single, cards)) else None
    return _both_verbs(first, second, "and")


def _one_receiver(cards: object) -> bool:
    return is_single(cards) or not seen_as(cards, "province", "personality", "AllOf", *SEVERAL)


@SHAPES.of("Either")
def _either(phrase: Phrase) -> Phrase | None:
    """As in "Bow or straighten it"; "that player gains or loses 2 Honor"."""
    effects = part(phrase, "effects")
    gifts = [gifts_of(effect) for effect in effects]
    shared = {(effect.parts.get("cards"), effect.parts.get("until")) for effect in effects}
    # With "each", the choice would seem to be made card by card.
    if all(len(gift) == 1 for gift in gifts) and len(shared) == 1 and _one_receiver(effects[0].parts.get("cards")):
        cards, until = shared.pop()
        either = shape("either-gift", "gift", gifts=tuple(gift[0] for gift in gifts))
        return shape("gives", "effect", cards=province(cards), until=until, gifts=(either,))
    if len(effects) != 2:
        return None
    first, second = reversed(effects) if effects[0].word == "LoseHonor" else effects
    if (first.word, second.word) == ("GainHonor", "LoseHonor") and all(
        part(first, field) == part(second, field) for field in ("amount", "who")
    ):
        return (
            changed(first, "gain-or-lose")
            if part(first, "rehonors_instead") and not part(second, "irreducible")
            else None
        )
    return _both_verbs(first, second, "or")


@SHAPES.of("GainHonor", "LoseHonor", "Pay")
def _so_much_each(phrase: Phrase) -> Phrase | None:
    amount = part(phrase, "amount")
    if found := each_of(amount):
        return _for_each(changed(phrase, amount=found[0]), found[1])
    return _depending(phrase, "amount")


@SHAPES.of("Draw", "GiveToken", "Create")
def _so_many_each(phrase: Phrase) -> Phrase | None:
    if found := each_of(part(phrase, "count")):
        return _for_each(changed(phrase, count=found[0]), found[1])
    return _depending(phrase, "count")


def _for_each(effect: Phrase, cards: Phrase) -> Phrase:
    return shape("for-each-of", "effect", effect=effect, cards=cards, several=seen_as(cards, *SEVERAL) is not None)


def _depending(phrase: Phrase, field: str) -> Phrase | None:
    """As in "Gain 1 Honor (2 if it is bowed)"."""
    choice = seen_as(part(phrase, field), "Depending")
    if choice is None:
        return None
    condition, then, otherwise = (part(choice, name) for name in ("condition", "then", "otherwise"))
    if otherwise == 0:
        return shape("If", "effect", condition=condition, then=changed(phrase, **{field: then}), otherwise=None)
    return shape("or-if", "effect", usual=changed(phrase, **{field: otherwise}), stronger=then, condition=condition)


@SHAPES.of("Ranged")
def _ranged(phrase: Phrase) -> Phrase | None:
    if "stronger" in phrase.parts:
        return None
    aimed = {"it": shape("ranged-aim", "cards")}
    numbers = {field: part(phrase, field) for field in ("strength", "against", "provided")}
    if not mentions(tuple(numbers.values()), "Where"):
        numbers = {field: swapped(value, aimed) for field, value in numbers.items()}
    choice = seen_as(numbers["strength"], "Depending")
    if choice and isinstance(part(choice, "then"), int):
        numbers |= {"strength": part(choice, "otherwise")}
        test = seen_as(part(choice, "condition"), "Is")
        versus = part(test, "filter") if test and part(test, "cards") == aimed["it"] else None
        return changed(
            phrase, stronger=part(choice, "then"), condition=part(choice, "condition"), versus=versus, **numbers
        )
    return changed(phrase, stronger=None, condition=None, **numbers)


@SHAPES.of("Send")
def _from_hand(phrase: Phrase) -> Phrase | None:
    """As in "Your opponent discards a Strategy": a discard is from the hand unless it says otherwise (GEN-6)."""
    some = seen_as(part(phrase, "cards"), "Some")
    if part(phrase, "to") != "discard" or some is None:
        return None
    parts = [one for one in conjuncts(part(some, "among")) if one.script != "~self"]
    hand = next((one for one in parts if (zone := seen_as(one, "In")) and part(zone, "zone") == "hand"), None)
    zone = seen_as(hand, "In")
    if zone is None or not (part(some, "random") or same_player(part(zone, "who"), part(some, "chooser"))):
        return None
    cards = changed(some, among=all_of(*[one for one in parts if one is not hand]), chooser=YOU)
    return shape("discards", "effect", who=part(zone, "who"), cards=cards)


@SHAPES.of("Send", "Show", "Look")
def _whole_hand(phrase: Phrase) -> Phrase | None:
    """As in "look at their hand"."""
    zone = seen_as(part(phrase, "cards"), "In")
    return (
        changed(phrase, cards=changed(zone, "whole-zone")) if zone and part(zone, "zone") in ("hand", "pool") else None
    )


@SHAPES.of("Let")
def _let(phrase: Phrase) -> Phrase | None:
    some = seen_as(part(phrase, "cards"), "Some")
    return some and shape(
        "picks", "effect", who=part(some, "chooser"), cards=changed(some, ref=part(phrase, "ref"), chooser=YOU)
    )


@SHAPES.of("IfDone")
def _if_done(phrase: Phrase) -> Phrase | None:
    """What may be left undone is followed by "if you do"."""
    first = part(phrase, "first")
    some = seen_as(first.parts.get("cards"), "Some")
    if part(phrase, "then").word == "Nothing" and part(phrase, "otherwise"):
        return changed(phrase, "if-it-fails", optional=first.word == "May" or (some and part(some, "least") == 0))
    chosen = first.word in ("May", "Search", "Choose", "Target", "Pay") or (some and part(some, "least") == 0)
    yours = all(
        str(one.parts.get(field, "you")) == "you" for one in (first, some) if one for field in ("who", "chooser")
    )
    return changed(phrase, "if-you-do") if chosen and yours else None


@SHAPES.of("Search")
def _search(phrase: Phrase) -> Phrase | None:
    if "piles" in phrase.parts:
        return None
    whose = part(phrase, "whose") or part(phrase, "who")
    return changed(phrase, piles=tuple(shape("pile", "noun", zone=zone, who=whose) for zone in part(phrase, "zones")))


@SHAPES.of("ForPlayers")
def _each_player(phrase: Phrase) -> Phrase | None:
    """One opponent needs no "for each"."""
    who = part(phrase, "who")
    if mentions(who, "each_player", "PlayersWho", "allies") or mentions(
        part(phrase, "effect"), "ForPlayers", "PlayersWho"
    ):
        return None
    effect: Phrase = swapped(part(phrase, "effect"), {"the_player": who})
    return effect


@SHAPES.of("Each")
def _each_card(phrase: Phrase) -> Phrase | None:
    cards, effect = part(phrase, "cards"), part(phrase, "effect")
    if is_single(cards) and not mentions(effect, "Where", "Each", "Compared"):
        named: Phrase = swapped(effect, {"it": cards})
        return named
    if cards.parts.get("both"):
        return changed(phrase, cards=all_of(shape("card", "cards"), shape("targets", "cards")))
    if cards.word == "AnyOf" and all(map(is_single, part(cards, "parts"))):
        return None if "listed" in phrase.parts else changed(phrase, listed=True)
    several = seen_as(cards, *SEVERAL)
    return several and changed(phrase, cards=all_of(shape("card", "cards"), cards))


def paying(value: object) -> object:
    """In text about a payment."""
    sources, bought = shape("further-cards", "cards", kind="payment"), shape("that-other", "cards", kind="production")
    return swapped(value, {"those_cards": sources, "that_card": bought})


@SHAPES.of("Produce", "GoldReaction")
def _produce(phrase: Phrase) -> Phrase | None:
    if "self" in phrase.parts:
        return None
    about = {field: paying(part(phrase, field)) for field in ("amount", "provided", "choosing", "cost")}
    return changed(phrase, self=SELF, **about)


@SHAPES.of("TheyPick")
def _you_pick(phrase: Phrase) -> Phrase | None:
    return changed(phrase, "Either") if part(phrase, "who") == YOU else None


@SHAPES.pair
def _more_gold(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "produce 2 Gold (3 if you are a Crab Clan player)"."""
    if first.word != "Produce" or second.word != "Produce" or part(first, "provided") or not part(second, "provided"):
        return None
    amounts = [
        part(way, "amount")
        for way in (first, second)
        if not any(part(way, field) for field in ("then", "optional", "cost", "choosing"))
    ]
    if len(amounts) < 2 or not all(isinstance(n, int) for n in amounts) or amounts[0] >= amounts[1]:
        return None
    return shape("or-if", "trait", usual=first, stronger=amounts[1], condition=paying(part(second, "provided")))


def _destinations(effect: Phrase, cards: object) -> tuple[Phrase, ...] | None:
    """Where an effect lets you move these cards, if that is all that it does."""
    moves = part(effect, "effects") if effect.word == "Either" else (effect,)
    if all(move.word == "Move" and part(move, "cards") == cards for move in moves):
        return tuple(shape("destination", "noun", to=part(move, "to")) for move in moves)
    return None


@SHAPES.of("Either")
def _here_or_there(phrase: Phrase) -> Phrase | None:
    cards = part(phrase, "effects")[0].parts.get("cards")
    places = _destinations(phrase, cards)
    return shape("move-to-any", "effect", cards=cards, places=places) if places else None


@SHAPES.of("If")
def _in_or_out(phrase: Phrase) -> Phrase | None:
    """Into the battle, or if it is there already, somewhere else."""
    test, otherwise = seen_as(part(phrase, "condition"), "Is"), part(phrase, "otherwise")
    if test is None or otherwise is None or part(test, "filter").word not in ("here", "at_home"):
        return None
    cards = part(test, "cards")
    if part(test, "filter").word == "at_home":
        ways = [
            str(part(one, "to"))
            for branch in (part(phrase, "then"), otherwise)
            for one in _destinations(branch, cards) or ()
        ]
        anywhere = (
            len(ways) == 3
            and ways[:2] == ["Some(battlefield)", "home"]
            and ways[2].startswith("Some(battlefield & ~PlaceOf(")
        )
        return shape("move-elsewhere", "effect", cards=cards) if anywhere else None
    away = swapped(part(phrase, "then"), {"~current_battlefield": shape("other", "cards")})
    places, back = _destinations(away, cards), _destinations(otherwise, cards)
    if not places or not back or [part(place, "to").word for place in back] != ["current_battlefield"]:
        return None
    return shape("move-in-or-out", "effect", cards=cards, places=places)


@SHAPES.of("Extreme")
def _bounded(phrase: Phrase) -> Phrase | None:
    """As in "its Chi (at most 5)". No amount of anything goes below 0, so that bound needs no words."""
    limits = [n for n in part(phrase, "amounts") if isinstance(n, int)]
    others = [n for n in part(phrase, "amounts") if not isinstance(n, int)]
    if len(limits) != 1 or len(others) != 1:
        return None
    amount: Phrase = others[0]
    if (part(phrase, "end"), limits[0]) == ("greatest", 0) and amount.word == "Calculate":
        return amount
    return changed(phrase, "bounded", amount=amount, limit=limits[0])


@SHAPES.of("Instead")
def _optional(phrase: Phrase) -> Phrase | None:
    effects = part(phrase, "effects")
    if not part(phrase, "optional") or len(effects) != 1:
        return None
    if effects[0].word == "Nothing" and not part(phrase, "once_per"):
        return changed(phrase, "may-negate", what=shape("occurring", "noun", kind=None))
    return changed(phrase, optional=False, effects=(shape("May", "effect", effect=effects[0]),))


@SHAPES.of("ForPlayers")
def _everyone(phrase: Phrase) -> Phrase | None:
    """As in "each player draws a card"."""
    effect = part(phrase, "effect")
    field = next((field for field in ("who", "chooser") if str(effect.parts.get(field)) == "the_player"), "")
    if part(phrase, "who").word != "each_player" or not field or effect.word in ("Send", "Some"):
        return None
    return changed(effect, **{field: shape("every-player", "players", stands_for="the_player")})


@SHAPES.of("ForPlayers")
def _as_each_player(phrase: Phrase) -> Phrase | None:
    """Steps that say nothing of you can be told as each player's own."""
    effect = part(phrase, "effect")
    if "theirs" in phrase.parts or part(phrase, "who").word != "each_player" or effect.word != "Do":
        return None
    if mentions(effect, "you", "your", "Other", "Lasting", "Next"):
        return None
    return changed(phrase, everyone=shape("every-player", "players"), theirs=swapped(effect, {"the_player": YOU}))


@SHAPES.of("TheyMay", "TheyPick")
def _theirs_to_choose(phrase: Phrase) -> Phrase | None:
    """Whoever takes the choice makes those within it, and this card's controller is you."""

    def replace(one: Phrase) -> Phrase | None:
        if (
            one.word == "Some"
            and part(one, "chooser") != YOU
            and same_player(part(one, "chooser"), part(phrase, "who"))
        ):
            return changed(one, chooser=YOU) if not mentions(one, "In") else None
        return YOU if one.script == "ControllerOf(self)" else None

    field = "effect" if phrase.word == "TheyMay" else "effects"
    plain = rewritten(part(phrase, field), replace)
    return None if plain == part(phrase, field) else changed(phrase, **{field: plain})


@SHAPES.of("Bring")
def _ignoring(phrase: Phrase) -> Phrase | None:
    if "ignored" in phrase.parts:
        return None
    flags = ("waiving" if part(phrase, "waiving") else "free", "any_honor", "unrestricted")
    return changed(phrase, ignored=tuple(flag for flag in flags if part(phrase, flag)))


@SHAPES.pair
def _player_of_choice(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "a player of your choice gains or loses 2 Honor"."""
    if first.word != "ChoosePlayer" or part(first, "targeted") or part(first, "among").word != "each_player":
        return None
    effect = _either(second) if second.word == "Either" else second
    if effect is None or effect.word not in ("gain-or-lose", "GainHonor", "LoseHonor"):
        return None
    chosen = shape("player-of-choice", "players", stands_for="chosen_player")
    return changed(effect, who=chosen) if part(effect, "who").word == "chosen_player" else None


@SHAPES.of("Send")
def _to_your_hand(phrase: Phrase) -> Phrase | None:
    """What is in your piles is your own."""
    some = seen_as(part(phrase, "cards"), "Some")
    if some is None or part(phrase, "to") != "hand" or part(phrase, "who"):
        return None
    zones = [zone for one in conjuncts(part(some, "among")) if (zone := seen_as(one, "In"))]
    yours = any(part(zone, "who") == YOU and part(zone, "zone") in ("discard", "fate") for zone in zones)
    return changed(phrase, who=YOU) if yours else None


@SHAPES.of("MoveInOrOut", "MoveInOrOn")
def _to_any_other(phrase: Phrase) -> Phrase | None:
    anywhere = part(phrase, "to").script in ("battlefield", "battlefield & ~current_battlefield")
    return changed(phrase, anywhere=True) if anywhere and "anywhere" not in phrase.parts else None


@SHAPES.of("Challenge")
def _to_the_loser(phrase: Phrase) -> Phrase | None:
    """What befalls the winner or the loser is plainly after the duel."""
    plainly = not part(phrase, "refused") and mentions(part(phrase, "consequences")[:1], "winner", "loser")
    return changed(phrase, plainly=True) if plainly and "plainly" not in phrase.parts else None


@SHAPES.of("Bow", "Straighten", "Destroy", "Modify", "Send")
def _all_of_yours(phrase: Phrase) -> Phrase | None:
    """As in "give your provinces +1 strength", where nothing is worked out for each."""
    cards = part(phrase, "cards")
    if (
        "all" in phrase.parts
        or controller(conjuncts(cards))[0] != YOU
        or any(map(is_single, (cards, *conjuncts(cards))))
    ):
        return None
    fixed = isinstance(phrase.parts.get("amount", 0), int) and not phrase.parts.get("or_discard")
    return changed(phrase, all=True) if fixed and not mentions(cards, "it", "AnyOf") else None
