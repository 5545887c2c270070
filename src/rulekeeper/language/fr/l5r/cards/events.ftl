## Patterns. An event's message has `$card` and `$who`; each other field that it leaves out is added by `rest-<field>`.

occurrence = { EVENTS($events, $given) }
rest-who = pour { $who-a }
rest-card = avec { $card-a }
rest-other = avec { $other-a }
rest-cards = en impliquant { $cards-a }
    .kinds-attaches = alors que le porteur était opposé
rest-at = sur { $at-a }
    .at-home = au foyer
rest-origin = depuis { $origin-a }
    .kind-destroyed = sur { $origin-a }
rest-detail = { $detail }
    .kinds-discarded--detail-hand--by-none = de la main (sans avoir servi)
rest-least = (de { $least } ou plus)
rest-by = { by-or-through } { $by-a-or }
    .paying = pour payer { $by-a-or }
    .by-as_cost = pour payer un coût
by-or-through = du fait de
    .passive = par
rest-provided = (si { $provided-if }){ FORGET() }
    .kinds-battle_resolves--provided-ResolutionDestroyed = { $provided-brief }
    .kinds-battle_resolves--provided-province_fell = { $provided-brief }
    .kinds-battle_resolves--provided-enemy_fell = { $provided-brief }
    .kinds-battle_resolves--provided-anything_fell = { $provided-brief }
    .kinds-battle_resolves--provided-enemy_suffered = { $provided-brief }
    .resolving = à la résolution
    .provided-in_battle = durant une bataille
    .provided-in_combat = durant un segment de combat
    .provided-your_turn = durant votre tour
    .provided-During = { $provided-during }
    .kinds-focus_effects--provided-Dueling = { $provided-brief }
    .provided-ToOrFrom = { $provided-brief }
    .were = alors que { $provided }
    .would = alors que { $provided }
    .pl = si { $provided-if }
detail-play = depuis le jeu
detail-equipping = par une action Equip
detail-challenger = en lançant le défi
detail-challenged = en relevant le défi
detail-resolving = après usage
detail-face_up = face visible
detail-hand = depuis la main
detail-fate = depuis un deck Fate
detail-dynasty = depuis un deck Dynasty
detail-discard = depuis une défausse
detail-provinces = depuis une province
detail-focused = après un focus
detail-pool = depuis la réserve de focus
detail-infantry = aux manœuvres d’infanterie
detail-cavalry = aux manœuvres de cavalerie

## Triggers

Timed = après que { $pattern-past-a }
    .condition--moment-before = avant que { $simply-subj-a }, si { $condition-if }{ FORGET() }
    .condition = après que { $simply-past-a }, si { $condition-if }{ FORGET() }
    .this--moment-before = avant que { $pattern-subj-this }
    .this = après que { $pattern-past-this }
    .coming--moment-before = avant { $pattern-next-instant }
    .coming = { $pattern-next-instant-upon }
    .twice = la deuxième fois que { $pattern-present-a }
    .next--moment-before = la prochaine fois que { $pattern-about-a }
    .next = la prochaine fois que { $pattern-present-a }
    .moment-before = avant que { $pattern-subj-a }
AnyTrigger = { $triggers-or }
after_casualty = après qu’une résolution de bataille, ou une action ou un trait adverse, a détruit cette carte ou une de vos Personalities à son emplacement

## The course of a turn

event-game_begins = { V(THE("partie"), "commencer") }
event-turn_begins = { V(whose-turn, "commencer") }
    .upon = au début de { whose-turn }
    .instant = le début de { whose-turn }
event-turn_ends = { V(whose-turn, "se terminer") }
    .upon = après la fin de { whose-turn }
    .instant = la fin de { whose-turn }
whose-turn = { OF($who, "tour", as: "the-sg") }
    .next--who-each_player = { N("tour", as: "sg") }
    .next = { OF($who, "tour", as: "sg") }
    .who-each_player = { N("tour", as: "sg") }
event-phase_begins = { V(whose-phase, "commencer") }
    .upon = au début de { whose-phase }
    .instant = le début de { whose-phase }
event-phase_ends = { V(whose-phase, "se terminer") }
    .upon = après la fin de { whose-phase }
    .instant = la fin de { whose-phase }
whose-phase = { OF($who, $phase, as: "the-sg") }
    .next--who-each_player = { $phase-same-sg }
    .next = { OF($who, $phase, as: "sg") }
    .who-each_player = { $phase-same-sg }
phase-any = { N("phase") }
event-opportunity = { V($who, "avoir") } l’occasion d’agir
event-passes = { V($who, "passer") } durant un segment de combat
event-gains_province = { V($who, "gagner", $card-a) }
event-gets_action = { V($who, "recevoir", N("action* supplémentaire~", as: "a")) }

## What happens to a card

event-bows = { V($card, "se incliner") }
event-straightens = { V($card, "se redresser") }
event-dishonored = { GETS($card, "déshonoré") }
event-rehonored = { GETS($card, "réhonoré") }
event-commits_seppuku = { V($card, "commettre") } le seppuku
event-destroyed = { GETS($card, "détruit") }{ OPT(" sur ", $other-a) }
event-discarded = { GETS($card, "défaussé") }
event-enters_discard = { V($card, "rejoindre") } une défausse
event-negated = { GETS(something, "annulé") } sur { $card-a }
    .by = { GETS(something-by, "annulé") } sur { $card-a }
something-by = { something } venant de { $by-a-or }
something = { N("effet", as: "a-sg") }
event-banished = { GETS($card, "retiré") } de la partie
event-returned = { GETS($card, "placé") } dans une main, dans un deck ou sous une carte
event-leaves_play = { V($card, "quitter") } le jeu
event-enters_play = { V($card, "entrer") } en jeu{ OPT(" sur ", $other-a) }
    .player = { V($who, "mettre en jeu", $card-a) }
event-overlays = { V($card, "se superposer") }{ OPT(" à ", $other-a) }
event-attaches = { V($card, "se attacher") }{ OPT(" à ", $other-a) }
    .player = { V($who, "attacher", $card-a) }{ OPT(" à ", $other-a) }
event-begins_attaching = { V($card, "commencer") } à s’attacher{ OPT(" à ", $other-a) }
event-changes_control = { V($who, "prendre") } le contrôle de { $card-a }
event-turns_face_up = { GETS($card, "retourné") } face visible{ OPT(" dans ", $origin-a) }
event-modified = { V($card, "recevoir", N("bonus* ou malus", as: "a")) }{ OPT(" de ", $stat) }
    .penalty = { V($card, "recevoir", N("malus", as: "a")) }{ OPT(" de ", $stat) }
    .least-1 = { V($card, "recevoir", N("bonus", as: "a")) }{ OPT(" de ", $stat) }
event-gains_token = { V($card, "recevoir", N("jeton", as: "a")) }
event-loses_token = { V($card, "perdre", N("jeton", as: "a")) }
event-produces_gold = { V($card, "produire") } { some-gold }{ OPT(" pour ", $other-a) }
some-gold = de l’Or
    .not = d’Or
    .no = d’Or
    .cannot = d’Or
event-event_resolves = { V($card, "se résoudre") }
event-province_destroyed = { GETS($card, "détruit") }
event-refills = { GETS($card, "regarni") }
    .cannot--card-province-of = { V($card, "contenir") } de carte

## What happens to a player

event-draws = { V($who, "piocher", N("carte", as: "a")) }
event-searches = { V($who, "chercher", N("carte", as: "a")) }
event-gains_honor = { V($who, "gagner") } { some-honor }
event-loses_honor = { V($who, "perdre") } { some-honor }
some-honor = de l’Honneur
    .least = au moins { COUNT($least, "point", as: "digit") } d’Honneur
    .not = d’Honneur
    .no = d’Honneur
    .cannot = d’Honneur
event-takes_favor = { V($who, "prendre") } la Faveur impériale
event-discards_favor = { V($who, "défausser") } la Faveur impériale

## The steps of an action. `$action` is the cause together with its card.

event-announced = { V($who, "annoncer", $action-a-or) }
    .cannot--by-chosen_ability = { V($who, "utiliser", $action-a-or) }
    .cannot = { V($who, "faire", $action-a-or) }
event-chooses_targets = { V($who, "choisir") } les cibles de { $action-a-or }
event-targeted = { GETS($card, "ciblé") }
    .card-UnitOf = { GETS(card-of-unit, "ciblé") }
card-of-unit = { N("carte", as: "a") } de { $card-named }
    .pl = { THE("carte") } de { $card-named }
event-targets_player = { GETS($who, "ciblé") }
event-performs = { V($card, "exécuter", $deed-a-or) }
event-pays_costs = { V($who, "payer") } les coûts de { $action-a-or }
event-resolves = { V($action-or, "se résoudre") }
    .player = { V($who, "résoudre", $action-a-or) }

## Attacks and battles

event-declares_attack = { V($who, "déclarer", N("attaque", as: "a")) }
event-assigns_units = { V($who, "assigner") } des unités{ OPT(", au moins ", $least, " à la fois") }
event-assigns = { GETS($card, "assigné") }{ OPT(" à ", $at-a) }
    .at-attacking_army = { GETS($card, "assigné") } en attaque
event-maneuvers_end = { V(maneuvers, "se terminer") }
maneuvers = { N("segment* de manœuvres", as: "a") }
    .detail-infantry = { THE("segment* des manœuvres d’infanterie") }
    .detail-cavalry = { THE("segment* des manœuvres de cavalerie") }
event-moves = { V($card, "se déplacer") }{ OPT(" vers ", $at-a) }
    .at-home = { V($card, "rentrer") } au foyer
event-engages = { V(N("bataille", as: "a"), "commencer") }
event-combat_ends = { V(N("segment* de combat"), "se terminer") }
event-battle_resolves = { V(a-battle, "se résoudre") }
event-battle_ends = { V(a-battle, "se terminer") }
a-battle = { N("bataille", as: "sg") }
    .at-current_battlefield = { N("bataille", as: "this") }
event-totals_force = { V($who, "totaliser") } la Force d’une armée à la résolution
    .noun = { THE("Force") } de { OF($who, "armée") } à la résolution
event-wins_battle = { V($who, "gagner", N("bataille", as: "a")) }
    .this--least-1 = { V($who, "gagner", N("bataille", as: "this")) } en détruisant une province ou une unité ennemie
    .this--least-none = { V($who, "gagner", N("bataille", as: "this")) }
    .least-1 = { V($who, "gagner") }{ OPT(", sur ", $at-a, ",") } une bataille qui détruit une province ou une unité ennemie
    .least = { V($who, "gagner") } une bataille qui détruit au moins { $least } provinces et unités ennemies
event-attack_ends = { V(OF($who-a, "attaque"), "se terminer") }
    .who-each_player = { V(N("attaque"), "se terminer") }
event-aims = { V($who, "faire", N("attaque* à distance", as: "a")) }
    .noun = { THE("force") } de { OF($who-a, "attaque* à distance", as: "pl") }
event-shot = { GETS($card, "ciblé") } par une attaque à distance{ OPT(" venant de ", $by-a-or) }
    .noun = { THE("force") } des attaques à distance contre { $card-a }
    .detail-hit = { GETS($card, "touché") } par une attaque à distance
    .detail-missed = { V($card, "résister") } à une attaque à distance

## Duels

event-challenges = { V($card, "défier", $rival-a) }
event-refuses = { V($card, "refuser", N("défi", as: "a")) }{ OPT(" de ", $other-a) }
event-enters_duel = { V($card, "entrer") } en duel{ against }
against = { OPT(" contre ", $other-a) }
event-focuses = { V($who, "focaliser") }{ OPT(" ", $other-a) }{ for-duelist }
event-strikes = { V($who, "frapper") }{ for-duelist }{ against }
    .cannot = { V($who, "frapper") }{ for-duelist }{ against } tant qu’un focus est possible
for-duelist = { " " }dans { OF($card-a, "duel") }
    .card-personality = { " " }dans un duel
event-focus_effects = { V(THE("effet* de focus", as: "pl"), "se résoudre") }
event-one_focus_effect = { V(OF($card, "effet* de focus", as: "the"), "se résoudre") }
event-duel_resolves = { V(N("duel", as: "a"), "se résoudre") }
event-wins_duel = { V($card, "gagner", N("duel", as: "a")) }{ against }
event-duel_consequences = { V(consequences, "se appliquer") } à un duel que { V($card-a, "gagner", as: "past") }{ against }
consequences = { THE("conséquence", as: "pl") }
event-loses_duel = { V($card, "perdre", N("duel", as: "a")) }{ against }
event-duel_ends = { V(N("duel"), "se terminer") }
