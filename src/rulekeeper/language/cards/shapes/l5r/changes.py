"""Bonuses, tokens, keywords and created cards, with their figures written as on the cards: +2F/+1C."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.cards import qualified
from rulekeeper.language.cards.shapes.l5r.history import each_of
from rulekeeper.language.cards.shapes.l5r.selections import (
    IT,
    SEVERAL,
    about,
    all_of,
    conjuncts,
    is_brief,
    is_single,
    opposed,
)
from rulekeeper.language.cards.shapes.l5r.traits import for_the_engine
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape

SHAPES = Shapes()

_LETTERED = ("force", "chi", "personal_honor")
_STATES = ("attacking", "defending", "opposed", "bowed", "unbowed", "honorable", "dishonorable")
_FIGURED = {"personality": _LETTERED, "follower": ("force",), "item": ("force", "chi")}


def figure(n: str, stat: str) -> Phrase:
    return shape("figure", "figure", n=n, stat=stat)


def _signed(amount: object, how: str) -> str:
    if isinstance(amount, int):
        return f"{-amount if how == 'subtract' else amount:+}"
    return ("-" if how == "subtract" else "+") + str(amount).upper() if seen_as(amount, "x", "y", "z") else ""


@SHAPES.of("Modify", "Has")
def _change(phrase: Phrase) -> Phrase | None:
    if "figures" in phrase.parts:
        return None
    if phrase.parts.get("is_base"):
        return changed(phrase, stat=qualified(part(phrase, "stat"), "base"), is_base=False)
    cards, stat, amount, how = (part(phrase, field) for field in ("cards", "stat", "amount", "how"))
    if is_single(cards):
        amount = about(amount, cards)
        phrase = changed(phrase, amount=amount, provided=about(phrase.parts.get("provided"), cards))
    elif phrase.word == "Modify" and seen_as(cards, "AnyOf", *SEVERAL) and about(amount, cards) != amount:
        return shape("Each", "effect", cards=cards, effect=changed(phrase, cards=shape("it", "cards")))
    if how not in ("add", "subtract"):
        return changed(phrase, figures=(), each=None)
    choice = seen_as(amount, "Depending")
    if choice and isinstance(part(choice, "then"), int) and isinstance(part(choice, "otherwise"), int):
        stronger = figure(_signed(part(choice, "then"), how), stat)
        usual = changed(phrase, amount=part(choice, "otherwise"))
        return shape("or-if", phrase.kind, usual=usual, stronger=stronger, condition=part(choice, "condition"))
    n, each = each_of(amount) or (amount, None)
    figures = (figure(_signed(n, how), stat),) if _signed(n, how) else ()
    return changed(phrase, figures=figures, each=each)


@SHAPES.of("HasKeyword")
def _keyword_while(phrase: Phrase) -> Phrase | None:
    cards, provided = part(phrase, "cards"), part(phrase, "provided")
    return (
        changed(phrase, provided=about(provided, cards))
        if is_single(cards) and about(provided, cards) != provided
        else None
    )


def gifts_of(phrase: Phrase) -> tuple[Phrase, ...]:
    """What a change gives, if that can stand in a list with other things."""
    if phrase.word in ("gives", "has"):
        gifts: tuple[Phrase, ...] = part(phrase, "gifts")
        return gifts
    if phrase.word == "Give":
        return tuple(
            _gift(one)
            for one in part(phrase, "gifts")
            if not (seen_as(one, "Allows") and for_the_engine(one.meaning or one))
        )
    if phrase.word == "HasKeyword" and not part(phrase, "lacks"):
        return (_gift(part(phrase, "keyword")),)
    if (
        phrase.word in ("Modify", "Has")
        and not phrase.parts.get("is_base")
        and part(phrase, "how") == "add"
        and part(phrase, "to") is None
    ):
        signed = _signed(part(phrase, "amount"), "add")
        return (figure(signed, part(phrase, "stat")),) if signed else ()
    return ()


def _gift(gift: object) -> Phrase:
    return shape("keyword", "gift", word=gift) if isinstance(gift, str) else shape("granted", "gift", text=gift)


@SHAPES.of("Give")
def _give(phrase: Phrase) -> Phrase:
    return changed(phrase, "gives", gifts=gifts_of(phrase))


@SHAPES.pair
def _several_gifts(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "Give it +1F/+1C and Cavalry"; "this card has +2F and Naval while attacking"."""
    ones, others = gifts_of(first), gifts_of(second)
    shared = ("cards", "until", "provided", "anywhere")
    if not ones or not others or any(first.parts.get(field) != second.parts.get(field) for field in shared):
        return None
    if mentions(part(first, "cards"), "Some", "Compared"):
        return None  # the second might fall on other cards
    last, new = ones[-1], others[0]
    lettered = [
        one.word == "figures" or (one.word == "figure" and part(one, "stat") in _LETTERED) for one in (last, new)
    ]
    if all(lettered):
        ones, others = ones[:-1], (shape("figures", "gift", figures=(*last.parts.get("figures", (last,)), new)),)  # type: ignore[misc]
    cards = part(first, "cards")
    kept = {field: first.parts.get(field) for field in shared}
    if first.parts.get("long"):
        kept["long"] = True
    if is_single(cards):
        kept["provided"] = about(kept["provided"], cards)
    return shape("gives" if first.kind == "effect" else "has", first.kind, gifts=(*ones, *others), **kept)


@SHAPES.of("Remove")
def _losses(phrase: Phrase) -> Phrase:
    # The words of `loss` are in lower case with an underscore, which no keyword is.
    losses = tuple(one if "_" in one and one.islower() else _gift(one) for one in part(phrase, "losses"))
    return changed(phrase, "loses", losses=losses)


@SHAPES.of("GiveToken")
def _token(phrase: Phrase) -> Phrase | None:
    if "figures" in phrase.parts:
        return None
    stats = {stat: part(phrase, stat) for stat in (*_LETTERED, "gold_cost")} | {
        "province_strength": part(phrase, "strength")
    }
    force = part(phrase, "force")
    x = None if _signed(force, "add") else force
    return changed(
        phrase, x=x, figures=tuple(figure(_signed(n, "add") or "+N", stat) for stat, n in stats.items() if n)
    )


@SHAPES.of("Create")
def _creature(phrase: Phrase) -> Phrase | None:
    if "figures" in phrase.parts:
        return None
    type = part(phrase, "type")
    figures, extras = [], []
    for stat in (*_LETTERED, "gold_cost", "gold"):
        n = part(phrase, stat)
        if isinstance(n, int) and stat in _LETTERED and (n or stat in _FIGURED.get(type, ())):
            figures.append(figure(f"{n:+}" if type == "item" else str(n), stat))
        elif n:
            extras.append(shape("stat-equal", "gift", stat=stat, amount=n))
    if part(phrase, "own_clan"):
        extras.append(shape("own-clan", "gift", who=part(phrase, "who")))
    extras += map(_gift, part(phrase, "text"))
    attaching = {"made": shape("created", "cards"), "single": not seen_as(part(phrase, "onto"), *SEVERAL)}
    return changed(phrase, noun=shape(type, "noun"), figures=tuple(figures), extras=tuple(extras), **attaching)


@SHAPES.of("Modify", "gives", "Move")
def _long_receiver(phrase: Phrase) -> Phrase | None:
    """After a long description, a bare "+2F" would seem to belong to it."""
    cards = part(phrase, "cards")
    if "long" in phrase.parts or is_single(cards) or not mentions(cards, "Compared", "With", "Where", "Those", "Some"):
        return None
    return changed(phrase, long=True)


@SHAPES.of("Has", "has", "HasKeyword")
def _all_alike(phrase: Phrase) -> Phrase | None:
    """As in "your Samurai have +1F", where nothing is worked out for each."""
    cards = part(phrase, "cards")
    if "all" in phrase.parts or is_single(cards) or mentions(tuple(phrase.parts.values()), "it", "UnitOf"):
        return None
    return changed(phrase, all=True)


@SHAPES.pair
def _barred_keywords(first: Phrase, second: Phrase) -> Phrase | None:
    if (
        first.word != "HasKeyword"
        or not part(first, "lacks")
        or changed(first, keyword="") != changed(second, keyword="")
    ):
        return None
    barred = part(first, "keyword")
    return changed(first, keyword=(*(barred if isinstance(barred, tuple) else (barred,)), part(second, "keyword")))


@SHAPES.of("Has", "has", "HasKeyword")
def _in_a_state(phrase: Phrase) -> Phrase | None:
    """As in "while attacking"."""
    test = seen_as(part(phrase, "provided"), "Is")
    if "state" in phrase.parts or test is None or part(test, "cards") not in (part(phrase, "cards"), IT):
        return None
    state = part(test, "filter").word
    return changed(phrase, state=state) if state in _STATES else None


@SHAPES.of("Has", "has", "HasKeyword")
def _while_opposing(phrase: Phrase) -> Phrase | None:
    """As in "while opposing a Samurai"."""
    there, cards = part(phrase, "provided"), part(phrase, "cards")
    if "facing" in phrase.parts or there is None or there.word != "Exists":
        return None
    parts = conjuncts(part(there, "cards"))
    rest = [one for one in parts if opposed([one]) != [cards]]
    return changed(phrase, facing=all_of(*rest)) if len(rest) < len(parts) and is_brief(all_of(*rest)) else None
