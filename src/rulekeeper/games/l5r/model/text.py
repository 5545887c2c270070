"""What the rules need to know about card text. The vocabulary supplies the kinds of text there are."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from rulekeeper.core.engine.decisions import NOTHING, Option
from rulekeeper.core.engine.events import Listener
from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.nodes import NO_LIMIT, Actor, Condition, Names, Node
from rulekeeper.core.script.phrases import Phrase
from rulekeeper.games.l5r.model.event_kinds import ACTION_ENDS, RESOLVES
from rulekeeper.games.l5r.model.events import BY_THE_RULES, NO_OCCURRENCE, Cause, Occurrence
from rulekeeper.games.l5r.model.terms import NEVER, PLAY, TURN

if TYPE_CHECKING:
    from rulekeeper.games.l5r.model.state import State

# A trait's role says when the rules consult it. The first five follow the order of TRG-3.
PREVENT: Final = "prevent"
REPLACE: Final = "replace"
ADJUST: Final = "adjust"
BEFORE: Final = "before"
AFTER: Final = "after"
FORBID: Final = "forbid"
PERMIT: Final = "permit"
GRANT: Final = "grant"

ABSENT_BATTLE: Final = "absent"  # the timing of Battle actions that may need no presence
ENTRY_GOLD: Final = "entry-gold"  # the topic of Gold that text adds to the costs of entering play

Bindings = dict[str, tuple[int, ...]]
Notes = dict[str, int | str]
Claims = tuple[tuple[str, int], ...]  # cards that costs need, each with what is to be done to it
_UNBOUND: Final[Bindings] = {}
_NO_NOTES: Final[Notes] = {}


class Scope(Actor):
    """One piece of text being read: whose it is, what it answers, and what it has picked so far.

    `bound` and `notes` are replaced, never changed, so that lasting effects can share them.
    """

    is_played: bool = False  # its source is a Strategy that is being played
    unread: tuple[str, ...] = ()  # the picks being tried that no text has looked at yet
    aimed: Node | None = None  # the Ranged Attack that has its target already
    aiming_bonus: int = 0
    tries: int = 0  # how many picks have been tried
    refusal: Refusal | None = None  # why the last pick that was tried would not do

    def __init__(
        self,
        state: State,
        source: int,
        controller: int,
        cause: Cause = BY_THE_RULES,
        event: Occurrence = NO_OCCURRENCE,
    ) -> None:
        self.state = state
        self.source = source
        self.controller = controller
        self.cause = cause
        self.event = event
        self.this = source  # NOTHING once the source has lost its history
        self.it = event.card  # the card now being considered
        self.bound = _UNBOUND
        self.notes = _NO_NOTES

    def position(self) -> State:
        return self.state

    def named_cards(self) -> dict[str, int]:
        named = {name: cards[0] for name, cards in self.bound.items() if len(cards) == 1}
        named |= {"self": self.this, "that_card": self.event.card, "other_card": self.event.other}
        named["bearer"] = self.cause.bearer if self.this == self.cause.source else NOTHING
        return {name: card for name, card in named.items() if card != NOTHING}

    def named_players(self) -> dict[str, int]:
        state, attack = self.state, self.state.attack
        named = {"you": self.controller, "active_player": state.active, "that_player": self.event.player}
        named |= {"acting_player": self.event.cause.seat}
        named |= {f"Other({which})": 1 - self.controller for which in ("each", "any", "chosen", "enemy")}
        named |= {name: int(seat) for name, seat in self.notes.items() if name.endswith("_player")}
        if attack is not None:
            named |= {"attacker": attack.attacker, "defender": 1 - attack.attacker}
        for name, card in self.named_cards().items():
            named |= {f"ControllerOf({name})": state.holders[card], f"OwnerOf({name})": state.owners[card]}
        return {name: seat for name, seat in named.items() if seat != NOTHING}

    def bind(self, name: str, cards: tuple[int, ...]) -> None:
        self.bound = {**self.bound, name: cards}

    def forget_refusal(self) -> None:
        self.refusal = None

    def mark_read(self, name: str) -> bool:
        """Returns whether the pick of this name was unread until now."""
        if name not in self.unread:
            return False
        self.unread = () if len(self.unread) == 1 else tuple(other for other in self.unread if other != name)
        return True

    def remember(self, name: str, value: int | str) -> None:
        self.notes = {**self.notes, name: value}


class Tally:
    """A number being worked out by STAT-1."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.cut_short: list[tuple[int, int]] = []  # changes, each with the value at which it stops
        self.least = -NO_LIMIT
        self.most = NO_LIMIT

    def add(self, change: int, stop: int | None = None) -> None:
        if stop is None:
            self.total += change
        else:
            self.cut_short.append((change, stop))

    def unbounded(self) -> int:
        total = self.total
        for change, stop in self.cut_short:
            reached = total + change
            total = max(reached, min(total, stop)) if change < 0 else min(reached, max(total, stop))
        return total

    def result(self, signed: bool = False) -> int:
        total = self.unbounded() if signed else max(0, self.unbounded())
        return total if self.least > self.most else max(self.least, min(self.most, total))


class Part(Node):
    """One paragraph of a card's text."""

    noun: ClassVar[str] = "paragraph"

    limit: int = 1  # how often it can be used in each period
    per: str = TURN
    features: frozenset[str] | None = None  # kept by `vocabulary.inspection`

    def members(self) -> tuple[Part, ...]:
        """The traits, abilities and ways of making Gold that the rules see in it."""
        return (self,)

    def is_reward(self) -> bool:
        """Whether a player might make Gold just to set it off (GOLD-2)."""
        return False

    def after(self, known: Names, picked: Names) -> Names:
        return known


class Trait(Part):
    """Text that applies by itself. Its topics are kinds of occurrence, stats, keywords or timings."""

    noun: ClassVar[str] = "trait"

    role: str = ""
    topics: tuple[str, ...] = ()
    is_base: bool = False  # what it adds is part of the base stat, and no bonus
    lowers: bool = True  # False only if it can never lower a number
    anywhere: bool = False  # it changes the stats or keywords of other cards that are out of play

    def applies(self, scope: Scope) -> bool:
        raise NotImplementedError

    def answer(self, scope: Scope) -> None:
        """For the roles PREVENT, REPLACE, BEFORE and AFTER."""
        raise NotImplementedError

    def count(self, scope: Scope, tally: Tally) -> None:
        """For the role ADJUST."""
        raise NotImplementedError

    def granted(self, scope: Scope, seat: int) -> list[tuple[Ability, int]]:
        """For the role GRANT: the abilities that this seat gets, each with its card or NOTHING."""
        raise NotImplementedError


class Ability(Part):
    """Optional text, whose use is an action (ACT-1)."""

    noun: ClassVar[str] = "ability"

    name: str = ""
    cite: str = "ACT-5"
    designators: tuple[str, ...] = ()
    timings: tuple[str, ...] = ()  # its designators, or for a Reaction each moment and kind joined
    keywords: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()  # where its card must be, if not in play or, for a Strategy, in hand
    is_action: bool = True
    rulebook: bool = False
    while_bowed: bool = False
    waives_presence: bool = False  # BAT-2
    waives_location: bool = False  # BAT-3, for its own card
    targets_early: bool = False  # it picks a target before it pays
    arriving: tuple[str, ...] = ()  # the names of the picks whose units it moves to the current battlefield (BAT-4)
    performed: bool = True  # its own card, or that card's bearer, performs it
    names_performer: bool = False  # it has the player choose one

    def label(self) -> Phrase | str:
        """What the option of using it says."""
        return self.phrase()

    def why_not_now(self, scope: Scope) -> Refusal | None:
        """A better reason than the general one why this is not the time for it."""
        return None

    def is_triggered(self, scope: Scope) -> bool:
        """For a Reaction: whether the scope's event is its trigger."""
        return True

    def why_not(self, scope: Scope) -> Refusal | None:
        """Why its own conditions, performers, targets or costs cannot be met (ACT-6)."""
        raise NotImplementedError

    def prepare(self, scope: Scope) -> bool:
        """Choose performers and targets, and say whether there were any."""
        return True

    def pay(self, scope: Scope) -> bool:
        return True

    def resolve(self, scope: Scope) -> None:
        raise NotImplementedError


class Producer(Part):
    """Text that makes Gold. The scope's event is the payment."""

    noun: ClassVar[str] = "paragraph"

    bows: bool = True  # bowing the card makes the Gold; of several such ways the best is taken
    optional: bool = False  # the player picks between this way of bowing and the others

    def picks(self, scope: Scope) -> list[int]:
        """The cards of which the player chooses one for it, or just NOTHING."""
        return [NOTHING]

    def gold(self, scope: Scope) -> int:
        raise NotImplementedError

    def most(self, scope: Scope) -> int:
        """What it would make if its condition held."""
        raise NotImplementedError

    def claims(self, scope: Scope, claimed: Claims) -> Claims | None:
        """What other sources' costs have claimed, with what its own needs. None if too little is left."""
        return claimed

    def produce(self, scope: Scope) -> bool:
        """Pay any cost but the card's bowing, and say whether the Gold is made."""
        return True


def topic_of(timing: str) -> str:
    """The kind of occurrence in a Reaction's timing."""
    return timing.removeprefix(BEFORE).removeprefix(AFTER)


class Text:
    """A card's rules text, sorted by what the rules will ask of it."""

    def __init__(self, paragraphs: tuple[Part, ...] = ()) -> None:
        self.paragraphs = paragraphs
        self.parts = parts = tuple([member for paragraph in paragraphs for member in paragraph.members()])
        self.traits = tuple(part for part in parts if isinstance(part, Trait))
        self.abilities = tuple(part for part in parts if isinstance(part, Ability))
        self.producers = tuple(part for part in parts if isinstance(part, Producer))
        self.topics = frozenset(topic for trait in self.traits for topic in trait.topics)
        self.timings = frozenset(timing for ability in self.abilities for timing in ability.timings)
        self.heard = frozenset(topic_of(topic) for topic in self.topics | self.timings)
        self.keywords = frozenset(word for ability in self.abilities for word in ability.keywords)


NO_TEXT: Final = Text()


class Standing(Listener["State", Occurrence]):
    """A trait in force: printed on a card in play, or left behind by an effect. It never changes."""

    cause: Cause | None = None  # what created it, if it is a lasting effect
    expiry: str = NEVER
    own_resolution: bool = False  # it hears that the action which created it has resolved
    once: bool = False  # it ends on being used
    whilst: Condition | None = None  # it ends for good when this first fails (EFF-4)

    def __init__(self, trait: Trait, source: int, controller: int) -> None:
        self.trait = trait
        self.role = trait.role
        self.source = source
        self.controller = controller
        self.this = source
        self.bound = _UNBOUND
        self.notes = _NO_NOTES

    def scope(self, state: State, event: Occurrence = NO_OCCURRENCE) -> Scope:
        scope = Scope(state, self.source, self.controller, self.cause or BY_THE_RULES, event)
        if self.cause is not None:
            scope.this = self.this
            scope.bound = self.bound
            scope.notes = self.notes
        return scope

    def hears(self, state: State, event: Occurrence) -> bool:
        if self.once and self not in state.lasting:
            return False
        if event.cause is self.cause and event.kind in (RESOLVES, ACTION_ENDS) and not self.own_resolution:
            return False
        return self.trait.applies(self.scope(state, event))

    def answer(self, state: State, event: Occurrence) -> None:
        if self.once:
            if self not in state.lasting:
                return
            state.end_lasting([self])
        state.nest()
        self.trait.answer(self.scope(state, event))
        state.nesting -= 1

    def describe(self) -> Phrase:
        return self.trait.phrase()

    def mentions(self, card: int) -> bool:
        return self.this == card or any(card in cards for cards in self.bound.values())

    def replacing(self, old: int, new: int) -> Standing:
        """The same effect on another card, or on none if `new` is NOTHING."""
        copy = Standing(self.trait, self.source, self.controller)
        copy.cause = self.cause
        copy.expiry = self.expiry
        copy.once = self.once
        copy.own_resolution = self.own_resolution
        copy.whilst = self.whilst
        copy.notes = self.notes
        copy.this = new if self.this == old else self.this
        for name, cards in self.bound.items():
            swapped = [new if card == old else card for card in cards]
            copy.bound = {**copy.bound, name: tuple(card for card in swapped if card != NOTHING)}
        return copy


class Offer(Option):
    """The option of using one ability. `value` is its number on the card, from 1."""

    __slots__ = ("ability", "grant", "seat")

    def __init__(
        self, verb: str, card: int, number: int | str, ability: Ability, seat: int, grant: Standing | None = None
    ) -> None:
        self.verb = verb
        self.card = card
        self.value = number
        self.other = NOTHING
        self.text = "" if ability.rulebook else ability.label()
        self.ability = ability
        self.seat = seat
        self.grant = grant  # the effect that gives the player this ability, if it is on no card


def usable_zones(ability: Ability, default: str = PLAY) -> tuple[str, ...]:
    return ability.zones or (default,)
