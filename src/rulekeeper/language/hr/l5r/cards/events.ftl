## Patterns. An event's message has `$card` and `$who`; each other field that it leaves out is added by `rest-<field>`.

occurrence = { EVENTS($events, $given) }
rest-who = za { $who-a-acc }
rest-card = s { $card-a-ins }
rest-other = s { $other-a-ins }
rest-cards = uz { $cards-a-acc }
    .kinds-attaches = dok je nositelj suprotstavljen
rest-at = na { $at-a-loc }
    .at-home = u domu
rest-origin = s { $origin-a-gen }
    .origin-home = iz doma
    .kinds-enters_play = iz { $origin-a-gen }
    .kinds-discarded = iz { $origin-a-gen }
    .kinds-destroyed = na { $origin-a-loc }
rest-detail = { $detail }
rest-least = (za { $least } ili više)
rest-by = zbog { TRAILING($by-a-or-gen) }
    .paying = kao trošak { TRAILING($by-a-or-gen) }
    .by-as_cost = { $by-after }
rest-provided = (ako { $provided })
    .kinds-battle_resolves--provided-enemy_suffered = { $provided-brief }
    .kinds-battle_resolves--provided-anything_fell = { $provided-brief }
    .kinds-battle_resolves--provided-enemy_fell = { $provided-brief }
    .kinds-battle_resolves--provided-province_fell = { $provided-brief }
    .kinds-battle_resolves--provided-ResolutionDestroyed = { $provided-brief }
    .resolving = tijekom razrješenja Bitke
    .provided-ToOrFrom = { $provided-brief }
    .kinds-focus_effects--provided-Dueling = { $provided-brief }
    .provided-in_battle = tijekom Bitke
    .provided-in_combat = tijekom segmenta borbe
    .provided-your_turn = tijekom vašeg poteza
    .provided-During = { $provided-during }
    .would = dok { $provided-whilst }
    .pl = ako { $provided }
detail-play = iz igre
detail-equipping = akcijom Equip
detail-challenger = kao izazivač
detail-challenged = kao izazvana strana
detail-resolving = nakon igranja
detail-face_up = licem prema gore
detail-hand = iz ruke
detail-fate = iz Fate špila
detail-dynasty = iz Dynasty špila
detail-discard = s hrpe odbačenih karata
detail-provinces = iz provincije
detail-focused = nakon fokusiranja
detail-pool = iz zalihe za fokus
detail-infantry = u manevrima pješaštva
detail-cavalry = u manevrima konjice

## Triggers

Timed = nakon što { $pattern-present-a }
    .condition--recurring--moment-after = nakon što { $simply-present-a-recurring }, ako { $condition }
    .condition--moment-before = prije nego što { $simply-present-a }, ako { $condition }
    .condition = nakon što { $simply-present-a }, ako { $condition }
    .this--moment-before = prije nego što { $pattern-present-this }
    .this = nakon što { $pattern-present-this }
    .coming--moment-before = prije nego što { $pattern-present-next }
    .coming = nakon što { $pattern-present-next }
    .twice = drugi put kad { $pattern-present-a }
    .next--moment-before = sljedeći put neposredno prije nego što { $pattern-present-a }
    .next = sljedeći put kad { $pattern-present-a }
    .moment-before = prije nego što { $pattern-present-a }
    .recurring = nakon što { $pattern-present-a-recurring }
AnyTrigger = { $triggers-or }
after_casualty = nakon što razrješenje Bitke ili protivnikova akcija ili Značajka uništi ovu kartu ili vašu Personality kartu na njezinoj lokaciji

## The course of a turn

event-game_begins = { V(N("partija"), "početi") }
    .who-you = { V(N("partija"), "početi") }
event-turn_begins = { V(whose-turn, "početi") }
event-turn_ends = { V(whose-turn, "završiti") }
whose-turn = { OF($who, "potez", as: "the-sg") }
    .next--who-each_player = { N("potez") }
    .next = { OF($who, "potez", as: "sg") }
    .who-each_player = { N("potez") }
event-phase_begins = { V(whose-phase, "početi") }
event-phase_ends = { V(whose-phase, "završiti") }
whose-phase = { OF($who, $phase, as: "the-sg") }
    .next--who-each_player = { $phase-same-sg }
    .next = { OF($who, $phase, as: "sg") }
    .who-each_player = { $phase-same-sg }
phase-any = { N("faza") }
event-opportunity = { V($who, "dobiti") } priliku za akciju
event-passes = { V($who, "propustiti") } priliku u segmentu borbe
event-gains_province = { V($who, "dobiti", $card-a) }
event-gets_action = { V($who, "dobiti") } dodatnu akciju

## What happens to a card

event-bows = { V($card, "nakloniti se") }
    .not = { V($card, "nakloniti se") }
    .agent = { done }
event-straightens = { V($card, "uspraviti se") }
    .not = { V($card, "uspraviti se") }
    .agent = { done }
event-dishonored = { GETS($card, "obeščašćen") }
    .not = { GETS($card, "obeščašćen") }
    .agent = { done }
event-rehonored = { V($card, "povratiti") } čast
event-commits_seppuku = { V($card, "počiniti") } seppuku
event-destroyed = { GETS($card, "uništen") }{ OPT(" na ", $other-a-loc) }
    .not = { GETS($card, "uništen") }{ OPT(" na ", $other-a-loc) }
    .agent = { done }
event-discarded = { GETS($card, "odbačen") }
event-enters_discard = { V($card, "dospjeti") } na hrpu odbačenih karata
event-negated = { GETS(something, "poništen") } na { $card-a-loc }
something = { N("efekt", as: "sg") }{ OPT(" ", $by-a-or-gen) }
event-banished = { GETS($card, "uklonjen") } iz partije
event-returned = { GETS($card, "stavljen") } u ruku, u špil ili pod kartu
event-leaves_play = { V($card, "napustiti") } igru
event-enters_play = { V($card, "ući") } u igru{ OPT(" na ", $other-a-loc) }
    .player = { V($who, "uvesti", $card-a) } u igru
event-overlays = { V($card, "prekriti") } { $rival-a-acc }
event-attaches = { V($card, "pridružiti se") }{ OPT(" ", $other-a-dat) }
    .player = { V($who, "pridružiti", $card-a) }{ OPT(" ", $other-a-dat) }
event-begins_attaching = { V($card, "početi se") } pridruživati{ OPT(" ", $other-a-dat) }
event-changes_control = { V($who, "preuzeti") } kontrolu nad { $card-a-ins }
event-turns_face_up = { V($card, "okrenuti se") } licem prema gore{ OPT(" u ", $origin-a-loc) }
event-modified = { V($card, "dobiti") } bonus ili kaznu{ OPT(" na ", $stat-acc) }
    .penalty = { V($card, "dobiti") } kaznu{ OPT(" na ", $stat-acc) }
    .least-1 = { V($card, "dobiti") } bonus{ OPT(" na ", $stat-acc) }
event-gains_token = { V($card, "dobiti") } žeton
event-loses_token = { V($card, "izgubiti") } žeton
event-produces_gold = { V($card, "proizvesti") } Zlato{ OPT(" za ", $other-a-acc) }
event-event_resolves = { V($card, "razriješiti se") }
event-province_destroyed = { GETS($card, "uništen") }
    .not = { GETS($card, "uništen") }
    .agent = { done }
event-refills = { GETS($card, "popunjen") }
    .cannot--card-province-of = { V($card, "držati") } karte

## What happens to a player

event-draws = { V($who, "izvući") } kartu
event-searches = { V($who, "potražiti") } kartu
event-gains_honor = { V($who, "dobiti") } { some-honor }
event-loses_honor = { V($who, "izgubiti") } { some-honor }
some-honor = Čast
    .least = barem { COUNT($least, "bod", as: "digit-acc") } Časti
event-takes_favor = { V($who, "uzeti") } Carsku Naklonost
event-discards_favor = { V($who, "odbaciti") } Carsku Naklonost

## The steps of an action. `$action` is the cause together with its card.

event-announced = { V($who, "objaviti", $action-a-or) }
    .cannot = { V($who, "poduzimati", $action-a-pl-or) }
event-chooses_targets = { V($who, "odabrati") } Mete za { $action-a-or-acc }
event-targeted = { V($card, "postati") } Meta{ OPT(" ", $by-a-or-gen) }
event-targets_player = { V($who, "postati") } Meta{ OPT(" ", $by-a-or-gen) }
event-performs = { V($card, "izvesti", $deed-a-or) }
    .cannot = { V($card, "izvoditi", $deed-a-pl-or) }
event-pays_costs = { V($who, "platiti", $action-a-or) }
event-resolves = { V($action-or, "razriješiti se") }
    .recurring--player-none--action-an_action = { V(N("neki~ novi~ akcija*"), "razriješiti se") }
    .recurring--player-none--by-none--card-card = { V(N("neki~ novi~ akcija*"), "razriješiti se") }
    .player = { V($who, "razriješiti", $action-a-or) }

## Attacks and battles

event-declares_attack = { V($who, "objaviti") } napad
event-assigns_units = { V($who, "rasporediti") } jedinice{ OPT(", barem ", $least, " odjednom") }
event-assigns = { GETS($card, "raspoređen") }{ OPT(" na ", $at-a-acc) }
    .then_moves--at = { GETS($card, "raspoređen") }
    .at-attacking_army = { GETS($card, "raspoređen") } u napad
event-maneuvers_end = { V(maneuvers, "završiti") }
maneuvers = { N("segment* manevara") }
    .detail-infantry = { N("segment* manevara pješaštva") }
    .detail-cavalry = { N("segment* manevara konjice") }
event-moves = { V($card, "pomaknuti se") }{ OPT(" na ", $at-a-acc) }
    .not--at-home = { V($card, "vratiti se") } u dom
    .not = { V($card, "pomaknuti se") }{ OPT(" na ", $at-a-acc) }
    .agent--at-home = { done } u dom
    .agent--at-attacking_army = { done } u napadačku vojsku
    .agent = { done }{ OPT(" na ", $at-a-acc) }
    .at-home = { V($card, "vratiti se") } u dom
    .at-attacking_army = { V($card, "pomaknuti se") } u napadačku vojsku

# The same, with the cause as its subject.
done = { V($agent-or, done-verb, $card-a-topic) }
    .no = { V($agent-or, done-verb, $card-no, as: "a") }
    .pl = { V($agent-or, done-verb, $card-a-pl, as: "sg") }
done-verb = uništiti
    .kind-bows = nakloniti
    .kind-straightens = uspraviti
    .kind-dishonored = obeščastiti
    .kind-moves--at-home = poslati
    .kind-moves = pomaknuti
event-engages = { V(N("Bitka"), "početi") }
event-combat_ends = { V(N("segment* borbe"), "završiti") }
event-battle_resolves = { V(a-battle, "razriješiti se") }
event-battle_ends = { V(a-battle, "završiti") }
a-battle = { N("Bitka") }
    .at-current_battlefield = { N("Bitka", as: "this") }
event-totals_force = { V($who, "zbrojiti") } Silu vojske pri razrješenju
    .noun = { THE("Sila") } { OF($who, "vojska", as: "the-gen") } pri razrješenju
event-wins_battle = { V($who, "pobijediti") } u Bitci
    .this--least-1 = { V($who, "pobijediti") } u ovoj Bitci i pritom { V($who, "uništiti", as: "again-fronted") } provinciju ili protivničku jedinicu
    .this--least-none = { V($who, "pobijediti") } u ovoj Bitci
    .least-1 = { V($who, "pobijediti") } u Bitci{ OPT(" na ", $at-a-loc) } i pritom { V($who, "uništiti", as: "again-fronted") } provinciju ili protivničku jedinicu
    .least = { V($who, "pobijediti") } u Bitci s barem { $least } uništenih provincija i protivničkih jedinica
event-attack_ends = { V(OF($who-a, "napad"), "završiti") }
    .who-each_player = { V(N("napad"), "završiti") }
event-aims = { V($who, "izvesti") } Ranged Attack
    .noun = { N("snaga") } { OF($who-a, "Ranged Attack*", as: "gen") }
event-shot = { V($card, "postati") } Meta Ranged Attacka{ OPT(" iz ", $by-a-or-gen) }
    .noun = { N("snaga") } Ranged Attacka protiv { $card-a-gen }
    .detail-hit = { GETS($card, "pogođen") } Ranged Attackom
    .detail-missed = { V($card, "preživjeti") } Ranged Attack

## Duels

event-challenges = { V($card, "izazvati", $rival-a) }
event-refuses = { V($card, "odbiti") } izazov{ OPT(" ", $other-a-gen) }
event-enters_duel = { V($card, "ući") } u dvoboj{ against }
against = { OPT(" protiv ", $other-a-gen) }
event-focuses = { V($who, "fokusirati") }{ OPT(" ", $other-a-acc) }{ for-duelist }
event-strikes = { V($who, "udariti") }{ for-duelist }{ against }
    .cannot = { V($who, "udariti") }{ for-duelist }{ against } dok je fokusiranje moguće
for-duelist = { " " }u { OF($card-a, "dvoboj", as: "loc") }
    .card-personality = { " " }u dvoboju
event-focus_effects = { V(N("efekt* fokusa", as: "pl"), "razriješiti se") }
event-one_focus_effect = { V(OF($card, "efekt* fokusa", as: "the"), "razriješiti se") }
event-duel_resolves = { V(N("dvoboj"), "razriješiti se") }
event-wins_duel = { V($card, "pobijediti") } u dvoboju{ against }
event-duel_consequences = { V(consequences, "primijeniti se") } nakon što { V($card-a, "pobijediti", as: "present") } u dvoboju{ against }
consequences = { N("posljedica", as: "pl") }
event-loses_duel = { V($card, "izgubiti") } dvoboj{ against }
event-duel_ends = { V(N("dvoboj"), "završiti") }
