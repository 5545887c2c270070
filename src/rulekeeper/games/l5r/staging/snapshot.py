"""A game's position as the `given` of a scenario, for one seat's eyes."""

from __future__ import annotations

from collections import Counter

from rulekeeper.core.decisions import NOTHING
from rulekeeper.core.facts import SEAT_NAMES
from rulekeeper.core.views import sees
from rulekeeper.games.l5r import terms
from rulekeeper.games.l5r.pieces import TEXT
from rulekeeper.games.l5r.staging.effects import MODIFY_KEYS
from rulekeeper.games.l5r.staging.given import BLANK_HOLDING, BLANK_STRATEGY
from rulekeeper.games.l5r.state import State

Data = dict[str, object]


def snapshot(state: State, viewer: int) -> Data:
    """Changes to a card's stats and keywords are kept, until the turn ends. Other lasting effects are not."""
    writer = _Writer(state, viewer)
    given: Data = {"turn": SEAT_NAMES[state.active], "phase": state.phase or terms.ACTION}
    return given | {name: writer.player(seat) for seat, name in enumerate(SEAT_NAMES)}


class _Writer:
    def __init__(self, state: State, viewer: int) -> None:
        self.state = state
        self.viewer = viewer
        self.names: Counter[str] = Counter()

    def player(self, seat: int) -> Data:
        state, piles = self.state, self.state.piles[seat]
        stronghold = state.strongholds[seat]
        loose = [card for card in piles[terms.PLAY] if card != stronghold and state.pieces[card].bearer == NOTHING]
        player: Data = {
            "honor": state.honor[seat],
            "favor": state.favor == seat,
            "stronghold": {"card": state.faces[stronghold].name, "bowed": state.pieces[stronghold].bowed},
            "provinces": [self._province(province, seat) for province in piles[terms.LANDS]],
            "play": [self._card(card, seat) for card in loose],
            "hand": self._hand(piles[terms.HAND], seat),
            "fate": len(piles[terms.FATE]),
            "dynasty": len(piles[terms.DYNASTY]),
            **{zone: [self._card(card, seat) for card in piles[zone]] for zone in (terms.DISCARD, terms.REMOVED)},
        }
        return {key: value for key, value in player.items() if value is not False and value != []}

    def _sees(self, card: int) -> bool:
        return sees(self.state.known[card], self.viewer)

    def _hand(self, cards: list[int], seat: int) -> object:
        seen = sorted(filter(self._sees, cards), key=lambda card: self.state.faces[card].name)
        hidden = [BLANK_STRATEGY.name] * (len(cards) - len(seen))
        return [*(self._card(card, seat) for card in seen), *hidden] if seen else len(cards)

    def _province(self, province: int, seat: int) -> object:
        piece = self.state.pieces[province]
        if piece.holds == NOTHING and not piece.attached:
            return None
        entry: Data = {"card": BLANK_HOLDING.name, "face_down": True}
        if piece.holds == NOTHING:
            entry = {"card": None}
        elif sees(self.state.known[piece.holds], NOTHING):
            entry = self._entry(piece.holds, seat)
        if piece.attached:
            entry["region"] = self._card(piece.attached[0], seat)
        return _shortest(entry)

    def _card(self, card: int, seat: int) -> object:
        return _shortest(self._entry(card, seat)) if self._sees(card) else BLANK_STRATEGY.name

    def _entry(self, card: int, seat: int) -> Data:
        state, face, piece = self.state, self.state.faces[card], self.state.pieces[card]
        self.names[face.name] += 1
        entry: Data = {
            "token" if face.created else "card": face.name,
            "as": f"{face.name} {self.names[face.name]}" if self.names[face.name] > 1 else None,
            "figures": face.figures() if face.created else None,
            "owner": SEAT_NAMES[state.owners[card]] if state.owners[card] != seat else None,
            "dishonorable": piece.dishonorable,
            "dead": piece.dead,
        }
        if state.zones[card] == terms.PLAY:
            entry |= {
                "bowed": piece.bowed,
                "tokens": dict(Counter(f"{token.figures()} {token.name}".strip() for token in piece.tokens)),
                "modify": self._changes(card),
                "attached": [self._card(attachment, seat) for attachment in piece.attached],
            }
        entry = {key: value for key, value in entry.items() if value}
        return entry | (
            {"dishonorable": piece.dishonorable} if face.dishonorable and state.zones[card] == terms.PLAY else {}
        )

    def _changes(self, card: int) -> Data:
        totals: Counter[str] = Counter()
        for change in self.state.pieces[card].changes:
            if change.part is None:
                totals[change.what] += change.amount
        changes: Data = {what: amount for what, amount in totals.items() if what in MODIFY_KEYS}
        changes["keywords"] = [what for what, amount in totals.items() if amount > 0 and what[:1].isupper()]
        changes["lose_abilities"] = totals[TEXT] < 0
        return {key: value for key, value in changes.items() if value}


def _shortest(entry: Data) -> object:
    return entry["card"] if list(entry) == ["card"] else entry
