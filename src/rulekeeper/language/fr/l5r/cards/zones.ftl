## Moving cards between zones

Send = { DO("défausser", $cards) }{ refilled }
    .to-removed = { DO("retirer de la partie", $cards) }{ refilled }
    .to-hand--who-you = { DO("mettre dans votre main", $cards) }{ refilled }
    .to-hand--who = { DO("mettre", $cards) } dans { OF($who, "main") }{ refilled }
    .to-hand = { DO("mettre", $cards) } dans la main de { its } propriétaire{ refilled }
    .to-top--own = { DO("mettre au-dessus de votre deck", $cards) }{ refilled }
    .to-top = { DO("mettre", $cards) } au-dessus du deck de { its } propriétaire{ refilled }
    .to-bottom--own = { DO("mettre sous votre deck", $cards) }{ refilled }
    .to-bottom = { DO("mettre", $cards) } sous le deck de { its } propriétaire{ refilled }
    .to-shuffled--own = { DO("mélanger", $cards) } dans votre deck{ refilled }
    .to-shuffled = { DO("mélanger", $cards) } dans le deck de { its } propriétaire{ refilled }
    .to-pool = { DO("ajouter", $cards) } à la réserve de focus
    .to-focused = { DO("ajouter", $cards) } aux cartes focalisées
its = { AGREE("son", $cards) }
refilled = { OPT($face_up, ", en regarnissant la province face visible") }
DiscardFromHand = { V($who, "défausser") } { COUNT($count, "carte") }{ FORGET() }
discards = { V($who, "défausser", $cards) }
PutUnder = { DO("mettre", $cards) } { side-up } sous { $cover }
side-up = face cachée
    .face_up = face visible
Shuffle = { V($who, "mélanger", OF($who, $deck)) }
Switch = { DO("échanger", $focus) } avec { $held }
MakeDead = { V($cards, "compter") } désormais parmi les morts honorables
    .dishonorably = { V($cards, "compter") } désormais parmi les morts déshonorés

## Entering play

Bring = { V($who, "mettre en jeu", $cards) }{ entering }
    .onto = { V($who, "attacher", $cards) } à { $onto-a }{ entering }
entering = { OPT($bowed, " en position inclinée") }{ arriving }{ paying }{ ignoring }
ignoring = { OPT(" mais en ignorant ", $ignored) }
    .waiving = { OPT(", en ignorant ", $ignored) }
    .free = { OPT(", en ignorant ", $ignored) }
    .less-0 = { OPT(" mais en ignorant ", $ignored) }
    .less = { OPT(" et en ignorant ", $ignored) }
or-ignoring = { $effect-same } (ignorez { $ignored } si { $condition-if })
ignored-waiving = tous les coûts
ignored-free = le coût en Or
ignored-any_honor = l’Honneur requis
ignored-unrestricted = toute restriction
arriving = { " " }sur { $at-a }
    .at-home = { "" }
paying = , en payant tous les coûts
    .waiving = { "" }
    .free = { "" }
    .less-0 = , en payant tous les coûts
    .less-int = { " " }pour { $less } Or de moins
    .less-Depending = , en réduisant le coût de { $less }
    .less = , en réduisant le coût d’un montant égal à { $less }
PutIntoPlay = { V($who, "mettre en jeu", $cards) }{ arriving }
Overlay = { DO("superposer", $cards) } à { $onto }, sans coût
Create = { V($who, "créer") } { created-cards }{ created-with }{ OPT($bowed, ", en position inclinée") }{ placed }
    .onto-AllOf = { V($who, "créer") } { created-cards }{ created-with }{ OPT($bowed, ", en position inclinée,") } sur { $onto }
    .onto--extras-none--single = { V($who, "créer") } { created-cards }{ OPT($bowed, ", en position inclinée,") } et { V($who, "attacher", $made, as: "again") } à { $onto }
    .who-you--onto--single = { DO("créer") } et { DO("attacher") } à { $onto }{ OPT($bowed, ", en position inclinée,") } { created-cards }{ created-with }
created-cards = { NEW("created", COUNT($count, creature)) }
creature = { N($noun, TEXT($keywords, as: "spaced"), $figures-slashed) }
created-with = { OPT(" avec ", $extras) }
    .extras-own-clan = { " " }de { $extras }
stat-equal = { $stat-a } { AGREE("égal", $stat) } à { $amount }
    .amount-int = { $stat-a } de { $amount }
own-clan = { OF($who, "clan") }
placed = { arriving }
    .onto--single = , à attacher à { $onto }
    .onto--model = , à attacher à { $onto }
    .onto = { " " }sur { AGREE("chacun", $onto-named) } de { $onto-named }
CreateCopy = { V($who, "créer") } { NEW("created", N("copie", as: "a")) } de { $model }, sans titre ni Unique{ placed }

## Provinces

GainProvince = { V($who, "gagner") } une nouvelle province { outermost }
outermost = à l’extrême gauche
    .right = à l’extrême droite
TurnOver = { DO("retourner face visible", $cards) }
    .down = { DO("retourner face cachée", $cards) }
RefillFaceUp = { DO("regarnir", $lands) } face visible
PutInProvince = { DO("mettre", $cards) } { side-down } dans { $land }, en défaussant la carte qui s’y trouve
side-down = face visible
    .face_down = face cachée

## Hidden cards

Look = { V($who, "regarder", NEW("seen", $cards)) }
Show = { DO("montrer", $cards) }
Search = { V($who, "chercher") } dans { searched } { sought }{ unshown }
searched = { $piles }
    .in_turn = { $piles } (dans cet ordre)
sought = { NEW("found", SOME(0, $most, $wanted)) }
    .most-1 = { NEW("found", $wanted-a) }
unshown = { " " }(à montrer)
    .public = { "" }
    .secretly = { " " }(sans rien montrer)
    .zones-discard = { "" }
pile = { zone-of }
Rearrange = { V($who, "remettre", $cards) } dans n’importe quel ordre
    .bottom = { V($who, "mettre", $cards) } sous le deck dans n’importe quel ordre
Guess = { V($who, "deviner") } si { $hidden } est { $answers-a-or }, puis elle est montrée ; si c’est juste, { $right } ; sinon, { $wrong }{ OPEN() }
NameCard = { DO("nommer", $among-a) }
NameKeyword = { V($who, "nommer") } un mot-clé parmi { TEXT($keywords) }{ excepting }
    .of = { V($who, "nommer") } un mot-clé de { $of-a }{ excepting }
excepting = { OPT(", sauf ceux de ", $but-a) }

## Battles and duels

Ranged = { DO("faire") } { attack }{ aiming }{ FORGET() }
attack = une attaque { range } de force égale à { $strength }
    .strength-either-amount = une attaque { range } de force égale, au choix, à { $strength }
    .strength-int = une attaque { range } de force { $strength }
    .strength-x = une attaque { range } de force X
range = à distance
    .melee = de mêlée
aiming = { stronger-attack }{ OPT(" contre ", $only-a) }{ OPT(", qui peut cibler ", $past_followers-a, " malgré ses Followers") }{ OPT(", qui peut aussi cibler ", $reaching-a) }{ compared-against }{ OPT($irreducible, " (sa force ne peut pas être réduite)") }
stronger-attack = { OPT(" (", $stronger, " si ", $condition-if, ")") }
    .versus = { " " }({ $stronger } contre { $versus-a })
compared-against = { OPT(", comparée à ", $against, " au lieu de la Force") }
    .provided--against = { " " }; si { $provided-if }, vous pouvez la comparer à { $against } au lieu de la Force
destroyed_its_target = l’attaque a détruit sa cible
    .not = l’attaque n’a pas détruit sa cible
CreateBattle = { DO("créer") } un champ de bataille { where-fought }, où { V($leader, "attaquer", as: "present") } après cette action
    .in_this_attack = { DO("créer") } un champ de bataille de plus dans cette attaque, { where-fought }
where-fought = sans province
    .at = à { $at-a }
Assign = { DO("assigner", $cards) } à { $to-a }
    .to-new_battlefield = { DO("assigner au nouveau champ de bataille", $cards) }
AdditionalAttack = { V($who, "déclarer") } une attaque supplémentaire{ OPT(", seulement contre ", $at) }, à mener juste après{ OPT(". Durant cette attaque : ", SERIES($traits)) }
Challenge = { V($challenger, "défier", $challenged) }{ duel-of }{ refusal }{ aftermath }{ OPEN() }
duel-of = { " " }en duel de { $stat }
    .stat-chi = { " " }en duel
refusal = { "" }
    .refused-Nothing = , avec droit de refus
    .refused = , avec droit de refus. En cas de refus, { $refused }
aftermath = { OPT(". Après le duel, ", SERIES($consequences)) }
SetDuelStat = le duel se joue sur { $stat-the }
StandIn = { V($cards, "prendre") } le relais pour son camp dans ce duel ou ce défi
EndDuel = { DO("mettre") } fin au duel sans résolution
    .won_by = { DO("mettre") } fin au duel, que remporte { $won_by }
EndCombat = { DO("mettre") } fin au segment de combat après cette action
EndBattle = { DO("mettre") } fin à la bataille sans résolution
DelayConsequences = { DO("reporter") } les conséquences du duel : elles ont lieu { $trigger }
