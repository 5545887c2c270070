## Stats

term-force = { N("Force*") }
term-chi = { N("Chi*") }
term-personal_honor = { N("Personal Honor*") }
term-gold_cost = { N("Gold Cost*") }
term-honor_requirement = { N("Honor Requirement*") }
term-focus = { N("Focus Value*") }
term-gold = { N("Gold Production*") }
term-province_strength = { N("Province Strength*") }
term-strength = { N("strength*") }
term-starting_honor = { N("starting Family Honor*") }
term-unit_force = { N("unit Force*") }
term-unit_gold_cost = { N("unit Gold Cost*") }
term-level = { N("experience level*") }
figure-provinces = { N("number* of provinces") }
term-keywords = { N("number* of keywords") }
term-entry_loss = { N("Honor loss* on entering play") }
term-hand_limit = { N("maximum hand size*") }
term-abilities = { N("number* of abilities") }
term-most_gold = { N("maximum Gold Production*") }
term-opening_stat = { N("duel stat* before focusing") }
term-family_honor = { N("Family Honor*") }
term-honor_at_turn_start = { N("Family Honor* at the start of the turn") }
term-provinces_lost = { N("number* of destroyed provinces") }
term-turns_begun = { N("number* of turns begun") }
term-army_force = { N("army's Force*") }

# A stat with a word that qualifies it
qualified = { N(qualified-noun) }
qualified-noun = total { $stat-lemma }
    .how-base = base { $stat-lemma }
    .how-highest = highest { $stat-lemma }
    .how-lowest = lowest { $stat-lemma }

## Numbers

Stat = { OF($cards, $stat, as: "the") }
stat-of-several = { THE($stat) } of { $cards-a-pl }
PlayerStat = { OF($who, $figure, as: "the") }
    .how-highest = { THE("highest") } { $figure } among { $who-pl }
    .how-lowest = { THE("lowest") } { $figure } among { $who-pl }
    .who-each_player = { THE("total") } { $figure } of all players
Tokens = { THE("number") } of { N("token", TEXT($name), as: "bare-pl") } on { $cards-a-pl }{ OPT($at_turn_start, " when this turn began") }
Variety = { THE("number") } of different { $family-pl } among { $cards-a-pl }
    .cards-it = { OF($cards, "number") } of { $family-pl }
    .cards-target = { OF($cards, "number") } of { $family-pl }
OngoingBonuses = { THE("number") } of continuous { $stat } bonuses this card has from { $sources-a-pl }
x = X
y = Y
z = Z
that_amount = { N("amount", as: "that") }

## The past

Past = { THE("number") } of times { past-event }
    .bonus = { THE($bonus) } bonus { V($card, "get", as: "past") } from { $by-a-pl-or }{ OPT(" ", $during) }
    .tally-titles = { THE("number") } of different titles with which { past-event }
    .tally-total = { THE("total amount*") } when { past-event }
    .tally-highest = { THE("highest amount*") } when { past-event }
past-event = { $pattern-past-a }{ OPT(" ", $span) }
happened = { $pattern-same-past-a }{ OPT(" ", $span) }
    .kinds-wins_battle--span-battle = { $pattern-same-past-this }
    .not--indefinite = { $pattern-past-no }{ OPT(" ", $span) }
happened-times = { $pattern-past-a } { times }{ OPT(" ", $span) }
    .main = { $pattern-past-a-main } { times }{ OPT(" ", $span) }
times = exactly { $n } times
    .relation-at_least = { $n } or more times
    .relation-at_most--n-1 = at most once
    .relation-at_most = at most { $n } times
    .n-1 = exactly once
span-turn = this turn
span-phase = this phase
span-battle = this battle
span-game = this game
span-during_action = during the action
span-previous_turn = last turn
span-your_last_turn = during your last turn
span-since_your_turn = since your last turn ended
Those = { REF($part) } involved when { past-event }{ latest }
    .part-place = { REF($part, as: "place") } where { past-event }{ latest }
latest = { OPT($latest, " (the last time)") }
those-that = { DID($pattern) }{ OPT(" ", $span) }{ latest }
    .relative--agent = that { V($agent, done-verb, as: "past") }{ OPT(" ", $span) }{ latest }
part-card = { N("card") }
part-other = { N("other card*") }
part-source = { N("source card*") }
part-place = { N("battlefield") }

## Conditions

Same = { BE($who-a) } { $other-a }
    .other-active_player = it is { OF($who-a, "turn") }
    .other-favor_holder = { V($who-a, "have") } the Imperial Favor
During = it is { $phase-the }
    .during = during { $phase-the }
    .not = it is not { $phase-the }
phase-straighten = { N("Straighten Phase*") }
phase-events = { N("Events Phase*") }
phase-action = { N("Action Phase*") }
phase-attack = { N("Attack Phase*") }
phase-dynasty = { N("Dynasty Phase*") }
phase-end = { N("End Phase*") }
in_attack = { BE(N("attack", as: "a")) } under way
in_battle = { BE(N("battle", as: "a")) } under way
in_combat = { BE(N("Combat Segment*", as: "a")) } under way
in_duel = { BE(N("duel", as: "a")) } under way
before_first_chance = the Defender has not yet had a chance to act in this battle
CauseIs = { IS(N("action", as: "that"), $by) }
    .not--paid_for = that did not pay for { $paid_for-a-or }
    .paid_for = that paid for { $paid_for-a-or }
    .any_cause = { IS(THE("cause"), $by) }
    .which-this = { IS(N("action", as: "this"), $by) }
HasReconnaissance = { V($who-a, "have") } Reconnaissance at { $at-a }
    .at-current_battlefield = { V($who-a, "have") } Reconnaissance
PayingFor = { BE(YOU()) } { paying-for }
    .brief = { paying-for }
paying-for = paying for { $cards-a }{ OPT(" to attach to ", $onto-a) }
    .action = paying for an action on { $cards-a }
Unused = this card's replacement is still unused
    .text-reaction = this card's Reaction is still unused

## Durations

end_of_turn = this turn
end_of_phase = this phase
end_of_attack = until the attack ends
end_of_battle = this battle
end_of_combat = until the Combat Segment ends
end_of_duel = until the duel ends
end_of_action = until the action ends
end_of_game = permanently
    .opening = for the rest of the game
NextTurn = until { OF($who, nth-turn) } { $point }
    .point-straightens = until { OF($who, nth-straightening) } ends
nth-turn = next turn*
    .nth-2 = second turn* from now
    .nth-3 = third turn* from now
    .nth-4 = fourth turn* from now
nth-straightening = next Straighten Phase*
    .nth-2 = second Straighten Phase* from now
    .nth-3 = third Straighten Phase* from now
    .nth-4 = fourth Straighten Phase* from now
point-begins = begins
point-ends = ends
point-straightens = straightens

## Short forms

PlaysClan = { BE($who-a) } a { TEXT($clans, as: "or") } player
your_turn = it is your turn
    .not = it is not your turn
TakenAs = { V(YOU(), "take", as: "past") } this as { N("action", TEXT($designator), as: "a") }
controls = { V($who-a, "control", $cards-a-or) }
    .relation-at_least = { V($who-a, "control") } { $n } or more { $cards-bare-pl }
    .relation-at_most = { V($who-a, "control") } at most { COUNT($n, $cards, as: "digit") }
    .relation-equal = { V($who-a, "control") } exactly { COUNT($n, $cards, as: "digit") }
before-turn = { OF($who, early-turn) } has not begun
    .begun = { OF($who, early-turn) } has begun
early-turn = second turn*
    .nth-3 = third turn*
exists = { V($cards, "exist") }
    .not--cards-discarded-one = no card was discarded
    .cards-discarded-one = a card was discarded
has-province = this card is in a province
    .not = this card is not in a province
destroyed-so = a card was destroyed this way
    .not = no card was destroyed this way
battle-is-at = { BE(THE("battle")) } at { $place-named }
outnumber = { V(YOU(), "control") } more { $cards-bare-pl } than your opponent
    .fewer = { V(YOU(), "control") } fewer { $cards-bare-pl } than your opponent
has-so-many = { V($holder, "have") } exactly { COUNT($n, $things, as: "digit") }
    .relation-at_least--n-1 = { V($holder, "have") } { $things-a }
    .n-0 = { V($holder, "have") } no { $things-pl }
    .relation-at_least = { V($holder, "have") } { $n } or more { $things-pl }
    .relation-at_most = { V($holder, "have") } at most { COUNT($n, $things, as: "digit") }
by-own-text = its own text caused this
holds-card = { V($lands, "hold") } a card
any-picked = one was chosen
    .noted--not = none was noted
    .noted = any was noted
    .found--not = none was found
    .found = one was found
    .not = none was chosen
stat-of-named = { OF($cards, $stat, as: "the") }
two-unlike = there are { COUNT(2, $cards) } with no { $family } in common
total-of = { THE("Honor") } { V($who, "gain", as: "past") }{ from-cause }
    .kind-loses_honor = { THE("Honor") } { V($who, "lose", as: "past") }{ from-cause }
    .kind-totals_force = { OF($who, "army's Force*") } at resolution
from-cause = { OPT(" from ", $by-a-pl-or) }{ OPT(" ", $span) }
StillLegal = { BE($cards-a) } still a legal target
    .not = { $cards-a-subject } is no longer a legal target
UnderWay = { BE($by-a-or) } under way
at-one-place = { BE($cards) } all at one battlefield
bounded = { $amount-same } (at least { $limit })
    .end-least = { $amount-same } (at most { $limit })
