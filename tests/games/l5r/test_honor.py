"""The binding honor rules hold for any figures and any mix of effects, against a model written from the rules."""

from dataclasses import dataclass

from hypothesis import given, seed, settings
from hypothesis import strategies as st

import rulekeeper

NAMES = ("Aki", "Ben", "Chie", "Dai")
SEATS = ("A", "B")


@dataclass
class Person:
    owner: str
    controller: str
    printed: int
    dishonorable: bool
    dead: bool = False
    protections: int = 0


class Model:
    def __init__(self, honor, people, payer):
        self.honor = dict(zip(SEATS, honor, strict=True))
        self.people = {name: Person(*person) for name, person in zip(NAMES, people, strict=True)}
        self.payer = payer
        self.winner = "none"
        self.steps = []

    def given(self):
        return {
            seat: {
                "honor": self.honor[seat],
                "play": [
                    {"card": name, "owner": person.owner, "dishonorable": person.dishonorable}
                    for name, person in self.people.items()
                    if person.controller == seat
                ],
            }
            for seat in SEATS
        }

    def lose(self, seat, amount):
        self.honor[seat] -= amount
        if self.honor[seat] <= -20:
            self.winner = "B" if seat == "A" else "A"

    def change_card(self, verb, name, by):
        person = self.people[name]
        if person.dead:
            return
        self.steps.append({"by": by, "effect": [{verb: name}]})
        if verb in ("dishonor", "rehonor"):
            person.dishonorable = verb == "dishonor"
        elif verb == "seppuku":
            person.dishonorable, person.dead = False, True
        elif verb == "protect":
            person.protections += 1
        elif person.protections:
            person.protections -= 1
        else:
            person.dead = True
            if person.dishonorable:
                self.lose(person.owner if self.payer == "owner" else person.controller, person.printed)

    def change_honor(self, verb, seat, amount, by, kind, targets, reacts):
        targets = [name for name in targets if not self.people[name].dead]
        own = [name for name in targets if self.people[name].controller == seat]
        self.steps.append({"by": by, "kind": kind, "targets": targets, "effect": [{verb: amount, "player": seat}]})
        if amount == 0:
            return
        if verb == "gain_honor":
            shamed = [name for name in own if self.people[name].dishonorable and kind != "event"]
            for name in shamed:
                self.people[name].dishonorable = False
            self.honor[seat] += 0 if shamed else amount
        elif reacts and own and kind == "action":
            self.steps.append({"by": seat, "seppuku": own[0]})
            self.people[own[0]].dishonorable, self.people[own[0]].dead = False, True
            self.lose(seat, 1)
        else:
            self.lose(seat, amount)

    def then(self):
        cards = {
            name: {
                "dead": person.dead,
                "dishonorable": person.dishonorable,
                "rotation": 180 if person.dishonorable else 0,
                "personal_honor": 0 if person.dishonorable else person.printed,
            }
            for name, person in self.people.items()
        }
        return cards | {seat: {"honor": self.honor[seat]} for seat in SEATS} | {"winner": self.winner}


seats = st.sampled_from(SEATS)
names = st.sampled_from(NAMES)
people = st.lists(st.tuples(seats, seats, st.integers(0, 5), st.booleans()), min_size=4, max_size=4)
card_changes = st.tuples(st.sampled_from(("dishonor", "rehonor", "destroy", "seppuku", "protect")), names, seats)
honor_changes = st.tuples(
    st.sampled_from(("gain_honor", "lose_honor")),
    seats,
    st.integers(0, 12),
    seats,
    st.sampled_from(("action", "action", "trait", "event")),
    st.lists(names, max_size=3, unique=True),
    st.booleans(),
)


@seed(14)
@settings(max_examples=200, deadline=None, database=None)
@given(
    honor=st.tuples(st.integers(-19, 39), st.integers(-19, 39)),
    people=people,
    payer=st.sampled_from(("owner", "controller")),
    turn=seats,
    changes=st.lists(card_changes | honor_changes | honor_changes, min_size=1, max_size=12),
)
def test_any_mix_of_gains_losses_dishonor_and_seppuku(honor, people, payer, turn, changes):
    model = Model(honor, people, payer)
    cards = {name: {"type": "personality", "personal_honor": one.printed} for name, one in model.people.items()}
    position = model.given() | {"turn": turn}
    for change in changes:
        if model.winner == "none":
            (model.change_card if len(change) == 3 else model.change_honor)(*change)
    scenario = {"game": "l5r", "rules": {"death_loss_payer": payer}, "cards": cards, "given": position}
    (ruling,) = rulekeeper.judge(scenario | {"when": model.steps, "then": model.then()})
    assert (ruling.status, list(ruling.problems)) == ("pass", [])


soldiers = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 5), st.booleans()), min_size=1, max_size=3)


@seed(4)
@settings(max_examples=120, deadline=None, database=None)
@given(attackers=soldiers, defenders=soldiers, poet_is_shamed=st.booleans(), reach=st.sampled_from(("all", "army")))
def test_any_battle_rehonors_or_pays_the_winner_and_charges_for_the_shamed_dead(
    attackers, defenders, poet_is_shamed, reach
):
    armies = {"A": attackers, "B": defenders}
    force = {seat: sum(soldier[0] for soldier in army) for seat, army in armies.items()}
    cards, position, then = {"Poet": {"type": "personality"}}, {}, {}
    for seat, enemy in (("A", "B"), ("B", "A")):
        tied, won = force[seat] == force[enemy], force[seat] > force[enemy]
        shamed = any(soldier[2] for soldier in armies[seat])
        poet_takes_it = won and seat == "A" and poet_is_shamed and reach == "all"
        honor = 10 if shamed or poet_takes_it else 10 + len(armies[enemy]) * (2 if won else 1 if tied else 0)
        position[seat] = {"honor": 10, "play": []}
        for index, (strength, printed, dishonorable) in enumerate(armies[seat]):
            name = f"Soldier {seat}{index}"
            cards[name] = {"type": "personality", "force": strength, "personal_honor": printed}
            position[seat]["play"].append({"card": name, "dishonorable": dishonorable})
            dies_shamed = dishonorable and not won and not tied
            then[name] = {"dead": not won, "dishonorable": dies_shamed}
            honor -= printed * dies_shamed
        then[seat] = {"honor": honor}
        then.setdefault("Poet", {"dishonorable": poet_is_shamed and not poet_takes_it})
    attack, defend = ({1: [entry["card"] for entry in position[seat]["play"]]} for seat in SEATS)
    position["A"]["play"].append({"card": "Poet", "dishonorable": poet_is_shamed})
    scenario = {"game": "l5r", "rules": {"battle_rehonors": reach}, "cards": cards, "given": position, "then": then}
    (ruling,) = rulekeeper.judge(scenario | {"when": [{"attack": attack}, {"by": "B", "defend": defend}]})
    assert (ruling.status, list(ruling.problems)) == ("pass", [])
