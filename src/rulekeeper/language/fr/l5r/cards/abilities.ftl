## Abilities. `ability` is the shape of an Action or a Reaction, with its steps sorted.

ability = { heading } : { ability-body }
ability-body = { SENTENCES($steps) }
    .constraints = { CAP(LEADING($constraints)) }{ OPT(" : ", SENTENCES($steps)) }
heading = { OPT(TEXT($keywords, as: "spaced"), " ") }{ TEXT($designator) }{ OPT(" (", $notes-commas, ")") }
Permission = { OPT($place, ", ") }{ $trigger }, { permitted }
permitted = { OPT(LEADING($conditions), ", ") }{ MAY(YOU(), $effect) }
PaysForBowing = { $reaction }
Provided = si { $condition-if }
only-if-so = { $step } (seulement si { $condition-if })
usable = { $times } fois par { $per }
    .times-any_number = répétable
    .times-1 = une fois par { $per }
per-turn = { N("tour") }
per-phase = { N("phase") }
per-battle = { N("bataille") }
per-game = { N("partie") }
usable-from = { $zones-or }
zones-play = en jeu
zones-hand = depuis votre main
zones-discard = depuis votre défausse
zones-provinces = depuis votre province
zones-focused = une fois focalisée
while-in = si cette carte est { $places-or }
places-play = en jeu
places-hand = dans votre main
places-discard = dans votre défausse
places-provinces = dans votre province
places-focused = focalisée
usable-bowed = même si cette carte est inclinée
usable-absent = même sans unité dans la bataille
usable-remote = depuis n’importe quel emplacement
Terrain = { OPT(TEXT($keywords, as: "spaced"), " ") }Battle{ OPT($absent, " (", usable-absent, ")") } : Mettez ce Terrain en jeu.{ OPT(" ", SENTENCES($effects)) }

## Picks

Choose = { V($chooser, "choisir", $picked) }{ as-a-whole }
Target = { V($chooser, "cibler", $picked) }{ as-a-whole }
Performer = { DO("choisir", $picked) }{ as-a-whole }
    .targeted = { DO("cibler", $picked) }{ as-a-whole }
picked = { NEW($ref, SOME($least, $most, $among)) }
    .performing--ref-second_performer = { NEW($ref, SOME($least, $most, $among)) } (le deuxième exécutant)
    .performing--ref-chosen = { NEW($ref, SOME($least, $most, $among)) } (un autre exécutant)
    .named = { NEW($ref, $among-named) } comme exécutant
    .performing--least-1--most-none = { NEW($ref, SOME($least, $most, $among)) } (l’exécutant)
    .performing--most-1 = { NEW($ref, SOME($least, $most, $among)) } (l’exécutant)
    .performing = { NEW($ref, SOME($least, $most, $among)) } (les exécutants)
performing = { ADJ("exécutant") }
or-up-to = { $usual-same } (jusqu’à { $most } si { $condition-if })
as-a-whole = { "" }
    .together = , de sorte que { $together-subj }{ OPEN() }
several-targets = { DO("cibler") } { $picks }{ FORGET() }
pick-and-pay = { DO($verb, $picked) }
    .targeted = { DO("cibler") } et { DO($verb, $picked) }
picks = { V($who, "choisir", $cards) }
ChoosePlayer = { DO("choisir", $among-a) }
    .targeted = { DO("cibler", $among-a) }
ChooseNumber = { V($chooser, "choisir") } un nombre { $name } entre { $least } et { $most }
    .most-any_number = { V($chooser, "choisir") } un nombre { $name }, au moins { $least }
term-x = X
term-y = Y
term-z = Z

## Costs

Cost = { SERIES($costs) }{ OPT(" (sauf si ", $unless-if, ")") }
OneCostOf = { SERIES($costs, "or") }{ OPEN() }
    .optional = si vous le voulez, { SERIES($costs, "or") }{ OPEN() }
Pay = { V($who, "payer") } { gold }
gold = un montant d’Or égal à { $amount }
    .amount-int = { $amount } Or
    .amount-x = X Or
EntryCost = en coût supplémentaire pour que cette carte entre en jeu{ unwaived }, { $cost }
    .cards = quiconque met { $cards-a } en jeu paie ce coût supplémentaire{ unwaived } : { $cost }
unwaived = { OPT($unwaivable, " (qui ne peut pas être ignoré)") }
ActionCost = { $by-each-or } a ce coût supplémentaire : { $cost }
TargetingCost = pour cibler { $cards-a } avec { $by-a-or }, il faut aussi payer ce coût : { $cost }

## Gold

Produce = { OPT("si ", $provided-if, ", ") }{ MAY(YOU(), bow-for-gold) }{ OPT(" ; si vous le faites, ", $then) }
    .provided-none--then-none--cost-none--choosing-none = inclinez cette carte : Produisez { gold }
bow-for-gold = { DO("incliner", $self) }{ OPT(" et choisir ", $choosing-a) }{ OPT(" et ", $cost-inf) } pour produire { gold }
GoldReaction = Reaction{ OPT(" (", $notes-commas, ")") } : Quand vous payez de l’Or{ OPT(", si ", $provided-if) }{ OPT(", choisissez ", $choosing-a) }{ OPT(", ", $cost) } : { gold-given }.{ OPT(" ", SENTENCES($then)) }
gold-given = Produisez { gold }
    .discount = Réduisez le coût de { $amount }, jusqu’à un minimum de 1

## Traits

Traits = { SENTENCES($traits) }
On = { limit }{ $trigger }, { SERIES($effects) }
    .paragraph = { limit }{ $trigger } : { SENTENCES($effects) }
limit = { OPT("une fois par ", $once_per, ", ") }
once_per-turn = { per-turn }
once_per-phase = { per-phase }
once_per-battle = { per-battle }
once_per-game = { per-game }
Negates = { limit }si { $pattern-were-a }, annulez { $what }{ OPT(" ; dans ce cas, ", SERIES($effects)) }
    .firmly = { limit }{ $pattern-cannot-the-pl }{ OPT(" ; chaque fois que cela l’empêche, ", SERIES($effects)) }
Instead = { limit }si { $pattern-were-a }, faites plutôt ceci : { SERIES($effects) }
    .optional = { limit }si { $pattern-were-a }, { MAY(YOU(), $effects) } à la place
    .effects-effect = { limit }si { $pattern-were-a }, { SERIES($effects) } à la place
may-negate = si { $pattern-were-a }, vous pouvez empêcher { $what }
MayNot = { $pattern-cannot-the-pl }
Allows = { $pattern-may-the-pl }
AttachesOnlyTo = ne s’attache qu’à { $holders-a }
WillNotAttach = cette carte ne peut pas recevoir de { $cards-bare-or }
NeedNotBow = vous pouvez ignorer le coût consistant à incliner { $cards-a } pour { $by-a-or }
EquipsFreely = vous pouvez équiper { $cards-a } par une action Battle/Open
Adjusts = quand { $pattern-present-a }, { amount-adjusted }
amount-adjusted = { V(THE("montant"), change-verb) } { adjusted }
number-adjusted = { V($pattern-noun, change-verb) } { adjusted }{ OPT(" tant que ", $provided) }
    .amount-any_number = { BE($pattern-noun, "illimité") }{ while }
change-verb = augmenter
    .how-subtract = diminuer
    .how-minimum = valoir
    .how-maximum = valoir
adjusted = de { by-amount }{ bound }
    .how-minimum = au moins { $amount }
    .how-maximum = au plus { $amount }
by-amount = un montant égal à { $amount }
    .amount-int = { $amount }
    .amount-x = X
    .amount-that_amount = autant
    .amount-Depending = { $amount }
bound = { OPT(", jusqu’à un maximum de ", $to) }
    .how-subtract = { OPT(", jusqu’à un minimum de ", $to) }
    .amount-minus = { OPT(", jusqu’à un minimum de ", $to) }
price-adjusted = { priced } { price-change }{ OPT(" pour ", $each-each) }{ bound }{ OPT(" pour ", $player) }{ OPT(" si ", $provided-if) }{ price-named }
priced = { V($card-the-pl, "coûter") }
    .other = attacher { $card-a } à { $other-a } coûte
price-named = , N étant { $amount }
    .how-maximum = { "" }
    .amount-int = { "" }
may-hold = { V($card, "porter", as: "may-the-pl") } { $amount } { held }{ while }
held = Weapons
    .armor = Armors
price-change = N Or de plus
    .how-maximum = 0 Or
    .how-subtract--amount-int = { $amount } Or de moins
    .amount-int = { $amount } Or de plus
    .how-subtract = N Or de moins
ranged-adjusted = { ranged-attacks }{ OPT(" venant de ", $by-a-or) }{ OPT(" contre ", $against-a) } ont { TEXT($n) } en force{ bound }{ while }
ranged-attacks = les attaques à distance
    .who = { OF($who-a, "attaque* à distance", as: "pl") }
all-while = tant que { $provided } : { SERIES($traits) }
NeedsThirdPlayer = (Une partie du texte de cette carte exige un troisième joueur, et ne fait rien ici.)
Resolves = { SENTENCES($effects) }
FocusEffect = Effet de focus : { SENTENCES($effects) }

## Continuous text

Has = { V($cards, "avoir") } { stat-change }{ in-any-zone }{ while }
    .how-minimum--amount-int = { V($cards, "avoir") } au moins { $amount } en { $stat }{ in-any-zone }{ while }
    .how-maximum--amount-int = { V($cards, "avoir") } au plus { $amount } en { $stat }{ in-any-zone }{ while }
    .how-minimum = { V($cards, "avoir") } { $stat-a } au moins { AGREE("égal", $stat) } à { $amount }{ in-any-zone }{ while }
    .how-maximum = { V($cards, "avoir") } { $stat-a } au plus { AGREE("égal", $stat) } à { $amount }{ in-any-zone }{ while }
while = { OPT(" tant que ", $provided) }
    .provided-Happened = { " " }si { $provided-if }
in-any-zone = { OPT($anywhere, ", en jeu ou non,") }
    .provided-none = { OPT($anywhere, ", en jeu ou non") }
HasKeyword = { V($cards, "avoir") } le mot-clé { TEXT($keyword) }{ in-any-zone }{ while }
    .lacks = { V($cards-each-pl, "avoir", as: "cannot") } le mot-clé { TEXT($keyword, as: "or") }{ in-any-zone }{ while }
has = { V($cards, "avoir") } { $gifts }{ in-any-zone }{ while }
HasAbility = { V($holders, "avoir") } { QUOTE($ability) }
Immune = annulez sur { $cards-the-pl } tous les effets venant de { $by-a-or }
HasYourClan = { V($cards, "être") } de votre clan{ OPT($anywhere, ", en jeu ou non") }
FromDeck = si cette carte est dans votre liste de deck, votre Stronghold a { QUOTE($ability) }
unsaid = { "" }
more-uses = { GETS($action, "fait", as: "may-each") } { how-much-more }{ while }
how-much-more = { $amount } fois de plus
    .how-minimum--amount-2 = deux fois
    .how-minimum = { $amount } fois
    .amount-1 = une fois de plus
