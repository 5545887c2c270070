"""Effects that leave a trait behind: lasting and delayed effects (EFF-4, EFF-5)."""

from __future__ import annotations

from rulekeeper.core.messages import Message
from rulekeeper.core.script.flow import too_few
from rulekeeper.core.script.nodes import Condition, Effect, Names
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.text import AFTER, FORBID, GRANT, PERMIT, Part, Scope, Text, Trait
from rulekeeper.games.l5r.rules.lasting import left_behind
from rulekeeper.games.l5r.vocabulary.abilities import Permission
from rulekeeper.games.l5r.vocabulary.bases import Cards, Deed
from rulekeeper.games.l5r.vocabulary.causes import Sort
from rulekeeper.games.l5r.vocabulary.continuous import Continuous
from rulekeeper.games.l5r.vocabulary.durations import END_OF_ACTION, END_OF_TURN, Duration
from rulekeeper.games.l5r.vocabulary.traits import On
from rulekeeper.games.l5r.vocabulary.triggers import Timed, When, answering, outside_events


def traits_of(parts: tuple[Part, ...]) -> tuple[Trait, ...]:
    return Text(parts).traits


def not_traits(parts: tuple[Part, ...]) -> Message | None:
    text = Text(parts)
    return Message("script-not-a-trait") if text.abilities or text.producers else None


class Lasting(Deed):
    """Traits that are in force for a while, and remember this text's picks. `once` ends each on its first use.

    `whilst` ends them for good when it fails. With `postponing`, they are still from the cause that
    was put off (PRV-5).
    """

    def __init__(
        self,
        *traits: Part,
        until: Duration = END_OF_TURN,
        once: bool = False,
        whilst: Condition | None = None,
        postponing: bool = False,
    ) -> None:
        self.traits = traits
        self.until = until
        self.once = once
        self.whilst = whilst
        self.postponing = postponing
        self.texts = traits_of(traits)

    def run(self, scope: Scope) -> bool:
        if self.whilst is not None and not self.whilst.holds(scope):
            return False
        for trait in self.texts:
            standing = left_behind(scope, trait, self.until.expiry(scope))
            standing.once = self.once
            standing.whilst = self.whilst
            if self.postponing:
                standing.cause = scope.event.cause
            scope.state.add_lasting(standing)
        scope.state.note("lasting", "EFF-5" if self.once else "EFF-4", card=scope.source, text=self.phrase())
        scope.state.settle()
        return True

    def needs(self) -> tuple[str, ...]:
        return ("before.cause",) if self.postponing else ()

    def within(self, field: str, known: Names) -> Names:
        return known if field == "until" else frozenset([one for one in outside_events(known) if "type." not in one])

    def flaw(self) -> Message | None:
        if self.once and any(
            trait.role in (FORBID, PERMIT, GRANT) or isinstance(trait, Continuous) for trait in self.texts
        ):
            return Message("script-never-used-up")
        return not_traits(self.traits) or too_few(self.traits, 1)


class Afterwards(Deed):
    """Effects that wait until the action which this text answers, or else its own, has resolved."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.own = self._after("this_action")
        self.answered = self._after("that_action")

    def afterwards(self) -> tuple[Effect, ...]:
        return self.effects

    def _after(self, action: str) -> On:
        return On(Timed(AFTER, When((event_kinds.RESOLVES,), by=Sort(action))), *self.effects)

    def run(self, scope: Scope) -> bool:
        is_answer = scope.event.cause in scope.state.actions
        standing = left_behind(scope, self.answered if is_answer else self.own, END_OF_ACTION.expiry(scope))
        standing.once = standing.own_resolution = True
        scope.state.add_lasting(standing)
        return True

    def within(self, field: str, known: Names) -> Names:
        return answering(known, (event_kinds.RESOLVES,))

    def after(self, known: Names, picked: Names) -> Names:
        return known

    def flaw(self) -> Message | None:
        return too_few(self.effects, 1)


class WhenPlayable(Deed):
    """This turn, the next time that such a card of yours, wherever it is, meets its own terms for entering play."""

    def __init__(self, among: Cards, *effects: Effect) -> None:
        self.among = among
        self.effects = effects

    def run(self, scope: Scope) -> bool:
        state = scope.state
        own = self.among.keep(scope, [card for card, owner in enumerate(state.owners) if owner == scope.controller])
        faces = sorted({state.faces[card].name: state.faces[card] for card in own}.items())
        ways = [one for _, face in faces for one in face.rules.abilities if isinstance(one, Permission)]
        for way in ways:
            Lasting(On(way.trigger, *self.effects), once=True).run(scope)
        return bool(ways)

    def within(self, field: str, known: Names) -> Names:
        return outside_events(known) if field == "effects" else known

    def flaw(self) -> Message | None:
        return too_few(self.effects, 1)
