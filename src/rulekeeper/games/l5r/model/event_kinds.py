"""Everything that card text can watch, stop, forbid, permit or adjust: each kind's id, fields and roles."""

from __future__ import annotations

from typing import Final

from rulekeeper.games.l5r.model import terms


class EventKind:
    """`fields` are those of its `Occurrence` that are filled in, and `details` the values of its `detail`.

    Its roles are what the rules do with it: show it to text `before` and `after` it happens, let text `stop` or
    `adjust` it, or ask whether text would `forbid` it, `forbid-cost` (forbid it as a cost) or `permit` it.
    """

    def __init__(self, fields: str, roles: str, doc: str, details: tuple[str, ...]) -> None:
        self.fields = ("player", *fields.split())
        self.roles = tuple(roles.split())
        self.doc = doc
        self.details = details


KINDS: Final[dict[str, EventKind]] = {}


def _kind(id: str, fields: str, roles: str, doc: str, details: tuple[str, ...] = ()) -> str:
    KINDS[id] = EventKind(fields, roles, doc, details)
    return id


_MOMENT: Final = "before after"
_CHANGE: Final = "before stop after"
_LEAVING: Final = "card other place origin"
_FROM: Final = (terms.PLAY, terms.HAND, terms.FATE, terms.DYNASTY, terms.DISCARD, terms.PROVINCES, terms.FOCUSED)
_SEGMENTS: Final = ("infantry", "cavalry")
_STATS: Final = terms.CHANGEABLE_STATS

# The course of a turn
GAME_BEGINS: Final = _kind("game_begins", "", "after", "Set-up is over, for each player in turn.")
TURN_BEGINS: Final = _kind("turn_begins", "", _MOMENT, "The player's turn begins.")
TURN_ENDS: Final = _kind("turn_ends", "", _MOMENT, "The player's turn ends.")
PHASE_BEGINS: Final = _kind("phase_begins", "", _MOMENT, "A phase of the player's turn begins.", terms.PHASES)
PHASE_ENDS: Final = _kind("phase_ends", "", _MOMENT, "A phase of the player's turn ends.", terms.PHASES)
OPPORTUNITY: Final = _kind("opportunity", "", "before", "The player gets a chance to act or pass.")

GETS_ACTION: Final = _kind("gets_action", "", "before stop", "The player is given an additional action.")
PASSES: Final = _kind("passes", "", "after", "The player passes in a Combat Segment.")
# What happens to a card
BOWS: Final = _kind("bows", "card place origin", f"{_CHANGE} forbid-cost", "It bows.")
STRAIGHTENS: Final = _kind("straightens", "card place origin", _CHANGE, "It straightens.")
DISHONORED: Final = _kind("dishonored", "card", f"{_CHANGE} forbid-cost", "He is dishonored.")
REHONORED: Final = _kind("rehonored", "card", _CHANGE, "He is rehonored.")
COMMITS_SEPPUKU: Final = _kind("commits_seppuku", "card", "after", "He commits seppuku.")
DESTROYED: Final = _kind(
    "destroyed",
    f"{_LEAVING} cards",
    f"{_CHANGE} forbid-cost",
    "It is destroyed. Other: its bearer. Those cards: all that are being destroyed at once.",
)
DISCARDED: Final = _kind("discarded", _LEAVING, _CHANGE, "It is discarded from a zone.", _FROM)
BANISHED: Final = _kind("banished", _LEAVING, _CHANGE, "It is removed from the game.", _FROM)
RETURNED: Final = _kind("returned", _LEAVING, _CHANGE, "It is put into a hand or deck, or under a card.", _FROM)
ENTERS_DISCARD: Final = _kind(
    "enters_discard", "card", "after", "It reaches a discard pile from a zone, in any way.", (*_FROM, terms.RESOLVING)
)
NEGATED: Final = _kind(
    "negated", "card", "after", "Something that was to happen to it is negated. By: that thing's cause."
)
LEAVES_PLAY: Final = _kind("leaves_play", "card place origin", "after", "It leaves play in any way.")
ENTERS_PLAY: Final = _kind(
    "enters_play", _LEAVING, f"{_CHANGE} forbid", "It enters play. Origin: its province. Other: its bearer.", _FROM
)
OVERLAYS: Final = _kind("overlays", "card other", _CHANGE, "He overlays the other, his earlier version.")
ATTACHES: Final = _kind(
    "attaches",
    "card other cards",
    f"{_CHANGE} forbid",
    "It attaches to the other card. Those cards: who opposes him.",
    _FROM,
)
BEGINS_ATTACHING: Final = _kind(
    "begins_attaching", "card other", _MOMENT, "A Follower begins to attach; its restrictions are then checked again."
)
CHANGES_CONTROL: Final = _kind("changes_control", "card place", f"{_CHANGE} forbid", "The player takes control of it.")
TURNS_FACE_UP: Final = _kind(
    "turns_face_up", "card origin", _MOMENT, "It turns face up. In a province (origin) there is no moment before."
)
MODIFIED: Final = _kind("modified", "card amount", f"{_CHANGE} adjust", "It gets a new bonus or penalty.", _STATS)
GAINS_TOKEN: Final = _kind("gains_token", "card amount", _CHANGE, "It is given tokens.")
LOSES_TOKEN: Final = _kind("loses_token", "card amount", "after", "Tokens are removed from it.")
PRODUCES_GOLD: Final = _kind("produces_gold", "card amount other", "after forbid", "It makes Gold for the other card.")
EVENT_RESOLVES: Final = _kind("event_resolves", "card origin", _CHANGE, "The Event resolves from its province.")
PROVINCE_DESTROYED: Final = _kind("province_destroyed", "card place", _CHANGE, "The province is destroyed.")
GAINS_PROVINCE: Final = _kind("gains_province", "card", "after", "The player gains the province.")
REFILLS: Final = _kind(
    "refills", "card", f"{_CHANGE} forbid", "The province is refilled; forbidden, it holds no card.", ("face_up",)
)

# What happens to a player
DRAWS: Final = _kind("draws", "", _CHANGE, "The player draws one card.")
SEARCHES: Final = _kind("searches", "", _CHANGE, "The player searches for a card.")
GAINS_HONOR: Final = _kind("gains_honor", "amount", f"{_CHANGE} adjust", "The player gains Honor.")
LOSES_HONOR: Final = _kind("loses_honor", "amount", f"{_CHANGE} adjust forbid-cost", "The player loses Honor.")
TAKES_FAVOR: Final = _kind("takes_favor", "", _CHANGE, "The player takes the Imperial Favor.")
DISCARDS_FAVOR: Final = _kind("discards_favor", "", _CHANGE, "The player discards the Imperial Favor.")

# The steps of an action, whose card is its source
ANNOUNCED: Final = _kind("announced", "card", f"{_CHANGE} forbid", "The player announces an action.")
CHOOSES_TARGETS: Final = _kind("chooses_targets", "card", "before", "The player chooses an action's targets.")
TARGETED: Final = _kind(
    "targeted", "card cards", f"{_MOMENT} forbid", "It is targeted. Those cards: the other legal targets."
)
TARGETS_PLAYER: Final = _kind("targets_player", "", "after", "The player is targeted.")
PERFORMS: Final = _kind("performs", "card", "after forbid", "It performs an action.")
PAYS_COSTS: Final = _kind("pays_costs", "card", "before stop", "The player pays for an action; stopped, it fails.")
RESOLVES: Final = _kind("resolves", "card", _CHANGE, "An action resolves; stopped, its effects do not happen.")
ACTION_ENDS: Final = _kind("action_ends", "", "after", "An action ends, whether it has resolved or failed.")

# Attacks and battles. Unless it says otherwise, the player is the Attacker.
DECLARES_ATTACK: Final = _kind("declares_attack", "", f"{_MOMENT} forbid", "The player declares an attack.")
ASSIGNS: Final = _kind("assigns", "card place", "after forbid", "He assigns to a battlefield.", _SEGMENTS)
ASSIGNS_UNITS: Final = _kind("assigns_units", "amount", "after", "The player assigns that many units at once.")
MANEUVERS_END: Final = _kind("maneuvers_end", "", _MOMENT, "A Maneuvers Segment ends.", _SEGMENTS)
MOVES: Final = _kind("moves", "card place origin", f"{_CHANGE} forbid-cost", "He moves, with his unit.")
ENGAGES: Final = _kind("engages", "place", _MOMENT, "A battle begins.")
COMBAT_ENDS: Final = _kind("combat_ends", "place", _MOMENT, "A Combat Segment ends.")
BATTLE_RESOLVES: Final = _kind(
    "battle_resolves", "place cards", _CHANGE, "A battle resolves. Those cards, afterwards: its Personalities."
)
TOTALS_FORCE: Final = _kind(
    "totals_force", "amount place", "after adjust", "The Force of the player's army is totalled at resolution."
)
WINS_BATTLE: Final = _kind(
    "wins_battle",
    "place amount cards",
    _CHANGE,
    "The player wins a battle; stopped, it is a tie. Amount: the units and provinces destroyed.",
)
BATTLE_ENDS: Final = _kind("battle_ends", "place cards", _MOMENT, "A battle ends. Those cards: who saw it resolve.")
ATTACK_ENDS: Final = _kind("attack_ends", "", _MOMENT, "The player's attack ends.")
AIMS: Final = _kind(
    "aims", "amount", f"{_CHANGE} adjust", "The player makes a Ranged Attack. Amount: a bonus to its strength."
)
SHOT: Final = _kind(
    "shot", "card amount", f"{_CHANGE} adjust forbid", "It suffers a Ranged Attack of that strength.", ("hit", "missed")
)

# Duels, in which the other card is the rival
CHALLENGES: Final = _kind("challenges", "card other", f"{_CHANGE} forbid", "He challenges the other.")
REFUSES: Final = _kind("refuses", "card other", "after forbid permit", "He refuses the other's challenge.")
ENTERS_DUEL: Final = _kind(
    "enters_duel", "card other", _MOMENT, "He enters a duel, before any focusing.", ("challenger", "challenged")
)
FOCUSES: Final = _kind(
    "focuses", "card other", "after forbid", "The player focuses the other card for him.", (terms.HAND, terms.POOL)
)
STRIKES: Final = _kind(
    "strikes", "card other", "after forbid", "The player strikes for him; forbidden, he must focus if he can."
)
FOCUS_EFFECTS: Final = _kind("focus_effects", "", "before stop", "A duel's Focus Effects resolve.")
ONE_FOCUS_EFFECT: Final = _kind("one_focus_effect", "card", "before stop", "Its Focus Effect resolves.")
DUEL_RESOLVES: Final = _kind("duel_resolves", "cards", "before stop", "A duel's totals are compared.")
DUEL_CONSEQUENCES: Final = _kind(
    "duel_consequences", "card other", "before stop", "He has won, and the challenge's consequences are to follow."
)
WINS_DUEL: Final = _kind("wins_duel", "card other", "after", "He wins a duel.")
LOSES_DUEL: Final = _kind("loses_duel", "card other", "after", "He loses a duel.")
DUEL_ENDS: Final = _kind("duel_ends", "cards", _MOMENT, "A duel ends. Those cards: its two Personalities.")

# What text may only forbid
ACTS: Final = _kind("acts", "card", "forbid", "Its abilities are used.")
COPIED: Final = _kind("copied", "card", "forbid", "Its abilities are copied.")
CONTRIBUTES: Final = _kind("contributes", "card", "forbid", "It contributes Force to an army.")
DIES_OF_CHI: Final = _kind("dies_of_chi", "card", "forbid", "He is destroyed for having 0 Chi.")
WINS_BY_HONOR: Final = _kind("wins_by_honor", "", "forbid", "The player wins an Honor Victory.")
WINS_BY_RINGS: Final = _kind("wins_by_rings", "", "forbid", "The player wins by Enlightenment.")
LOSES_BY_DISHONOR: Final = _kind("loses_by_dishonor", "", "forbid", "The player loses for low Family Honor.")
KEEPS_CHANGES: Final = _kind("keeps_changes", "card amount", "forbid", "A bonus or penalty on it counts.", _STATS)
DISCOUNTED: Final = _kind("discounted", "card", "forbid", "Its Gold Cost is reduced or ignored.")
STAYS_HOME: Final = _kind("stays_home", "card", "forbid", "He stays home when he could assign.", _SEGMENTS)
HOLDS_BACK: Final = _kind("holds_back", "", "forbid", "The player declares no attack when he could.")
HEADS_FOR: Final = _kind(
    "heads_for", "card place", "forbid", "That place is chosen for him to go to, when another could be."
)
AFFECTED: Final = _kind("affected", "card", "forbid", "That cause's continuous text, or change of text, applies.")
SPARED: Final = _kind("spared", "card", "forbid", "An action that could target it targets another card.")

# What text may permit (PRV-6)
ACTS_BOWED: Final = _kind("acts_bowed", "card", "permit", "Its abilities are used even if it is bowed.")
ACTS_REMOTELY: Final = _kind(
    "acts_remotely", "card", "permit", "It supplies or performs Battle actions from any location."
)
ACTS_ABSENT: Final = _kind("acts_absent", "card", "permit", "The player takes a Battle action with no unit there.")
ACTS_TACTICALLY: Final = _kind("acts_tactically", "card", "permit", "He performs further Tactical actions in a turn.")
ASSIGNS_BOWED: Final = _kind("assigns_bowed", "card", "permit", "He assigns even if bowed.")
ASSIGNS_AS_CAVALRY: Final = _kind("assigns_as_cavalry", "card place", "permit", "He assigns in Cavalry Maneuvers.")
CONTRIBUTES_BOWED: Final = _kind("contributes_bowed", "card", "permit", "It contributes Force even if bowed.")
COUNTS_FOR: Final = _kind(
    "counts_for", "card place", "permit", "At resolution its Force goes to the player's army alone, even if it is dead."
)
STRAIGHTENS_ALWAYS: Final = _kind("straightens_always", "card", "permit", "It straightens in every Straighten Phase.")
IGNORES_REQUIREMENT: Final = _kind("ignores_requirement", "card", "permit", "The player ignores his Honor Requirement.")
BUYS_ALLEGIANCE: Final = _kind(
    "buys_allegiance", "card", "permit", "The player pays 2 more Gold to ignore his Honor Requirement."
)
IGNORES_RESTRICTIONS: Final = _kind(
    "ignores_restrictions", "card other", "permit", "It attaches to the other, whatever his own text says."
)
CASTS_SPELLS: Final = _kind("casts_spells", "card other", "permit", "The Spell works on the other, who is no Shugenja.")
EQUIPS_OPENLY: Final = _kind("equips_openly", "card other", "permit", "It is Equipped to the other as an Open action.")
EQUIPS_IN_BATTLE: Final = _kind(
    "equips_in_battle", "card other", "permit", "It is Equipped to the other as a Battle action."
)
PAYS_OTHERWISE: Final = _kind("pays_otherwise", "card", "permit forbid", "The cost of bowing it is paid another way.")
SPARES_FAVOR: Final = _kind("spares_favor", "card", "permit", "The player pays for a Favor action another way.")
SHOT_PAST_FOLLOWERS: Final = _kind(
    "shot_past_followers", "card", "permit", "Ranged Attacks target him despite his Followers."
)
IN_RANGE: Final = _kind("in_range", "card", "permit", "Ranged Attacks target it from outside the enemy army.")
RESISTS_NEGATION: Final = _kind(
    "resists_negation",
    "card place",
    "permit",
    "An effect happens despite negation.",
    ("movement", "bowing", "destruction"),
)
KEEPS_TARGETS: Final = _kind("keeps_targets", "", "permit", "An action's targeting cannot be changed.")
ORDERED_TO_SEPPUKU: Final = _kind(
    "ordered_to_seppuku", "card", "permit forbid", "He commits seppuku through the rulebook Reaction."
)
FOCUSES_FIRST: Final = _kind("focuses_first", "card other", "permit", "He has the first chance to focus or strike.")
WINS_TIES: Final = _kind("wins_ties", "card other", "permit", "He wins a tied duel.")
HAS_RECONNAISSANCE: Final = _kind(
    "has_reconnaissance", "card", "permit", "The player has Reconnaissance at the province's battlefields."
)
MOVES_AGAIN: Final = _kind(
    "moves_again", "card", "permit", "He moves to a battlefield after attacking in a resolution."
)
LOBBIES_OPENLY: Final = _kind("lobbies_openly", "card", "permit", "The player lobbies with him as an Open action.")
KEEPS_HONOR: Final = _kind("keeps_honor", "card", "permit", "He keeps his Personal Honor while dishonorable.")
OVERLAYS_OTHER: Final = _kind("overlays_other", "card other", "permit", "He overlays the other, whatever his title.")
PLAYS_DISCARDED: Final = _kind(
    "plays_discarded",
    "card",
    "after permit",
    "The player plays it from a discard pile as if from his hand.",
    ("equipping",),
)
CHOOSES_BATTLEFIELD: Final = _kind("chooses_battlefield", "", "permit", "The Defender picks the next battle's place.")
SHARES_PROVINCE: Final = _kind(
    "shares_province", "card", "permit", "The Region does not count against a province's one."
)
JOINS_ANYONE: Final = _kind("joins_anyone", "card", "permit", "It is Equipped to another player's Personality.")
KEEPS_STRENGTH: Final = _kind("keeps_strength", "", "permit", "The strength of a Ranged Attack will not be reduced.")
ENTERS_BOWED: Final = _kind("enters_bowed", "card", "permit", "It enters play bowed.")
ACTS_AGAIN: Final = _kind("acts_again", "", "permit", "The player has another Action Phase after his Dynasty Phase.")
GOES_FIRST: Final = _kind("goes_first", "", "permit forbid", "The player goes first, whatever his Family Honor.")

# Numbers that text may adjust
PRICE: Final = _kind("price", "card other amount", "adjust", "The Gold paid to bring it into play. Other: its bearer.")
ACTION_PRICE: Final = _kind("action_price", "card amount", "adjust", "The Gold cost of an action from it.")
PRODUCTION: Final = _kind(
    "production", "card other amount", "adjust", "The Gold that it bows for, to pay for the other."
)
FOLLOWER_REQUIREMENT: Final = _kind(
    "follower_requirement", "card other amount", "adjust", "The Personal Honor that the other needs to attach it."
)
WEAPON_LIMIT: Final = _kind("weapon_limit", "card other amount", "adjust", "The Weapons he may hold, with the other.")
ARMOR_LIMIT: Final = _kind("armor_limit", "card other amount", "adjust", "The Armors he may wear, with the other.")
HAND_LIMIT: Final = _kind("hand_limit", "amount", "adjust", "The player's maximum hand size.")
STARTING_PROVINCES: Final = _kind(
    "starting_provinces", "amount", "adjust", "The provinces that the player starts with."
)
PROVINCES_COUNTED: Final = _kind(
    "provinces_counted", "card amount", "adjust", "The player's provinces, as its text counts them."
)
HONOR_TO_WIN: Final = _kind("honor_to_win", "amount", "adjust", "The Honor that the player needs to win.")
HONOR_TO_LOSE: Final = _kind("honor_to_lose", "amount", "adjust", "The Honor at which the player loses.")
HONOR_AFTER_GAIN: Final = _kind("honor_after_gain", "amount", "adjust", "The player's Family Honor after a gain.")
LOBBYING_HONOR: Final = _kind("lobbying_honor", "amount", "adjust", "The player's Family Honor when anyone lobbies.")
USES: Final = _kind("uses", "card amount", "adjust", "How often one of its abilities may be used.")
FOCUS_POOL: Final = _kind("focus_pool", "amount", "adjust", "The size of the player's focus pool.")
HAND_FOCUSES: Final = _kind("hand_focuses", "card amount", "adjust", "How many cards from hand are focused for him.")
FOCUSES_AT_ONCE: Final = _kind("focuses_at_once", "card amount", "adjust", "The cards focused for him at each chance.")
DUEL_MARGIN: Final = _kind("duel_margin", "amount", "adjust", "The greatest difference of totals that ties a duel.")
BATTLE_MARGIN: Final = _kind(
    "battle_margin", "amount", "adjust", "The greatest difference of Force that ties a battle."
)
DUEL_STAT: Final = _kind("duel_stat", "card other amount", "adjust", "The stat that he brings to a duel.")

# What the rules put to particular kinds of text, and no script names
EVENT_TEXT: Final = "event_text"
FOCUS_EFFECT: Final = "focus_effect"
FROM_DECK: Final = "from_deck"
PAYMENT: Final = "payment"  # what a Gold source sees: the card paid for, the amount, and the sources so far
