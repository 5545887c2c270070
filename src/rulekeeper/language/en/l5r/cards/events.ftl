## Patterns. An event's message has `$card` and `$who`; each other field that it leaves out is added by `rest-<field>`.

occurrence = { EVENTS($events, $given) }
rest-who = for { $who-a }
rest-card = with { $card-a }
rest-other = with { $other-a }
rest-cards = involving { $cards-a }
    .kinds-attaches = who was opposed
rest-at = at { $at-a-named }
    .here = here
rest-origin = from { $origin-a }
rest-detail = { $detail }
rest-least = (by { $least } or more)
rest-by = { by-or-through } { $by-a-or }
    .paying = to pay for { $by-a-or }
    .by-as_cost = { $by-after }
    .pl = { by-or-through } { $by-a-pl-or }
by-or-through = due to
    .passive = by
rest-provided = (if { $provided })
    .kinds-battle_resolves--provided-ResolutionDestroyed = { $provided-brief }
    .kinds-battle_resolves--provided-province_fell = { $provided-brief }
    .kinds-battle_resolves--provided-enemy_fell = { $provided-brief }
    .kinds-battle_resolves--provided-anything_fell = { $provided-brief }
    .kinds-battle_resolves--provided-enemy_suffered = { $provided-brief }
    .kinds-duel_ends--provided-WonThatDuel = { $provided-brief }
    .kinds-focus_effects--provided-Dueling = { $provided-brief }
    .resolving = during battle resolution
    .provided-ToOrFrom = { $provided-brief }
    .provided-in_battle = during a battle
    .provided-in_combat = during a Combat Segment
    .provided-your_turn = during your turn
    .provided-During = { $provided-during }
    .would = while { $provided }
    .pl = if { $provided }
detail-play = from play
detail-equipping = by Equipping it
detail-challenger = as the challenger
detail-challenged = as the one challenged
detail-resolving = after being played
detail-face_up = face up
detail-hand = from hand
detail-fate = from a Fate deck
detail-dynasty = from a Dynasty deck
detail-discard = from a discard pile
detail-provinces = from a province
detail-focused = after being focused
detail-pool = from the focus pool
detail-infantry = in Infantry Maneuvers
detail-cavalry = in Cavalry Maneuvers

## Triggers

Timed = after { $pattern-present-a }
    .condition--moment-before = before { $simply-present-a }, if { $condition }
    .condition = after { $simply-present-a }, if { $condition }
    .entering--main = on entering play
    .this--moment-before = before { $pattern-present-this }
    .this = after { $pattern-present-this }
    .coming--moment-before = before { $pattern-present-next }
    .coming = after { $pattern-present-next }
    .twice = the second time { $pattern-present-a }
    .next--moment-before = the next time { $pattern-about-a }
    .next = the next time { $pattern-present-a }
    .moment-before = before { $pattern-present-a }
AnyTrigger = { $triggers-or }
after_casualty = after battle resolution or your opponent's action or trait destroys this card or your Personality at its location

## The course of a turn

event-game_begins = { V(THE("game"), "begin") }
event-turn_begins = { V(whose-turn, "begin") }
event-turn_ends = { V(whose-turn, "end") }
whose-turn = { OF($who, "turn", as: "the-sg") }
    .next--who-each_player = { N("turn", as: "sg") }
    .next = { OF($who, "turn", as: "sg") }
    .who-each_player = { N("turn", as: "sg") }
event-phase_begins = { V(whose-phase, "begin") }
event-phase_ends = { V(whose-phase, "end") }
whose-phase = { OF($who, $phase, as: "the-sg") }
    .next--who-each_player = { $phase-same-sg }
    .next = { OF($who, $phase, as: "sg") }
    .who-each_player = { $phase-same-sg }
phase-any = { N("phase") }
event-opportunity = { V($who, "get") } a chance to act
event-passes = { V($who, "pass") } in a Combat Segment
event-gains_province = { V($who, "gain", $card-a) }
event-gets_action = { V($who, "get") } an additional action

## What happens to a card

event-bows = { V($card, "bow") }
    .not = { V($card, "bow") }
    .agent = { done }
event-straightens = { V($card, "straighten") }
    .not = { V($card, "straighten") }
    .agent = { done }
event-dishonored = { GETS($card, "dishonored") }
    .not = { GETS($card, "dishonored") }
    .agent = { done }
event-rehonored = { GETS($card, "rehonored") }
event-commits_seppuku = { V($card, "commit") } seppuku
event-destroyed = { GETS($card, "destroyed") }{ OPT(" while attached to ", $other-a) }
    .not = { GETS($card, "destroyed") }{ OPT(" while attached to ", $other-a) }
    .agent = { done }
event-discarded = { GETS($card, "discarded") }
event-enters_discard = { V($card, "go") } to a discard pile
event-negated = { GETS(something, "negated") } on { $card-a }{ OPT(" (from ", $by-a-or, ")") }
something = { N("effect", as: "a-sg") }
event-banished = { GETS($card, "removed") } from the game
event-returned = { GETS($card, "put") } into a hand or deck, or under a card
event-leaves_play = { V($card, "leave") } play
event-enters_play = { V($card, "enter") } play{ OPT(" attached to ", $other-a) }
    .player = { V($who, "bring", $card-a) } into play
    .agent-you = { V($agent, "bring", $card-a-topic) } into play
event-overlays = { V($card, "overlay") }{ OPT(" ", $other-a) }
event-attaches = { V($card, "attach") }{ OPT(" to ", $other-a) }
    .player = { V($who, "attach", $card-a) }{ OPT(" to ", $other-a) }
    .agent-you = { V($agent, "attach", $card-a-topic) }
event-begins_attaching = { V($card, "begin") } to attach{ OPT(" to ", $other-a) }
event-changes_control = { V($who, "take") } control of { $card-a }
event-turns_face_up = { V($card, "turn") } face up{ OPT(" in ", $origin-a) }
event-modified = { V($card, "get") } a { OPT($stat, " ") }bonus or penalty
    .penalty = { V($card, "get") } a { OPT($stat, " ") }penalty
    .least-1 = { V($card, "get") } a { OPT($stat, " ") }bonus
event-gains_token = { V($card, "get") } a token
event-loses_token = { V($card, "lose") } a token
event-produces_gold = { V($card, "produce") } { OPT($least, " or more ") }Gold{ OPT(" for ", $other-a) }
event-event_resolves = { V($card, "resolve") }
event-province_destroyed = { GETS($card, "destroyed") }
    .not = { GETS($card, "destroyed") }
    .agent = { done }
event-refills = { GETS($card, "refilled") }
    .cannot--card-province-of = { V($card, "hold") } cards

## What happens to a player

event-draws = { V($who, "draw") } a card
event-searches = { V($who, "search") } for a card
event-gains_honor = { V($who, "gain") } { some-honor }
event-loses_honor = { V($who, "lose") } { some-honor }
some-honor = Honor
    .least = { $least } or more Honor
event-takes_favor = { V($who, "take") } the Imperial Favor
event-discards_favor = { V($who, "discard") } the Imperial Favor

## The steps of an action. `$action` is the cause together with its card.

event-announced = { V($who, "announce", $action-a-or) }
    .cannot = { V($who, "take", $action-a-pl-or) }
event-chooses_targets = { V($who, "choose") } targets for { $action-a-or }
event-targeted = { GETS($card, "targeted") }
    .not = { GETS($card, "targeted") }
    .agent = { done }
event-targets_player = { GETS($who, "targeted") }
event-performs = { V($card, "perform", $deed-a-or) }
    .cannot = { V($card, "perform", $deed-a-pl-or) }
event-pays_costs = { V($who, "pay") } for { $action-a-or }
event-resolves = { V($action-or, "resolve") }
    .player = { V($who, "resolve", $action-a-or) }

## Attacks and battles

event-declares_attack = { V($who, "declare") } an attack
event-assigns_units = { V($who, "assign") } { OPT($least, " or more ") }units at once
event-assigns = { V($card, "assign") }{ OPT(" to ", $at-a) }
    .then_moves--at = { V($card, "assign") }
    .at-attacking_army = { V($card, "assign") } to attack
event-maneuvers_end = { V(maneuvers, "end") }
maneuvers = { N("Maneuvers Segment*", as: "a") }
    .detail-infantry = { THE("Infantry Maneuvers Segment*") }
    .detail-cavalry = { THE("Cavalry Maneuvers Segment*") }
event-moves = { V($card, "move") }{ whither }
    .not = { V($card, "move") }{ whither }
    .agent = { done }{ whither }
whither = { OPT(" to ", $at-a-named) }
    .at-current_battlefield = { " " }into the battle
    .at-home = { " " }home

# The same, with the cause as its subject.
done = { V($agent-or, done-verb, $card-a-topic) }
    .no = { V($agent-or, done-verb, $card-no, as: "a") }
    .pl = { V($agent, done-verb, $card-a-pl) }
done-verb = destroy
    .kind-bows = bow
    .kind-straightens = straighten
    .kind-dishonored = dishonor
    .kind-discarded = discard
    .kind-moves = move
    .kind-targeted = target
event-engages = { V(N("battle", as: "a"), "begin") }
event-combat_ends = { V(N("Combat Segment*"), "end") }
event-battle_resolves = { V(a-battle, "resolve") }
event-battle_ends = { V(a-battle, "end") }
a-battle = { N("battle", as: "sg") }
    .at-current_battlefield = { N("battle", as: "this") }
event-totals_force = { V($who, "total") } an army's Force{ OPT(" of ", $least, " or more") } at resolution
    .noun = { OF($who, "army's Force*") } at resolution
event-wins_battle = { V($who, "win") } a battle
    .this--least-1 = { V($who, "win") } this battle, destroying a province or an enemy unit
    .this--least-none = { V($who, "win") } this battle
    .least-1 = { V($who, "win") } a battle{ OPT(" at ", $at-a) } that destroys a province or an enemy unit
    .least = { V($who, "win") } a battle that destroys { $least } or more provinces and enemy units
event-attack_ends = { V(OF($who-a, "attack"), "end") }
    .who-each_player = { V(N("attack"), "end") }
event-aims = { V($who, "make") } a Ranged Attack
    .noun = { THE("strength") } of { OF($who-a, "Ranged Attack*", as: "pl") }
event-shot = { GETS($card, "targeted") } by a Ranged Attack{ OPT(" of strength ", $least, " or more") }{ OPT(" from ", $by-a-or) }
    .noun = { THE("strength") } of Ranged Attacks against { $card-a }
    .detail-hit = { GETS($card, "hit") } by a Ranged Attack
    .detail-missed = { V($card, "withstand") } a Ranged Attack
    .present--by-none--least-none = { V(N("Ranged Attack*"), "target", $card-a-topic) }

## Duels

event-challenges = { V($card, "challenge", $rival-a) }
event-refuses = { V($card, "refuse") } a challenge{ OPT(" from ", $other-a) }
event-enters_duel = { V($card, "enter") } a duel{ against }
against = { OPT(" against ", $other-a) }
event-focuses = { V($who, "focus") }{ OPT(" ", $other-a) }{ for-duelist }
event-strikes = { V($who, "strike") }{ for-duelist }{ against }
    .cannot = { V($who, "strike") }{ for-duelist }{ against } while able to focus
for-duelist = { " " }in { OF($card-a, "duel") }
    .card-personality = { " " }in a duel
event-focus_effects = { V(N("Focus Effect*", as: "bare-pl"), "resolve") }
event-one_focus_effect = { V(OF($card, "Focus Effect*", as: "the"), "resolve") }
event-duel_resolves = { V(N("duel", as: "a"), "resolve") }
event-wins_duel = { V($card, "win") } a duel{ against }
event-duel_consequences = { V(consequences, "apply") } after { V($card-a, "win", as: "present") } a duel{ against }
consequences = { THE("consequence", as: "pl") }
event-loses_duel = { V($card, "lose") } a duel{ against }
event-duel_ends = { V(N("duel"), "end") }
