"""Attack and defence worked out on bare numbers: who should go where, if the other side answers as well as it can."""

from __future__ import annotations

from math import exp
from typing import Final

Orders = dict[int, int]  # each unit's battlefield

_DOUBT: Final = 1.2  # the Force by which a battle's margin is uncertain, and a share of the Force in it
_DOUBT_A_FORCE: Final = 0.07
_SAFE_MARGINS: Final = (1, 4)
_MOST_KEPT_HOME: Final = 4
_ALL_BUT_WON: Final = 90.0  # points, which only the last province is worth


class Troops:
    """A unit, or an army. `worth` is what its loss would cost, with the Honor that the enemy would gain."""

    def __init__(self, card: int, force: float, worth: float, rides: bool = False) -> None:
        self.card = card
        self.force = force
        self.worth = worth
        self.rides = rides


class Field:
    """A battlefield, with the armies that are already there."""

    def __init__(self, place: int, strength: int, attackers: Troops, defenders: Troops) -> None:
        self.place = place
        self.strength = strength
        self.attackers = attackers
        self.defenders = defenders


class Realm:
    """What a player has to lose. `lands[n]` is the worth of having n provinces."""

    def __init__(self, lands: list[float], strength: int, force: float, guards: float) -> None:
        self.lands = lands
        self.strength = strength
        self.force = force  # of all units
        self.guards = guards  # the Force that is not bowed, or about to be recruited

    def count(self) -> int:
        return len(self.lands) - 1

    def loss(self, taken: float) -> float:
        left = max(0.0, self.count() - taken)
        whole = int(left)
        return (
            self.lands[-1]
            - self.lands[whole]
            - (left - whole) * (self.lands[min(whole + 1, self.count())] - self.lands[whole])
        )


def likelihood(margin: float, doubt: float) -> float:
    return 1.0 / (1.0 + exp(max(-30.0, min(30.0, -margin / doubt))))


def threatened(force: float, guards: float, strength: int) -> float:
    """About how many provinces an attack could take. Each army must outnumber all the guards, who choose last."""
    armies = force / max(strength + 1.0, guards + 2.0)
    return max(0.0, min(armies - 0.3, 2.3 * (armies - 0.7)))


class Battle:
    """What one battle is likely to come to."""

    def __init__(self, strength: int, attackers: Troops, force: float, worth: float, edge: float) -> None:
        """`force` and `worth` are the defenders', and `edge` is what the attacker's Battle actions are better by."""
        self.attackers = attackers
        self.force = force
        self.worth = worth
        if not attackers.worth:
            self.won, self.taken = 0.0, 0.0
        elif not worth:
            self.won, self.taken = 1.0, likelihood(attackers.force - strength - 0.5, 0.2)
        else:
            margin, doubt = attackers.force - force + edge, _DOUBT + _DOUBT_A_FORCE * min(attackers.force, 2 * force)
            self.won, self.taken = likelihood(margin - 0.3, doubt), likelihood(margin - strength - 0.5, doubt)

    def for_attacker(self, province: float) -> float:
        return self.won * self.worth - (1 - self.won) * self.attackers.worth + self.taken * province


def plan_defence(
    fields: list[Field], units: list[Troops], realm: Realm, edge: float, only_riders: list[bool] | None = None
) -> tuple[Orders, list[Battle]]:
    """Again and again, send the army that helps most. `units` are strongest first."""
    battles = [Battle(f.strength, f.attackers, f.defenders.force, f.defenders.worth, edge) for f in fields]
    orders: Orders = {}
    open_fields = [index for index, field in enumerate(fields) if field.attackers.worth]
    while units and open_fields:
        falling = sum([battle.taken for battle in battles])
        best, chosen, sent, fought = 0.5, -1, units, battles[0]
        for index in open_fields:
            field, others = fields[index], falling - battles[index].taken
            province = realm.loss(others + 1) - realm.loss(others)
            able = [unit for unit in units if unit.rides] if only_riders and only_riders[index] else units
            before = battles[index].for_attacker(province)
            for army in _defences(field, able, edge, len(open_fields) > 1):
                force = field.defenders.force + sum([unit.force for unit in army])
                worth = field.defenders.worth + sum([unit.worth for unit in army])
                battle = Battle(field.strength, field.attackers, force, worth, edge)
                gain = before - battle.for_attacker(province)
                if len(open_fields) > 1 and len(army) < len(able):
                    gain *= 1.15  # those who are left may do good elsewhere
                if gain > best:
                    best, chosen, sent, fought = gain, index, army, battle
        if chosen < 0:
            break
        battles[chosen] = fought
        open_fields.remove(chosen)
        orders.update({unit.card: fields[chosen].place for unit in sent})
        units = [unit for unit in units if unit.card not in orders]
    return orders, battles


def _defences(field: Field, units: list[Troops], edge: float, sparing: bool) -> list[list[Troops]]:
    """Everyone, enough to win, or the fewest who would be lost but keep the province standing."""
    if not units:
        return []
    lacking = field.attackers.force + edge - field.defenders.force
    armies = [units]
    if sparing:
        armies += [_enough(units, lacking + margin) for margin in _SAFE_MARGINS]
    if lacking > field.strength - 2:
        armies += [_enough(units, lacking - field.strength + margin) for margin in (0, 2)]
    return armies


def _enough(units: list[Troops], force: float) -> list[Troops]:
    """The strongest, until one more would do; and then the least that does."""
    army: list[Troops] = []
    for place, unit in enumerate(units):
        if unit.force >= force:
            return [*army, min([one for one in units[place:] if one.force >= force], key=_worth)]
        army.append(unit)
        force -= unit.force
    return army


def _worth(unit: Troops) -> float:
    return unit.worth


class Campaign:
    """An attack. `now` and `later` are how much of a threat counts, for the other player's attack and one's next."""

    def __init__(
        self, fields: list[Field], foes: list[Troops], own: Realm, other: Realm, edge: float, now: float, later: float
    ) -> None:
        self.fields = fields
        self.foes = foes
        self.own = own
        self.other = other
        self.edge = edge
        self.now = now
        self.later = later
        self.prize = 0.0  # for taking any province at all
        self.is_patient = False  # it plays for another victory, so attacks only for the prize or to win outright

    def plan(self, units: list[Troops], surprise: bool) -> Orders:
        """With `surprise`, Cavalry can still wait until the defending infantry has been placed."""
        best: Orders = {}
        most = self._worth_of({}, units, False) + (_ALL_BUT_WON if self.is_patient and not self.prize else 0.5)
        armies = [units[: len(units) - kept] for kept in range(min(len(units), _MOST_KEPT_HOME + 1))]
        armies += [units[: len(units) // 2]] if len(units) > 2 * _MOST_KEPT_HOME else []
        armies += [units[1:]] if len(units) > 2 else []
        riders = [unit for unit in units if unit.rides]
        armies += [riders] if surprise and 0 < len(riders) < len(units) else []
        ranked = sorted(self.fields, key=_resistance)
        begun = [field for field in ranked if field.attackers.worth]
        fronts = [ranked[:count] for count in range(1, len(ranked) + 1)] + [[field] for field in begun[1:]]
        for army in armies:
            force = sum([unit.force for unit in army])
            for front in fronts:
                is_futile = not begun and force < sum([field.strength for field in front]) + len(front) - 1
                if len(front) <= len(army) and not is_futile:
                    orders = _spread(army, front)
                    worth = self._worth_of(orders, units, surprise)
                    if worth > most:
                        best, most = orders, worth
        return best

    def _worth_of(self, orders: Orders, units: list[Troops], surprise: bool) -> float:
        fields: list[Field] = []
        only_riders: list[bool] = []
        for field in self.fields:
            army = [unit for unit in units if orders.get(unit.card) == field.place]
            force = field.attackers.force + sum([unit.force for unit in army])
            worth = field.attackers.worth + sum([unit.worth for unit in army])
            if worth:
                fields.append(Field(field.place, field.strength, Troops(-1, force, worth), field.defenders))
                only_riders.append(surprise and all(unit.rides for unit in army))
        battles = plan_defence(fields, self.foes, self.other, self.edge, only_riders)[1]
        own, other = self.own, self.other
        taken = sum([battle.taken for battle in battles])
        lost = sum([(1 - battle.won) * battle.attackers.force for battle in battles])
        slain = sum([battle.won * battle.force for battle in battles])
        total = sum([battle.for_attacker(0.0) for battle in battles]) + other.loss(taken) + self.prize * min(1.0, taken)
        away = sum([unit.force for unit in units if unit.card in orders])
        survives = min(1.0, max(0.0, other.count() - taken))
        total -= survives * self.now * own.loss(threatened(other.force - slain, own.guards - away, own.strength))
        if self.is_patient:
            return total - other.loss(min(taken, other.count() - 1))
        next_attack = threatened(own.force - lost, other.guards - slain, other.strength)
        return total + self.later * (other.loss(taken + next_attack) - other.loss(taken))


def _resistance(field: Field) -> float:
    return field.strength + field.defenders.force - field.attackers.force


def _spread(army: list[Troops], front: list[Field]) -> Orders:
    """Each unit goes where most is lacking."""
    lacking = [_resistance(field) for field in front]
    orders: Orders = {}
    for unit in army:
        index = lacking.index(max(lacking))
        lacking[index] -= unit.force
        orders[unit.card] = front[index].place
    return orders
