## Stats

term-force = { N("Force*") }
term-chi = { N("Chi*") }
term-personal_honor = { N("Honneur* personnel") }
term-gold_cost = { N("coût* en Or") }
term-honor_requirement = { N("Honneur* requis") }
term-focus = { N("valeur* de focus") }
term-gold = { N("production* d’Or") }
term-province_strength = { N("force* de province") }
term-strength = { N("force*") }
term-starting_honor = { N("Honneur* de départ") }
term-unit_force = { N("Force* d’unité") }
term-unit_gold_cost = { N("coût* en Or d’unité") }
term-level = { N("niveau* d’expérience") }
figure-provinces = { N("nombre* de provinces") }
term-keywords = { N("nombre* de mots-clés") }
term-entry_loss = { N("perte* d’Honneur à l’entrée en jeu") }
term-hand_limit = { N("taille* de main maximale") }
term-abilities = { N("nombre* de capacités") }
term-most_gold = { N("production* d’Or maximale") }
term-opening_stat = { N("valeur* de duel avant focus") }
term-family_honor = { N("Honneur* familial") }
term-honor_at_turn_start = { N("Honneur* familial en début de tour") }
term-provinces_lost = { N("nombre* de provinces détruites") }
term-turns_begun = { N("nombre* de tours commencés") }
term-army_force = { N("Force* d’armée") }

# A stat with a word that qualifies it
qualified = { N(qualified-noun) }
qualified-noun = { $stat-lemma } total~
    .how-base = { $stat-lemma } de base
    .how-highest = { $stat-lemma } le~ plus élevé~
    .how-lowest = { $stat-lemma } le~ plus bas~

## Numbers

Stat = { OF($cards, $stat, as: "the") }
    .stat-unit_force = { THE("Force") } de { OF($cards, "unité") }
    .stat-unit_gold_cost = { THE("coût* en Or") } de { OF($cards, "unité") }
stat-of-several = { THE($stat) } de { $cards-the-pl }
PlayerStat = { OF($who, $figure, as: "the") }
    .how-highest = { THE($figure) } { AGREE("le~ plus élevé~", $figure) } parmi { $who-pl }
    .how-lowest = { THE($figure) } { AGREE("le~ plus bas~", $figure) } parmi { $who-pl }
    .who-each_player = { THE($figure) } de tous les joueurs réunis
    .figure-army_force = { THE("Force") } de { OF($who, "armée") }
Tokens = { THE("nombre") } de { N("jeton", TEXT($name), as: "bare-pl") } sur { $cards-all }{ OPT($at_turn_start, " au début de ce tour") }
Variety = { THE("nombre") } de { $family-pl } { AGREE("différent", $family-pl) } parmi { $cards-the-pl }
    .cards-it = { OF($cards, "nombre") } de { $family-pl }
OngoingBonuses = { THE("nombre") } de bonus continus de { $stat } que cette carte reçoit de { $sources-a-pl }
x = X
y = Y
z = Z
that_amount = { N("montant", as: "that") }

## The past

Past = { THE("nombre") } de fois où { past-event }
    .bonus = { THE("bonus") } de { $bonus } donné à { $card-named } par { $by-a-or }{ OPT(" ", $during) }
    .tally-titles = { THE("nombre") } de titres différents avec lesquels { past-event }
    .tally-total = { THE("montant* total") } quand { past-event }
    .tally-highest = { THE("montant* maximal") } quand { past-event }
past-event = { $pattern-past-a }{ OPT(" ", $span) }
happened = { $pattern-same-past-a }{ OPT(" ", $span) }
    .kinds-wins_battle--span-battle = { $pattern-same-past-this }
    .kinds-wins_battle--span-battle = { $pattern-same-past-this }
    .not--indefinite = { $pattern-past-no }{ OPT(" ", $span) }
happened-times = { $pattern-past-a } { times }{ OPT(" ", $span) }
    .main = { $pattern-past-a-main } { times }{ OPT(" ", $span) }
times = exactement { $n } fois
    .relation-at_least = au moins { $n } fois
    .relation-at_most--n-1 = au plus une fois
    .relation-at_most = au plus { $n } fois
    .n-1 = exactement une fois
span-turn = ce tour-ci
span-phase = durant cette phase
span-battle = durant cette bataille
span-game = durant cette partie
span-during_action = durant l’action
span-previous_turn = au tour précédent
span-your_last_turn = durant votre dernier tour
span-since_your_turn = depuis la fin de votre dernier tour
Those = { REF($part) } en cause quand { past-event }{ latest }
    .part-place = { REF($part, as: "place") } où { past-event }{ latest }
latest = { OPT($latest, " (la dernière fois)") }
those-that = { DID($pattern) }{ OPT(" ", $span) }{ latest }
part-card = { N("carte") }
part-other = { N("autre~ carte*") }
part-source = { N("carte* source") }
part-place = { N("champ* de bataille") }

## Conditions

Same = { BE($who-a) } { $other-a }
    .other-active_player = c’est { OF($who-a, "tour") }
    .other-favor_holder = { V($who-a, "avoir") } la Faveur impériale
During = c’est { $phase-the }
    .during = durant { $phase-the }
    .not = ce n’est pas { $phase-the }
phase-straighten = { N("phase* Straighten") }
phase-events = { N("phase* Events") }
phase-action = { N("phase* Action") }
phase-attack = { N("phase* Attack") }
phase-dynasty = { N("phase* Dynasty") }
phase-end = { N("phase* End") }
in_attack = { BE(N("attaque", as: "a")) } en cours
    .not = aucune attaque n’est en cours
in_battle = { BE(N("bataille", as: "a")) } en cours
    .not = aucune bataille n’est en cours
in_combat = { BE(N("segment* de combat", as: "a")) } en cours
    .not = aucun segment de combat n’est en cours
in_duel = { BE(N("duel", as: "a")) } en cours
    .not = aucun duel n’est en cours
before_first_chance = le Défenseur n’a pas encore eu l’occasion d’agir dans cette bataille
CauseIs = { IS(N("action", as: "that"), $by) }
    .paid_for = cela a servi à payer { $paid_for-a-or }
    .any_cause = { IS(THE("cause"), $by) }
    .which-this = { IS(THE("présent~ action*"), $by) }
HasReconnaissance = { V($who-a, "avoir") } la Reconnaissance sur { $at-a }
    .at-current_battlefield = { V($who-a, "avoir") } la Reconnaissance
PayingFor = { V(YOU(), "payer") } le coût de { $cards-a }{ OPT(" à attacher à ", $onto-a) }
    .action = { V(YOU(), "payer") } le coût d’une action de { $cards-a }
Unused = le remplacement de cette carte est encore inutilisé
    .text-reaction = la Réaction de cette carte est encore inutilisée

## Durations

end_of_turn = ce tour-ci
    .opening = d’ici la fin du tour
    .lasting = jusqu’à la fin du tour
end_of_phase = jusqu’à la fin de la phase
end_of_attack = jusqu’à la fin de l’attaque
end_of_battle = jusqu’à la fin de la bataille
end_of_combat = jusqu’à la fin du segment de combat
end_of_duel = jusqu’à la fin du duel
end_of_action = jusqu’à la fin de l’action
end_of_game = pour le reste de la partie
NextTurn = jusqu’à { $point } de { OF($who, nth-turn) }
nth-turn = prochain~ tour*
    .nth-2 = deuxième tour* à venir
    .nth-3 = troisième tour* à venir
    .nth-4 = quatrième tour* à venir
point-begins = le début
point-ends = la fin
point-straightens = la fin de la phase Straighten

## Short forms

PlaysClan = { V($who-a, "jouer") } le { TEXT($clans, as: "or") }
your_turn = c’est votre tour
    .not = ce n’est pas votre tour
TakenAs = { V(YOU(), "faire", as: "past") } la présente action en tant qu’action { TEXT($designator) }
controls = { V($who-a, "contrôler", $cards-a-or) }
    .relation-at_least = { V($who-a, "contrôler") } au moins { COUNT($n, $cards) }
    .relation-at_most = { V($who-a, "contrôler") } au plus { COUNT($n, $cards) }
    .relation-equal = { V($who-a, "contrôler") } exactement { COUNT($n, $cards) }
before-turn = { OF($who, early-turn) } n’a pas commencé
    .begun = { OF($who, early-turn) } a commencé
early-turn = deuxième tour*
    .nth-3 = troisième tour*
exists = { V($cards, "exister") }
    .not--cards-discarded-one = aucune carte n’a été défaussée
    .cards-discarded-one = une carte a été défaussée
has-province = cette carte est dans une province
    .not = cette carte n’est pas dans une province
destroyed-so = une carte a été détruite ainsi
    .not = aucune carte n’a été détruite ainsi
battle-is-at = { V(THE("bataille"), "avoir") } lieu sur { $place }
more-than = il y a plus de { $cards-bare-pl-there } que de { $others-bare-pl-there }
outnumber = { V(YOU(), "contrôler") } plus de { $cards-bare-pl } que votre adversaire
    .fewer = { V(YOU(), "contrôler") } moins de { $cards-bare-pl } que votre adversaire
has-so-many = { V($holder, "avoir") } exactement { COUNT($n, $things, as: "digit") }
    .relation-at_least--n-1 = { V($holder, "avoir", $things-a) }
    .n-0 = { V($holder, "avoir", $things-no) }
    .relation-at_least = { V($holder, "avoir") } au moins { COUNT($n, $things) }
    .relation-at_most = { V($holder, "avoir") } au plus { COUNT($n, $things, as: "digit") }
by-own-text = son propre texte en est la cause
holds-card = { V($lands, "contenir", N("carte", as: "a")) }
any-picked = { GETS(one-card, "choisi", as: "past") }
    .not--noted = aucune carte n’a été notée
    .noted = { GETS(one-card, "noté", as: "past") }
    .not--found = aucune carte n’a été trouvée
    .found = { GETS(one-card, "trouvé", as: "past") }
    .not--subj = aucune carte ne soit choisie
    .not = aucune carte n’a été choisie
one-card = { N("carte", as: "a") }
stat-of-named = { Stat }
two-unlike = il y a { COUNT(2, $cards) } sans { $family } en commun
total-of = { THE("Honneur") } que { V($who, "gagner", as: "past") }{ from-cause }
    .kind-loses_honor = { THE("Honneur") } que { V($who, "perdre", as: "past") }{ from-cause }
    .kind-totals_force = { THE("Force") } de { OF($who, "armée") } à la résolution
from-cause = { OPT(" du fait de ", $by-a-or) }{ OPT(" ", $span) }
StillLegal = { BE($cards-a) } toujours une cible légale
    .not = { $cards-a-subject } n’est plus une cible légale
UnderWay = { BE($by-a-or) } en cours
at-one-place = { BE($cards) } sur un même champ de bataille
bounded = { $amount-same } (au moins { $limit })
    .end-least = { $amount-same } (au plus { $limit })
