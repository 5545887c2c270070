"""A quiet position as the `given` of a scenario, so that a player can ask the judge about their game."""

from rulekeeper.core.facts import SEAT_NAMES
from rulekeeper.core.views import sees
from rulekeeper.games.neuroscape import terms
from rulekeeper.games.neuroscape.objects import Sheet
from rulekeeper.games.neuroscape.rules.layers import board, changes
from rulekeeper.games.neuroscape.state import Position
from rulekeeper.games.neuroscape.template import BLANK, BLANK_MAINFRAME, FACE_DOWN, Template, keyword_list

Data = dict[str, object]


def snapshot(state: Position, viewer: int) -> Data:
    """Changes that effects have made to stats are kept. Other lasting effects and delayed triggers are not."""
    writer = _Writer(state, viewer)
    given: Data = {"turn": SEAT_NAMES[state.active], "phase": state.phase if state.phase in terms.PHASES else "deploy"}
    return given | {name: writer.player(seat) for seat, name in enumerate(SEAT_NAMES)}


class _Writer:
    def __init__(self, state: Position, viewer: int) -> None:
        self.state = state
        self.viewer = viewer
        self.temporary = Sheet(state.pieces)
        for change in changes(state, board(state).passives):
            if change.watcher.lasting is not None:
                for card in change.subjects:
                    change.modifier.apply(change.scope, card, self.temporary)

    def player(self, seat: int) -> Data:
        state = self.state
        shown = [card for card, piece in state.pieces.items() if card > 1 and piece.template.type != terms.GEAR]
        player: Data = {
            "health": dict(state.health[seat]),
            "ram": {pile: len(state.pile(seat, pile)) for pile in (terms.REFRESHED, terms.RUNNING)},
            "ram_deck": len(state.pile(seat, terms.RAM_DECK)),
            "mainframe": None if state.face(seat) is BLANK_MAINFRAME else state.face(seat).name,
            "counters": dict(state.pieces[seat].counters),
            "play": [self._piece(card, seat) for card in shown if state.holders[card] == seat and self._sees(card)],
            "deck": len(state.pile(seat, terms.DECK)),
        }
        player |= {zone: self._pile(state.pile(seat, zone)) for zone in (terms.HAND, terms.BIN, terms.PURGE)}
        return {key: value for key, value in player.items() if value or value == 0}

    def _sees(self, card: int) -> bool:
        return sees(self.state.known[card], self.viewer)

    def _pile(self, cards: list[int]) -> object:
        names = sorted(self.state.face(card).name for card in cards if self._sees(card))
        return names + [BLANK.name] * (len(cards) - len(names)) if names else len(cards)

    def _piece(self, card: int, seat: int) -> object:
        state, piece, face = self.state, self.state.pieces[card], self.state.face(card)
        entry: Data = {
            "token" if face.token else "card": face.name,
            "as": self._label(card),
            "owner": SEAT_NAMES[state.owners[card]] if state.owners[card] != seat else None,
            "attack_type": face.attack_type if face.token else None,
            "base": _base(face) if face.copied else None,
            "running": piece.running,
            "spent": piece.spent and piece.template is not FACE_DOWN,
            "damage": piece.damage,
            "counters": dict(piece.counters),
            "host": SEAT_NAMES[piece.hosts[0]] if face.subtype == terms.PROTOCOL else None,
            "gear": [self._piece(gear, seat) for gear in piece.attached],
            "modify": self._changes(card),
        }
        entry = {key: value for key, value in entry.items() if value}
        if face.type == terms.CHARACTER and len(state.committed.get(card, ())) != face.cost:
            entry["committed"] = len(state.committed.get(card, ()))
        return face.name if list(entry) == ["card"] else entry

    def _label(self, card: int) -> str:
        """Namesakes in play are numbered, which also tells the two ends of a tether from two tethers."""
        name = self.state.face(card).name
        namesakes = [other for other in self.state.pieces if self._sees(other) and self.state.face(other).name == name]
        return f"{name} {namesakes.index(card) + 1}" if len(namesakes) > 1 else ""

    def _changes(self, card: int) -> Data:
        piece, now = self.state.pieces[card], self.temporary.read(card)
        printed = piece.printed
        changed: Data = {
            "cost": -printed.cost if piece.costless else now.cost - printed.cost,
            "attack": now.attack - printed.attack,
            "defence": now.defence - printed.defence,
            "psychosis": now.psychosis - printed.psychosis,
            "keywords": [word for word in now.keywords if word not in printed.keywords],
        }
        return {key: value for key, value in changed.items() if value}


def _base(face: Template) -> Data:
    keywords = keyword_list(face.keywords, face.psychosis)
    return {
        "cost": face.cost,
        "attack": face.attack,
        "defence": face.defence,
        "iconic": face.iconic,
        "keywords": keywords,
    }
