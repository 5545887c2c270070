## The state of cards

Bow = { DO("incliner", $cards) }
    .or_discard = { DO("incliner", $cards) } (ou défaussez-la depuis votre main)
Straighten = { DO("redresser", $cards) }
Dishonor = { DO("déshonorer", $cards) }
Rehonor = { DO("réhonorer", $cards) }
Seppuku = { V($cards, "commettre") } le seppuku
    .inf = faire commettre le seppuku à { $cards }
Destroy = { DO("détruire", $cards) }
Move = { DO("déplacer", $cards) } vers { $to-a }
    .to-home = { DO("renvoyer au foyer", $cards) }
Transfer = { DO("transférer", $cards) } à { $to-a }
    .unrestricted = { DO("transférer", $cards) } à { $to-a }, en ignorant toute restriction
    .cards-Some = { DO("transférer", $cards) } vers { $to-a }
TakeControl = { V($who, "prendre") } le contrôle de { $cards }
ExchangeAttachments = { DO("échanger") } tous les attachements entre { $one } et { $other }
both-verbs = { DO($first) } { $joint } { DO($second, $cards-named) }
term-and = et
term-or = ou
term-Bow = incliner
term-Straighten = redresser
term-Dishonor = déshonorer
term-Destroy = détruire

## Stats, tokens and text

Modify = { DO("donner", $cards-dat) } { stat-change }{ lasts }
    .long--figures--each-none = { DO("donner") } { stat-change }{ lasts } à { $cards }
    .figures--each-none--to-none = { DO(give-figures, $cards-dat) }{ lasts }
    .how-set--amount-int--cards-AllOf = { DO("fixer") } à { $amount } { OF($cards, $stat) }{ lasts }
    .how-reduce_to--amount-int--cards-AllOf = { DO("réduire") } à { $amount } { OF($cards, $stat) }{ lasts }
    .how-set = { DO("fixer") } { OF($cards, $stat) } à { $amount }{ lasts }
    .how-raise_to = { DO("augmenter") } { OF($cards, $stat) } jusqu’à atteindre { $amount }{ lasts }
    .how-reduce_to = { DO("réduire") } { OF($cards, $stat) } à { $amount }{ lasts }
give-figures = donner { $figures-slashed }

# A change lasts until the turn ends unless it says otherwise.
lasts = { " " }{ $until }
    .until-end_of_turn = { "" }
stat-change = un bonus de { $stat } { equal-to } { $amount }{ bound }
    .figures = { $figures-slashed }{ OPT(" pour ", $each-each) }{ bound }
    .how-subtract = un malus de { $stat } { equal-to } { $amount }{ bound }
equal-to = égal à
    .amount-either-amount = égal, au choix, à
figure = { TEXT($n) } en { $stat }
    .stat-force = { TEXT($n) }F
    .stat-chi = { TEXT($n) }C
    .stat-personal_honor = { TEXT($n) }PH
RaiseOrLower = { DO("augmenter") } ou { DO("diminuer") } { OF($cards, $stat) }{ FORGET() } de { by-amount }
    .amount-int = { DO("augmenter") } ou { DO("diminuer") } de { $amount } { OF($cards, $stat) }
    .amount-Depending = { DO("augmenter") } ou { DO("diminuer") } de { $amount } { OF($cards, $stat) }
SwitchStats = { DO("échanger") } { OF($one, $stat) } et { OF($other, $stat) }
GiveToken = { DO("donner", $cards-dat) } { COUNT($count, token) }{ OPT(", N étant ", $x) }
    .several = { DO("donner") } { COUNT($count, token) } à { AGREE("chacun", $cards-named) } de { $cards-named }{ OPT(", N étant ", $x) }
    .count-int = { DO(give-tokens, $cards-dat) }{ OPT(", N étant ", $x) }
give-tokens = donner { COUNT($count, token) }
token = { N("jeton", TEXT($name), $figures-slashed) }
named-token = { N("jeton", TEXT($name)) }
RemoveTokens = { DO("retirer") } { N("jeton", TEXT($name), as: "all") } de { $cards }
    .count = { DO("retirer") } { COUNT($count, N("jeton", TEXT($name))) } de { $cards }
WithToken = { WITH(N("jeton", TEXT($name))) }
TransferToken = { DO("transférer") } { N("jeton", TEXT($name), as: "a") } de { $source } à { $to }
figures = { $figures-slashed }
gives = { DO("donner", $cards-dat) }, { $until }, { $gifts }
    .gifts-keyword = { DO(give-gifts, $cards-dat) }{ lasts }
    .gifts-figures = { DO(give-gifts, $cards-dat) }{ lasts }
    .until-end_of_turn = { DO("donner", $cards-dat) } { $gifts }
give-gifts = donner { $gifts }
either-gift = { $gifts-or }
keyword = le mot-clé { TEXT($word) }
    .follows = { TEXT($word) }
    .leads--or = le mot-clé { TEXT($word) }
    .leads = les mots-clés { TEXT($word) }
granted = { QUOTE($text) }
loses = { V($cards, "perdre") } { $losses }{ lasts }
losses-all_abilities = toutes ses capacités
losses-all_traits = tous ses traits
losses-one_ability = une capacité de votre choix
losses-printed_abilities = toutes ses capacités imprimées
losses-one_paragraph = une capacité ou un trait imprimé de votre choix
losses-one_keyword = un mot-clé de votre choix
losses-named_keyword = ce mot-clé
Cleanse = { DO("annuler") } sur { $cards } tous les effets en cours venant de { $by-a-or }
EndEffects = { DO("mettre") } fin à tous les effets en cours de { $cards }
Copy = { DO("copier") } { copied }{ OPT(" sauf ", TEXT($but)) } de { $source } sur { $to }{ lasts }
    .what-that_ability--source-that_source = { DO("copier") } sur { $to } la capacité utilisée{ lasts }
copied = { $what-a-or }{ copied-only }
    .every = { $what-all }{ copied-only }
copied-only = { OPT(" (", TEXT($only, as: "or"), " seulement)") }
    .printed = { " " }({ OPT(TEXT($only, as: "or"), ", ") }texte imprimé seulement)
what-ability = { N("capacité") }
what-keyword = { N("mot-clé") }
what-that_ability = { N("capacité", as: "that-sg") }
what-tribe = { N("mot-clé* Tribe") }
what-trait = { N("trait") }
what-clan = { N("clan") }
what-production = { N("trait* de production d’Or") }
CopyForGood = { DO("choisir") } une capacité de { $source } qui ne copie pas de capacité ; pour le reste de la partie, { V($holders, "avoir", as: "present") } cette capacité{ OPT(", avec en plus les contraintes ", QUOTE(LEADING($added))) }
SecondUse = { DO("choisir") } une capacité imprimée de { $cards } ; elle peut servir une deuxième fois ce tour-ci
ChooseAbility = { DO("choisir") } une capacité de { $cards }
    .printed = { DO("choisir") } une capacité imprimée de { $cards }

## Players

GainHonor = { V($who, "gagner") } { their-honor }{ no-rehonoring }
# After another player, « son Honneur personnel » would seem to be theirs.
their-honor = { FORGET() }{ honor }
    .who-you = { honor }
    .amount-int = { honor }
no-rehonoring = { " " }(cela ne réhonore personne)
    .rehonors_instead = { "" }
LoseHonor = { V($who, "perdre") } { their-honor }{ OPT($irreducible, " (cette perte ne peut pas être réduite)") }
honor = un montant d’Honneur égal à { $amount }
    .amount-int = { COUNT($amount, "point", as: "digit") } d’Honneur
    .amount-x = X points d’Honneur
    .amount-that_amount = autant d’Honneur
gain-or-lose = { V($who, "gagner") } ou { V($who, "perdre", as: "again") } { honor }
Draw = { V($who, "piocher") } { COUNT($count, "carte") }{ FORGET() }
TakeFavor = { V($who, "prendre") } la Faveur impériale
GoFirst = { V($who, "jouer") } le premier tour
DiscardFavor = { V($who, "défausser") } la Faveur impériale
    .who-favor_holder = le joueur qui a la Faveur impériale la défausse
AdditionalAction = { V($who, "faire", as: "may") } { additional }{ additional-limits }{ FORGET() }
    .action = { V($who, "faire", $action-a-or, as: "may") }{ additional-terms }{ FORGET() }
additional = une action { TEXT($designator) } supplémentaire
    .gift = une action supplémentaire pour utiliser la capacité ainsi obtenue
    .designator-same = une action supplémentaire du même type
    .designator-any = une action supplémentaire
additional-limits = { OPT($borrowing, " avec une capacité Limited ou Open") }{ OPT(" venant de ", $cards-a) }{ by-performer }{ OPT(", qui doit être ", $only-a-or) }{ additional-terms }
by-performer = { OPT(" exécutée par ", $performer-a) }
    .performer-performer = { " " }ayant le même exécutant
additional-terms = { OPT($remote, ", même depuis une carte hors du champ de bataille") }{ OPT(" ; à défaut, ", $otherwise) }
FirstAction = { V($who, "prendre") } la première occasion d’agir dans cette bataille{ OPT(", avec une action", by-performer) }{ OPT(", seulement pour ", $only-a-or) }
EndGame = { V($who, "gagner", as: "present") } la partie
    .outcome-loses = { V($who, "perdre", as: "present") } la partie

## Interference

Negate = { DO("annuler") } { $what }
    .firmly = { DO("empêcher") } { $what }
occurring = cet effet
    .kind-focus_effects = ces effets de focus
    .size--kind-aims = la force de cette attaque{ FORGET() }
    .size--kind-shot = la force de cette attaque{ FORGET() }
    .kind-bows = cette inclinaison
    .kind-straightens = ce redressement
    .kind-destroyed = cette destruction
    .kind-province_destroyed = cette destruction
    .kind-dishonored = ce déshonneur
    .kind-discarded = cette défausse
    .kind-moves = ce déplacement
    .kind-gains_honor = ce gain
    .kind-loses_honor = cette perte
    .kind-aims = cette attaque à distance
    .kind-shot = cette attaque à distance
    .kind-modified = ce modificateur
    .kind-challenges = ce défi
    .kind-resolves = les effets de l’action
    .kind-event_resolves = cet Event
    .size = ce montant
NegateAction = { DO("annuler") } les effets de cette action{ FORGET() }
    .firmly = les effets de cette action n’ont pas lieu
Alter = { DO("augmenter") } { $what } de { by-amount }
    .either_way = { DO("augmenter") } ou { DO("réduire") } { $what } de { by-amount }
    .how-subtract = { DO("réduire") } { $what } de { by-amount }
    .how-set = { DO("fixer") } { $what } à { $amount }
CutLossToOne = { DO("réduire") } la perte à 1
Redirect = l’action cible plutôt { $to }, si c’est légal
    .legal = l’action cible plutôt { $to }
SeizeChoice = { DO("choisir") } ces cibles vous-même
CountsAsPaid = { DO("considérer") } ce coût comme payé
IgnoreCosts = { DO("ignorer") } les coûts de cette action
Vary = { DO("piocher") } plutôt la carte du dessous du deck
    .way-face_up = { DO("regarnir") } la province face visible

## Flow

further-condition = que { $text }
    .nested = que { $text }
    .if = si { $text }
may-let = { V($who, "pouvoir") } vous laisser { $action }
Either = au choix, { SERIES($effects, "or") }{ OPEN() }
    .harms--cards-UnitOf = { DO("annuler") }, au choix, { $harms-the-or } des cartes de { $cards-named }{ cause-and-span }
    .harms = { DO("annuler") }, au choix, { $harms-the-or } de { $cards-named }{ cause-and-span }
    .inf = { SERIES($effects, "or") }
Each = pour { NEW("it", $cards) }, { $effect }{ OPEN() }
ForPlayers = pour { $who }, { $effect }{ OPEN() }
    .theirs = { AS($everyone, $theirs) }{ OPEN() }
Repeat = { DO("faire") } ceci { how-often }{ OPT($while_done, ", jusqu’au premier échec") } : { $effect }{ OPEN() }
how-often = un nombre de fois égal à { $times }
    .times-int = { $times } fois
    .times-x = X fois
    .times-any_number = à répétition
Let = { DO("noter", $cards-all) }
Note = { DO("appeler") } { $name } { $amount }
TheyMay = { MAY($who, $effect) }{ possible }{ OPT(" ; dans ce cas, ", $then) }{ OPT(" ; à défaut, ", $otherwise) }{ OPEN() }
possible = { OPT($in_full, " (si c’est possible)") }
    .effect-Pay = { "" }
TheyPick = { V($who, "choisir", as: "present") } { one-option }{ OPEN() }
    .inf--who-the_player = choisir { one-option }{ OPEN() }
    .inf = laisser { $who } choisir { one-option }{ OPEN() }
one-option = une option{ OPT($in_full, " réalisable") } : { SPELT(SERIES($effects, "or")) }
if-you-do = { $first } ; si vous le faites, { $then }{ OPT(" ; sinon, ", $otherwise) }{ OPEN() }
if-so = si { $condition-if }, { $then }{ OPEN() }
    .inf = { $plain }
if-it-fails = { $first } ; si cela échoue, { $otherwise }{ OPEN() }
    .optional = { $first } ; si vous ne le faites pas, { $otherwise }{ OPEN() }
for-each-of = { $effect-same } pour { $cards-each }
    .several = { $effect-same } pour { AGREE("chacun", $cards-named) } de { $cards-named }
or-if = { $usual-same } ({ $stronger } si { $condition-if })
    .usual-picked = { $usual-same } ({ $stronger } si { $condition-if }){ FORGET() }
Firmly = { $effect-same } (cela ne peut pas être annulé)
discount-stays = { $entry-same } ; la carte mise en jeu garde ce coût en Or réduit { $until }{ OPEN() }
taken-once = { $offer-same } (une seule action de ce genre en tout)
option-if = { $effect-same } (seulement si { $condition-if })
    .effect-Do = seulement si { $condition-if }, { $effect }{ OPEN() }
one-province = vous ne pouvez pas détruire plus d’une province
firmly-if = { $effect-same } (cela ne peut pas être annulé si { $condition-if })
Nothing = ne faites rien

## Lasting effects

Lasting = { OPT($until-lasting, ", ") }{ OPT("tant que ", $whilst, ", ") }{ OPT($once, "une seule fois, ") }{ SERIES($traits) }{ OPEN() }
    .phase = { $always } durant { OF($whose, $phase, as: "next") }
    .pending = jusqu’à la résolution de cette action, { OPT($once, "une seule fois, ") }{ SERIES($traits) }{ OPEN() }
    .one_action--once-none = { SERIES($traits) }{ OPEN() }
next-time = { OPT($until-opening, ", ") }{ $trigger-next }, { SERIES($effects) }{ OPEN() }
    .battle = durant la prochaine bataille sur { $battle-named }{ OPT(" ", $until) }, { $meanwhile }
    .coming = { $trigger-coming }{ OPT(" ", $until) }, { SERIES($effects) }{ OPEN() }
    .twice = { OPT($until-opening, ", ") }{ $trigger-twice }, { SERIES($effects) }{ OPEN() }
at-its-end = { $trigger-this }, { SERIES($effects) }{ OPEN() }
    .kind-turn_ends--moment-before = avant la fin de ce tour, { SERIES($effects) }{ OPEN() }
    .kind-battle_resolves--moment-before = avant la résolution de cette bataille, { SERIES($effects) }{ OPEN() }
    .kind-battle_resolves--moment-after = après la résolution de cette bataille, { SERIES($effects) }{ OPEN() }
    .kind-phase_ends--moment-after = après cette phase, { SERIES($effects) }{ OPEN() }
    .kind-combat_ends--moment-after = après ce segment de combat, { SERIES($effects) }{ OPEN() }
    .kind-battle_ends--moment-after = après cette bataille, { SERIES($effects) }{ OPEN() }
if-duel = si { V($card, "gagner", as: "present-a") } ce duel, { SERIES($effects) }{ OPEN() }
    .lost = si { V($card, "perdre", as: "present-a") } ce duel, { SERIES($effects) }{ OPEN() }
NegateNext = { $until-opening }, la prochaine fois que { $pattern-would-a }, annulez { $what }{ OPEN() }
    .whose--until-end_of_game = { DO("annuler") } { OF($whose, befalling, as: "next") }{ OPT(" par ", $by-a-or) }, même lors d’un autre tour
    .whose--until-end_of_turn = { DO("annuler") } { OF($whose, befalling, as: "next") }{ OPT(" par ", $by-a-or) } ce tour-ci
ForOneRangedAttack = pour la prochaine attaque à distance de cette action, { SERIES($traits) }{ OPEN() }
Reconnoiter = { V(YOU(), "avoir", as: "present") } la Reconnaissance sur { $lands } { $until }
Afterwards = après la résolution de l’action, { SERIES($effects) }{ OPEN() }
WhenPlayable = ce tour-ci, la prochaine fois que { V($among-a, "remplir", as: "present") } ses propres conditions d’entrée en jeu, dans quelque zone que ce soit, { SERIES($effects) }{ OPEN() }

## The rules' own effects, when they wait among a card's

dishonorable_death_loss = perdez de l’Honneur pour cette mort dans le déshonneur

## Moves with a choice of place

destination = vers { $to-a }
    .to-home = vers le foyer
move-to-any = { DO("déplacer", $cards) } { $places-or }
move-in-or-out = { DO("déplacer", $cards) } vers le champ de bataille actuel ou, si c’est déjà sa position, { $places-or }
move-elsewhere = { DO("déplacer", $cards) } vers un autre emplacement
