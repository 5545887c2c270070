"""An occurrence is something that happens, and its cause says who and what made it happen (EFF-6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.engine.events import Event, Listener
from rulekeeper.core.script.nodes import Actor, Selection
from rulekeeper.games.l5r.model.terms import HOME

if TYPE_CHECKING:
    from rulekeeper.games.l5r.model.text import Ability

# The kinds of cause. The other two are spelled like their namesakes, `terms.ACTION` and `terms.EVENT`.
TRAIT: Final = "trait"
RESOLUTION: Final = "battle"
RULEBOOK: Final = "rulebook"


class Cause:
    """An action, a trait, an Event, a battle's resolution or the rulebook. It changes only while under way."""

    ability: Ability | None = None
    answers: Cause | None = None  # the cause of its trigger
    trigger: Occurrence | None = None
    onto: int = NOTHING  # the Personality for the attachment that it is bringing
    from_discard: bool = False  # its card was in a discard pile when it was announced
    resumes: Cause | None = None  # the cause whose delayed effect it is
    designator: str = ""  # the one that the action is taken as
    performers: tuple[int, ...] = ()
    aimed: tuple[tuple[Selection, Actor], ...] = ()  # the filter of each pick of targets, with its scope
    any_honor: bool = False  # the card that it is bringing ignores its Honor Requirement
    unrestricted: bool = False  # nothing keeps the card that it is bringing from entering play
    waiving: bool = False  # the card that it is bringing has its other costs waived
    intended: tuple[int, ...] = ()  # the performers being considered, before they perform
    targets: tuple[int, ...] = ()
    dishonorable: tuple[int, ...] = ()  # who was dishonorable on becoming its source, target or performer
    burdened: tuple[int, ...] = ()  # who was dishonorable on receiving the attachment that it is about
    rehonors: tuple[int, ...] = ()  # whom its own effects rehonor
    bearer: int = NOTHING  # the bearer of its source, as it began
    must_perform: tuple[int, ...] = ()  # one of these, if any are given
    remote: bool = False  # its source and performers need not be at the current battlefield
    additional: bool = False  # it is taken as an additional action (ACT-9)
    absent: bool = False  # its player had no unit at the battlefield on announcing it
    free: bool = False  # its costs are ignored
    paying: bool = False  # costs are being paid
    firm: bool = False  # the effect under way will not be negated (PRV-2)
    negated: bool = False  # its effects will not happen
    proclaims: bool = False  # it is a recruiting that earns Honor (REC-4)

    def __init__(self, kind: str, seat: int = NOTHING, source: int = NOTHING) -> None:
        self.kind = kind
        self.seat = seat
        self.source = source  # NOTHING for the rulebook's own procedures and player abilities

    def first(self) -> Cause:
        """The action or trait itself, of which a delayed effect is still part (EFF-6)."""
        return self.resumes or self

    def delayed(self) -> Cause:
        """The same cause, taken up again by one of its delayed effects."""
        again = Cause(self.kind, self.seat, self.source)
        again.resumes = self.first()
        again.ability = self.ability
        again.answers = self.answers
        again.bearer = self.bearer
        again.designator = self.designator
        again.performers = self.performers
        again.targets = self.targets
        again.dishonorable = self.dishonorable
        again.rehonors = self.rehonors
        return again


BY_THE_RULES: Final = Cause(RULEBOOK)


class Occurrence(Event):
    """Something that happens, or a question that the rules put to card text. `kinds` lists them all."""

    place: int = HOME  # where it happens, or where a unit goes
    origin: int = HOME
    detail: str = ""
    cards: tuple[int, ...] = ()
    departed: tuple[int, ...] = ()  # the cards that left play in it, whose text still answers it (TRG-2)
    inevitable: str = ""  # the rule by which nothing can stop it
    irreducible: bool = False
    rulebook_trigger: Listener[Any, Occurrence] | None = None  # it answers afterwards, beside the traits
    answered_by_seppuku: bool = False
    paid: bool = False  # it was stopped, but the cost that it stood for counts as paid

    def __init__(
        self,
        kind: str,
        cause: Cause,
        card: int = NOTHING,
        player: int = NOTHING,
        amount: int = 0,
        other: int = NOTHING,
    ) -> None:
        self.kind = kind
        self.stopped = False
        self.cause = cause
        self.card = card
        self.player = player
        self.amount = amount
        self.other = other
        self.is_cost = cause.paying
        self.firm = cause.firm


NO_OCCURRENCE: Final = Occurrence("", BY_THE_RULES)
