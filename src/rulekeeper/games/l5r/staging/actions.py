"""The scripted moves that use an ability: `play`, `use`, `lobby` and `seppuku`."""

from __future__ import annotations

from collections.abc import Mapping

from rulekeeper.core.engine.decisions import CHOICE, NOTHING, RESPONSE, TARGET, WINDOW, Decision, Option
from rulekeeper.core.engine.facts import SEAT_NAMES
from rulekeeper.core.messages import Refusal
from rulekeeper.core.scenario.staging import (
    Cast,
    Move,
    Refused,
    Targets,
    card_option,
    insist,
    is_set,
    option_for,
    pickable,
    seat_meant,
)
from rulekeeper.core.values import Value, match
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import BATTLE, HOME, LANDS, LIMITED, OPEN, PLAY, REACTION
from rulekeeper.games.l5r.model.text import Offer
from rulekeeper.games.l5r.rules import actions
from rulekeeper.games.l5r.rules.armies import army, is_in_unit
from rulekeeper.games.l5r.rules.player_abilities import EQUIP, LOBBY, PLAYER_ABILITIES, SEPPUKU
from rulekeeper.games.l5r.rules.rounds import offers_of
from rulekeeper.games.l5r.rules.zones import province_of
from rulekeeper.games.l5r.staging.abilities import card_answered, reaches_afar, required_targets

_RULEBOOK = {ability.name: ability for ability in PLAYER_ABILITIES if ability not in (EQUIP, LOBBY, SEPPUKU)}
_TARGETING = "TGT-1 ACT-6"
# Reasons that say only that this was not the moment; any other tells a player more.
_UNTIMELY = ("no-trigger", "wrong-time", "seppuku-no-loss")


class Act(Move):
    def __init__(
        self, state: State, cast: Cast, verb: str, step: Mapping[str, Value], seat: int, respond: bool
    ) -> None:
        super().__init__(seat)
        self.state = state
        self.cast = cast
        self.verb = verb
        self.step = step
        self.respond = respond
        # `use: A` with an `ability` is for the Favor, which is no card.
        by_player = "ability" in step and match(step[verb].text(), SEAT_NAMES)
        self.card = NOTHING if by_player else cast.card(step[verb])
        self.targets = Targets(cast, step.get("targets"), _TARGETING)
        self.performers = list(step["performer"].items()) if "performer" in step else []
        self.refusals: list[Refusal] = []
        self.begun_at = 0  # in the history
        self.named: list[int] = []  # the targets that the step has picked
        self.picks = 0  # how many targets its ability needs, apart from performers

    # Which ability

    def _offers(self) -> list[Offer]:
        if self.verb in ("lobby", "seppuku"):
            return [(LOBBY if self.verb == "lobby" else SEPPUKU).offer(self.seat, self.card)]
        wanted = self.step.get("ability")
        if wanted is not None and (name := match(wanted.text(), _RULEBOOK)):
            if (self.card == NOTHING) != name.startswith("favor"):
                raise wanted.unknown("unknown-value", [])
            return [_RULEBOOK[name].offer(self.seat, self.card)]
        offers = [] if self.card == NOTHING else offers_of(self.state, self.seat, self.card)
        own = [offer for offer in offers if offer.ability is not EQUIP]
        if wanted is None:
            return own if self.verb == "use" else offers
        if wanted.is_number():
            return [offer for offer in own if offer.value == wanted.number(1)]
        names = [offer.ability.name for offer in own if offer.ability.name]
        word = wanted.word([*names, LIMITED, OPEN, BATTLE, REACTION, *_RULEBOOK])  # one may yet be granted
        return [offer for offer in own if word in (offer.ability.name, *offer.ability.designators)]

    def _legal(self, decision: Decision) -> list[Offer]:
        legal = []
        for offer in self._offers():
            refusal = actions.why_not(self.state, offer)
            offered = [option.ability for option in decision.options if isinstance(option, Offer)]
            if refusal is None and decision.role == RESPONSE and offer.ability not in offered:
                refusal = Refusal("answered-already", "ACT-3", self.card)
            if refusal is None and self._names_another(card_answered(self.state, offer)):
                refusal = Refusal("illegal-target", _TARGETING, target=self.targets.left[0].text())
            if refusal is None:
                legal.append(offer)
            else:
                self.refusals.append(refusal)
        return legal

    def _names_another(self, answered: int) -> bool:
        """A Reaction whose step names a card waits for the trigger that is about that card."""
        labels = self.targets.left
        if answered == NOTHING or len(labels) != 1 or seat_meant(self.cast, labels[0]) is not None:
            return False
        if self.cast.among(labels[0], [answered]) is not None:
            return False
        self.cast.card(labels[0])  # an unknown label is an error
        return True

    # When

    def is_due(self, decision: Decision) -> bool:
        state = self.state
        if self.respond:
            return decision.role == RESPONSE and decision.seat == self.seat and bool(self._legal(decision))
        has_chance = decision.role == WINDOW and decision.seat == self.seat
        if state.attack is None and not state.coming_attacks:
            return has_chance or state.step != actions.ACTIONS
        names_battle = "ability" in self.step and match(self.step["ability"].text(), (BATTLE,))
        if not names_battle and not any(BATTLE in offer.ability.timings for offer in self._offers()):
            return state.attack is not None
        return has_chance and self._is_right_battle(decision)

    def _is_right_battle(self, decision: Decision) -> bool:
        """The one named by `at`; else the first that has any unit, and then a later one if the move belongs there."""
        state, attack = self.state, self.state.attack
        assert attack is not None
        if "at" in self.step and not attack.created:
            # Provinces keep their numbers for the whole attack, though some may have fallen.
            declared = next(past for past in reversed(state.history) if past.kind == event_kinds.DECLARES_ATTACK)
            fallen = [
                past.card
                for past in state.history[state.history.index(declared) :]
                if past.kind == event_kinds.PROVINCE_DESTROYED
            ]
            lands = sorted([*state.piles[1 - attack.attacker][LANDS], *fallen])
            return attack.current == lands[self.step["at"].number(1, len(lands)) - 1]
        occupied = [place for place in attack.battlefields if army(state, 0, place) or army(state, 1, place)]
        if attack.current not in occupied:
            return not occupied
        later = [place for place in occupied if place != attack.current]
        return not later or is_set(self.step, "refused") or not self._belongs_at(later, decision)

    def _belongs_at(self, battlefields: list[int], decision: Decision) -> bool:
        """Whether the move cannot be taken here, or names cards that are all at one of those battlefields."""
        if not self._legal(decision):
            return True
        state = self.state
        out = [card for seat in (0, 1) for card in state.piles[seat][PLAY] if state.pieces[card].at != HOME]
        named = [self.cast.among(label, out) for label in (*self.performers, *self.targets.left)]
        places = {state.pieces[card].at for card in (self.card, *named) if card in out and card is not None}
        return len(places) == 1 and places <= set(battlefields) and not reaches_afar(self._legal(decision))

    def missed(self) -> Refusal:
        if not self.refusals:
            self.refusals = [found for offer in self._offers() if (found := actions.why_not(self.state, offer))]
        telling = [refusal for refusal in self.refusals if refusal.reason not in _UNTIMELY]
        if telling or self.refusals:
            return (telling or self.refusals)[0]
        if self._offers():
            return Refusal("no-response", "ACT-1")
        return Refusal("no-such-ability", "ACT-1", self.card)

    # Taking it

    def begin(self, decision: Decision) -> Option:
        self.refusals = []
        legal = self._legal(decision)
        if not legal or decision.role not in (WINDOW, RESPONSE):
            raise Refused(self.missed())
        legal = [offer for offer in legal if offer.ability is EQUIP] or legal  # a plain `play` equips
        if len(legal) > 1:
            raise self.step[self.verb].error("which-ability", card=self.state.faces[self.card].name)
        if legal[0].ability is EQUIP:
            self._check_bearer(legal[0])
        self.begun_at = len(self.state.history)
        self.picks = required_targets(legal[0].ability)
        answered, labels = card_answered(self.state, legal[0]), self.targets.left
        if len(labels) == 1 and self.cast.among(labels[0], [answered]) is not None:
            labels.clear()  # it has served to tell the trigger
        return legal[0]

    def _check_bearer(self, offer: Offer) -> None:
        for label in (self.targets.left or self.performers)[:1]:
            insist(EQUIP.why_not_with(actions.open_scope(self.state, offer), self.cast.card(label)))

    def answer(self, decision: Decision) -> Option | None:
        if decision.role not in (TARGET, CHOICE):
            return None
        while self.targets.left and not self._target_fits(decision) and self._is_involved(self.targets.left[0]):
            self.targets.left.pop(0)  # a sole performer is picked unasked, though the step may list him
        if decision.kind in ("performer", "bearer") or not self._target_fits(decision):
            for label in self.performers:
                if option := option_for(self.cast, label, decision):
                    self.performers.remove(label)
                    return option
        if decision.kind == "performer":
            return self._performer_among_targets(decision)
        if decision.role == TARGET and (province := self._province_meant(decision)):
            self.targets.left.pop(0)
            return province
        if decision.role == TARGET and self.targets.left and not self._target_fits(decision):
            self.targets.cite = _TARGETING + self._rule_of_reach(decision)
        option = self.targets.answer(decision)
        self.named += [option.card] if option else []
        return option

    def _performer_among_targets(self, decision: Decision) -> Option | None:
        """Old cards target their performer, so a step may list him first. A sole one may also be a later target."""
        is_open = len(pickable(decision)) > 1
        if "performer" in self.step or not self._target_fits(decision):
            return None
        if not is_open and len(self.targets.left) <= self.picks:
            return None
        option = option_for(self.cast, self.targets.left.pop(0), decision)
        self.named += [option.card] if option else []
        return option

    def _rule_of_reach(self, decision: Decision) -> str:
        """The rule of battle, if any, that puts the next target out of reach."""
        state = self.state
        if decision.kind == "ranged-target":
            return " BAT-12"
        units = [card for seat in (0, 1) for card in state.piles[seat][PLAY] if is_in_unit(state, card)]
        away = [card for card in units if state.pieces[card].at != state.battlefield()]
        in_battle = state.step == actions.COMBAT and not self.respond
        return " BAT-3" if in_battle and self.cast.among(self.targets.left[0], away) is not None else ""

    def _target_fits(self, decision: Decision) -> bool:
        return bool(self.targets.left) and option_for(self.cast, self.targets.left[0], decision) is not None

    def _province_meant(self, decision: Decision) -> Option | None:
        """A province can also be named by the card that it holds, or by its number, the Defender's first."""
        state = self.state
        if not self.targets.left:
            return None
        label, offered = self.targets.left[0], pickable(decision)
        if label.is_number():
            defender = 1 - (self.seat if state.attack is None else state.attack.attacker)
            rows = [state.piles[seat][LANDS] for seat in (defender, 1 - defender)]
            meant = [land for row in rows for land in row[label.number(1) - 1 :][:1]]
        else:
            held = [card for card in (state.pieces[land].holds for land in offered) if card != NOTHING]
            card = self.cast.among(label, held)
            meant = [] if card is None else [province_of(state, card)]
        return card_option(next((land for land in meant if land in offered), None), decision)

    def _is_involved(self, label: Value, way: str = event_kinds.TARGETED) -> bool:
        """Whether this card has been involved in that way since the move began, without the step picking it."""
        past = self.state.history[self.begun_at :]
        involved = [one.card for one in past if one.kind in (way, event_kinds.TARGETED)]
        return self.cast.among(label, [card for card in involved if card not in self.named]) is not None

    def end(self) -> None:
        while self.targets.left and self._is_involved(self.targets.left[0]):
            self.targets.left.pop(0)
        for label in self.performers:
            if self.cast.card(label) not in self.named and not self._is_involved(label, event_kinds.PERFORMS):
                raise Refused(Refusal("illegal-performer", "ACT-8 ACT-6", self.cast.card(label)))
        # With two players, text that targets "another player" has nothing to ask.
        self.targets.left = [label for label in self.targets.left if seat_meant(self.cast, label) != 1 - self.seat]
        self.targets.end()
