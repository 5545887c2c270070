# Short forms that say in a few words what takes the engine several steps.

## Movement

MoveBeside = { DO("déplacer", $cards) } vers { OF($other, "emplacement") }
SwitchLocations = { DO("échanger") } les emplacements de { $one-named } et de { $other-named }
SwitchInAndOut = { SwitchLocations }
MoveAway = { DO("déplacer", $cards) } vers le foyer ou un autre champ de bataille
Relocate = { DO("déplacer", $cards) } vers un autre emplacement
MoveToEnemy = { DO("déplacer", $cards) } vers un champ de bataille où se trouve une unité ennemie (en partant de cette bataille ou en y arrivant)
MoveHomeOrToEnemy = { DO("déplacer", $cards) } vers le foyer ou un champ de bataille où se trouve une unité ennemie (en partant de cette bataille ou en y arrivant)
MoveInOrOn = { DO("déplacer", $cards) } vers cette bataille, ou de celle-ci vers { $to-a }
    .anywhere = { DO("déplacer", $cards) } vers cette bataille, ou de celle-ci vers un autre champ de bataille
MoveInOrOut = { DO("déplacer", $cards) } vers cette bataille, ou de celle-ci vers le foyer ou { $to-a }
    .anywhere = { DO("déplacer", $cards) } vers cette bataille, ou de celle-ci vers le foyer ou un autre champ de bataille
CannotAttack = { V($cards-each-pl, "rejoindre", as: "cannot") } une armée attaquante, ni par assignation ni par déplacement
FirstPost = { N("champ* de bataille") } où { GETS($cards, "assigné", as: "past") } ce tour-ci
ToOrFrom = ce déplacement a pour départ ou pour arrivée { $lands-named }
    .brief = vers ou depuis { $lands-named }
PassesBy = ce déplacement a pour départ ou pour arrivée { OF($cards, "emplacement") }
StaysHome = { V($cards-each-pl, "rejoindre", as: "cannot") } un champ de bataille, ni par assignation ni par déplacement{ OPT(", tant que ", $provided) }
Rooted = { V($cards-each-pl, "faire", as: "cannot") } l’objet d’une assignation ni d’un déplacement
SealsOff = { V($cards-each-pl, "rejoindre", as: "cannot") } ni quitter { $lands } par déplacement
JoinFight = { DO("déplacer", $cards) } vers { OF($other, "champ* de bataille") }
MoveOn = { DO("déplacer", $cards) } vers { $to-a } (en partant de cette bataille ou en y arrivant)
Visited = où { V($cards, "être", as: "past") } ce tour-ci
    .not = où { V($cards, "être", as: "past-not") } ce tour-ci

## Duels

AfterDuel = après ce duel, { SERIES($effects) }{ OPEN() }
AfterDuelWonBy = après ce duel, si son vainqueur est { $cards-a }, { SERIES($effects) }{ OPEN() }
OnceWon = quand ce duel est remporté, { SERIES($effects) }{ OPEN() }
BeforeDuelResolves = avant la résolution de ce duel, { SERIES($effects) }{ OPEN() }
DuelsWith = { V($cards, "utiliser") } { $amount } comme valeur de duel{ while }
WonThatDuel = { V($cards-a, "remporter", as: "past") } ce duel
duel_was_fatal = une Personality a été détruite pour l’avoir perdu
    .not = aucune Personality n’a été détruite pour l’avoir perdu
Dueling = { BE($cards) } en duel
    .brief = dans { OF($cards, "duel") }
OpensDuels = { V($cards, "commencer") } les duels et doit focaliser au moins une fois si possible
Contest = chaque joueur, votre adversaire d’abord, peut cibler { $among-a } qu’il contrôle et défausser une carte, dont la valeur de focus s’ajoute à { THE($stat) } de sa cible. La cible au total le plus élevé est le vainqueur ; sauf égalité, { FORGET() }{ SERIES($effects) }

## Negation

NegateDestruction = { DO("annuler") } { OF($cards, befalling) }{ cause-and-span }
    .cards-UnitOf = { DO("annuler") } { THE(befalling) } des cartes de { $cards-named }{ cause-and-span }
cause-and-span = { " " }par { $by-a-or }{ negation-span }
negation-span = { OPT(" ", $span) }
    .span-end_of_action = { "" }
befalling = { N("inclinaison") }
    .kind-straightens = { N("redressement") }
    .kind-destroyed = { N("destruction") }
    .kind-moves = { N("déplacement") }
    .kind-dishonored = { N("déshonneur") }
NegateBowing = { NegateDestruction }
NegateMovement = { NegateDestruction }
IgnoresPenalties = { V($cards, "ignorer") } tous les malus de { $stat }, actuels et futurs
IgnoresChanges = { V($cards, "ignorer") } tous les bonus et malus de { $stat }, actuels et futurs, venant de { $by-a-or }
KeepBowed = { DO("annuler") } ce tour-ci tout redressement de { $cards-named }
SkipStraightening = { V($cards-each-pl, "se redresser", as: "cannot") } durant { OF($who, "prochain~ phase* Straighten") }

## Cards

OnlyUnless = (qui doit être { $filter-a }, sauf si { $condition-if })
    .filter-unattached = (sans attachement, sauf si { $condition-if })
    .filter-here = (dans la bataille, sauf si { $condition-if })
FewerAttachments = ayant moins d’attachements que { $than-named }
FewerFollowers = ayant moins de Followers que { $than-named }
NoMoreFollowers = n’ayant pas plus de Followers que { $than-named }
UnitSmallerThan = dont l’unité compte moins de cartes que { $amount }
out_of_clan = { THAT("être", as: "not") } du clan de { AGREE("son") } contrôleur
    .not = { THAT("être") } du clan de { AGREE("son") } contrôleur
of_another_clan = ayant un clan que son contrôleur n’a pas
Lowered = dont cette action a réduit { THE($stat) }
even_focus = de valeur de focus paire
last_battle_strategy = { REF("dernier~ Strategy* que vous avez jouée comme action Battle") }
lost_with_it = { N("attachement* | parti à la défausse avec la carte concernée") }
both_chosen = { REF("carte* choisi~", as: "pl") }
born_aligned = { WITH(N("clan* imprimé~")) }
    .not = sans clan imprimé
WithLowest = ayant { THE($stat) } { AGREE("le~ plus bas~", $stat) } parmi { $among-the-pl }
WithHighest = ayant { THE($stat) } { AGREE("le~ plus élevé~", $stat) } parmi { $among-the-pl }
MarkedBy = { AGREE("ciblé") } par votre { TEXT($title) } ce tour-ci
    .is = { GETS($it, "ciblé", as: "past") } par votre { TEXT($title) } ce tour-ci
FeeblerThan = dont la somme de la Force et du Chi est inférieure à { $amount }
Outclassed = totalisant moins de Force, de Chi et d’Honneur personnel que { $than-named }
FewerTokens = ayant moins de jetons { TEXT($name) } que { $than-named }
with_tokens = { WITH(N("jeton")) }
played_by_you = que vous avez { AGREE("joué") } ou { AGREE("mis") } en jeu
WhereFell = à l’emplacement où { GETS($cards, "détruit", as: "past") }
LocatedLike = à { OF($cards, "emplacement") }
nearby = à l’emplacement de cette carte
on_its_own = (hors attachements perdus avec leur Personality)
spent_in_action = que vous avez { AGREE("défaussé") } durant cette action
without_abilities = sans capacité
    .is = { V($it, "avoir", N("capacité", as: "no")) }
with_abilities = { WITH(N("capacité")) }
LargerUnit = dont l’unité compte plus de cartes que { OF($than, "unité") }
    .not = dont l’unité ne compte pas plus de cartes que { OF($than, "unité") }
OfPlayerWith = dont le contrôleur a au moins { COUNT($count, $cards) }
    .count-1 = dont le contrôleur a { $cards-a-or }

## Conditions and numbers

Odd = { BE($amount) } un nombre impair
SameController = un même joueur les contrôle
DifferentControllers = aucun joueur n’en contrôle deux
NoneShare = il n’y { there-be } { $family-no } en commun entre ces cartes
EachDiffers = { V(N("carte", as: "each"), "avoir") } { $family-a } qu’aucune autre n’a
BattleAt = { BE(N("bataille", as: "a")) } en cours sur { $lands-a }
DuringYour = c’est { OF(YOU(), $phase) }
aiming_ranged = le ciblage est celui d’une attaque à distance
GavePenalty = cette action a donné un malus de { $stat } à { $cards-a }
    .moved = cette action a donné un malus de { $stat } à { $cards-a } (même si elle l’en a fait partir)
FirstTargeting = c’est la première cible de ce genre pour cette action
Difference = { THE("écart") } entre { $one } et { $other }
ResolutionDestroyed = la résolution de cette bataille a détruit { $cards-a-or }
    .brief = en détruisant { $cards-a-or }
    .not = la résolution de cette bataille n’a pas détruit de { $cards-bare-or }
BothMoved = les deux cartes se sont déplacées
SameBase = les deux cartes ont autant en { $stat } de base
LosingAtOnce = au moins { $count } de vos Personalities sont détruites en même temps
province_fell = la résolution de cette bataille a détruit une province
    .brief = en détruisant une province
    .not = la résolution de cette bataille n’a détruit aucune province
has_fate_cards = votre deck Fate n’est pas vide
has_second_target = une deuxième cible a été choisie
face_up_refills_left = vous avez regarni face visible moins de provinces durant cette phase que vous n’en avez perdu dans la partie
Played = vous avez joué { TEXT($title) } ce tour-ci
    .not = vous n’avez pas encore joué { TEXT($title) } ce tour-ci
Varied = il y a au moins { $count } { $family-pl } { AGREE("différent", $family-pl) } parmi { $cards-the-pl }
    .not = il y a moins de { $count } { $family-pl } { AGREE("différent", $family-pl) } parmi { $cards-the-pl }
AllAlike = { BE(their-family) } identique
their-family = leur { $family-bare-same }
LostProvince = { V($who, "perdre", as: "past") } une province
ravaged_players = { THE("nombre") } de joueurs qui ont perdu une province
on_last_province = vous avez exactement une province
cards_drawn = { THE("nombre") } de cartes piochées
CardsDiscarded = { THE("nombre") } de cartes défaussées par { $who }
OddOrBelow = { BE(OF($cards, "valeur* de focus")) } impaire ou inférieure à celle de { $than-a }
Lacks = { V($who, "avoir en jeu ou en défausse", $cards-no-or) }
Spent = vous avez défaussé { $cards-a } de votre main ou de vos cartes focalisées durant l’action
fell_with_bearer = l’action a détruit cette carte avec sa Personality
GainedCard = l’action a mis une carte dans { OF($who, "main") }
Paid = { V($who, "payer", as: "past") } { $amount } Or
    .not = { V($who, "payer", as: "past-not") } { $amount } Or
Divided = { V($who, "contrôler") } deux Personalities sans clan en commun
OfTwoClans = il y en { there-be } deux, de clans différents
AllAre = { BE(N("carte", as: "each")) } { $filter-a }
EarnedRings = { V($who, "mettre", as: "past") } en jeu au moins { $count } Rings par leur propre texte ce tour-ci
FirstTime = c’est la première fois { $span } pour ce joueur ou cette carte
    .whose = c’est la première fois { $span } pour { $whose-named }
NthTime = c’est arrivé au moins { $count } fois { $span }
paid_extra = vous avez payé le coût facultatif

## Traits

WaivesBowing = ignorez le coût consistant à incliner { $cards-a } pour { $by-a-or }
NeedNotBowOnce = une fois par tour, vous pouvez ignorer le coût consistant à incliner cette carte pour une de vos actions { TEXT($keyword) }
OncePerBattle = vous ne pouvez faire qu’une action par bataille avec les cartes nommées { TEXT($title) }
PlaysDiscarded = une fois par tour, une Personality ayant { TEXT($title) } peut exécuter une Strategy { TEXT($keyword) } de votre défausse ; retirez ensuite cette Strategy de la partie
LobbiesOpenly = vous pouvez faire l’action Lobby comme action Open si son exécutant est { $cards-a }
LacksClans = { V($cards-each-pl, "avoir", as: "cannot") } de clan
LastsUntil = détruisez cette carte dès que { $condition }
LastsUntilOutranked = détruisez cette carte dès que votre adversaire a plus d’Honneur familial que vous
CannotBeTransferred = cette carte ne peut pas être transférée
LimitsLosses = { V($who, "perdre", as: "present") } au plus { $amount } points d’Honneur par tour du fait des effets de cartes des autres joueurs
FightsForYou = à la résolution, { OF($cards, "unité") } ajoute sa Force à votre armée au lieu de la sienne
NegatesHarm = annulez { $by-each-or }

## Effects

GiveAnyClan = { DO("choisir") } un clan ; pour le reste de la partie, { V($cards, "être", as: "present") } de ce clan, en jeu ou non
LeadersChoose = l’Attaquant et le Défenseur choisissent chacun une Personality de leur armée ({ V($who, "décider", as: "present") } qui commence){ FORGET() }
LookAtAnyDeck = { DO("regarder") } { top-cards } d’un deck Fate de votre choix{ FORGET() }
DigForAttachment = { DO("choisir") } Follower, Item ou Spell, puis regardez { top-cards } de votre deck Fate ; vous pouvez en montrer une de ce type et la mettre dans votre main
SetHonor = { V($who, "gagner") } ou { V($who, "perdre", as: "again") } assez d’Honneur pour atteindre { $amount }
DiscardToLimit = { DO("défausser") } des cartes jusqu’à revenir à votre taille de main maximale
CreateHomeOrHere = { DO("créer") } une { new-personality }, au foyer ou dans la bataille en cours
new-personality = Personality { TEXT($keywords, as: "spaced") } { $force }F/{ $chi }C/{ $personal_honor }PH
BringBeside = { DO("mettre", $cards) } en jeu à { OF($other, "emplacement") }, en payant tous les coûts
AtEndOfNextTurn = avant la fin de votre prochain tour, { SERIES($effects) }{ OPEN() }
AfterTwoActions = après la résolution de deux autres actions ce tour-ci, { SERIES($effects) }{ OPEN() }
MustPassNext = vous ne pouvez pas faire d’action Battle à votre prochaine occasion d’agir dans cette bataille
TaxNextAction = la prochaine action de votre adversaire dans cette bataille a ce coût supplémentaire : { QUOTE($cost) }
TwoLastActions = vous pouvez faire deux actions Battle supplémentaires, mais aucune autre action supplémentaire pendant cette bataille
FirstActionFrom = vous avez la première occasion d’agir dans cette bataille, mais seulement avec une action de { $cards-a-or }
SeizeAllChoices = { DO("choisir") } vous-même toutes les cibles de cette action
NegateForAll = { DO("annuler") } cela, et de même pour { $cards-each } durant cette action
SaveAll = { DO("annuler") } la destruction de toutes ces Personalities
DrainForHonor = { DO("réduire") } { OF($cards, "Force") } de { by-amount }, et gagnez 1 point d’Honneur par point perdu
StealForce = { DO("réduire") } { OF($cards, "Force") } à 0, et donnez +1F à { $to-named } par point perdu
GainEmptyProvinces = { DO("gagner") } { COUNT($count, "province") } à gauche des vôtres ; elles ne contiennent jamais de carte
PutOffDuelResults = { DO("reporter") } à la fin du tour les conséquences de ce duel, ainsi que les destructions, inclinaisons, déshonneurs et pertes d’Honneur déclenchés par la défaite
LimitHonorChanges = d’ici la fin du tour, { V($who, "gagner", as: "present") } au plus { $amount } points d’Honneur en tout par ses propres effets de cartes, et en perd au plus { $amount } par ceux des autres joueurs
PayInstead = { $effect-same } pour payer ce coût
CreateBeside = { DO("créer") } une { new-personality }{ OPT($own_clan, " de votre clan") } à { OF($other-named, "emplacement") }{ FORGET() }
BuyVictory = { V($who, "payer", as: "may") } { $amount } Or et défausser la Faveur impériale pour gagner la partie
BringFreeNearby = { DO("mettre", $cards) } en jeu en ignorant tous les coûts (dans la bataille, si cette carte y est)
SearchDiscardFirst = { DO("chercher") } dans votre défausse, ou à défaut dans votre deck Fate, { NEW("found", $wanted-a) }
RangedEither = { DO("faire") } une attaque à distance de force égale, au choix, à { $one } ou à { $other }{ FORGET() }
RecoverFocused = après ce duel, vous pouvez reprendre dans votre défausse { $among-a-or } que vous avez { AGREE("focalisé", $among-a-or) }, et mettre la carte reprise au-dessus de votre deck
WeakenProvinceBy = une fois cela arrivé, réduisez la force de la province actuelle d’un montant égal à la Force qu’avait l’unité, et { SERIES($effects) }
Redraw = { DO("mettre", $cards) } sous le deck, puis piochez autant de cartes
WaiveRequirements = { V($who, "ignorer", as: "may") } l’Honneur requis des Personalities pour le reste de la partie
ExtraUse = chaque capacité de { $cards } peut être utilisée une fois de plus ce tour-ci
AttachWaivingIf = { DO("attacher", $cards) } à { $onto-a }, en payant tous les coûts sauf si { $condition-if }{ OPEN() }
BringHomeOrHere = { DO("mettre", $cards) } en jeu au foyer ou dans la bataille en cours, en ignorant tous les coûts
LoseClans = { V($cards, "perdre") } tous ses clans pour le reste de la partie
NameOtherClan = { DO("nommer") } un mot-clé de clan autre que le vôtre
RangedPast = { DO("faire") } une attaque à distance de force { $strength }, qui peut cibler une Personality ayant des Followers si { $condition-if }{ FORGET() }{ OPEN() }
CreateDouble = { DO("créer") } une Personality ayant la Force, le Chi et l’Honneur personnel de base de { $model-named }{ FORGET() }
TransferTokens = { DO("transférer") } autant de jetons que vous voulez de { $source } à { $to }
ShedTokens = { DO("retirer") } { COUNT($count, N("jeton", TEXT($name))) } (ou autant que possible) de { $cards }
TakeSeen = vous pouvez montrer jusqu’à { COUNT($most, $among) } parmi elles et mettre les cartes montrées dans votre main
    .most-1 = vous pouvez montrer { $among-a-or } parmi elles et mettre la carte montrée dans votre main

## Triggers

AfterSeveral = après la résolution de { $by-a-or }, si cela fait au moins { $count } actions de ce type { $span } venant de cartes de titres différents
AssignsOrActs = après que { GETS($cards, "assigné", as: "past") } ou a fini d’exécuter une action
    .next = la prochaine fois que { GETS($cards, "assigné", as: "present") } ou finit d’exécuter une action
AfterActionWhere = après la résolution de { $by-a-or } par laquelle { $pattern-past-a }
SentOrActs = après que { V($cards, "terminer", as: "past") } d’exécuter une action ou que son contrôleur l’a assignée
    .next = la prochaine fois que { V($cards, "terminer", as: "present") } d’exécuter une action ou que son contrôleur l’assigne

## Causes

spell_or_kiho = { LABEL("Spell ou Kiho") }

## Battles

outnumbered = les Personalities ennemies sont plus nombreuses que les vôtres dans la bataille
    .not = les Personalities ennemies ne sont pas plus nombreuses que les vôtres dans la bataille
outnumbering = vos Personalities sont plus nombreuses que celles de l’ennemi dans la bataille
    .not = vos Personalities ne sont pas plus nombreuses que celles de l’ennemi dans la bataille
FightsAlone = { BE($cards) } la seule Personality d’une armée
HasAttacked = { V($cards, "rejoindre", as: "past") } une armée attaquante ce tour-ci
    .not = { V($cards, "rejoindre", as: "past-not") } d’armée attaquante ce tour-ci
Uncontested = aucune Personality ennemie n’a été sur { $lands-named } ce tour-ci
enemy_fell = la résolution de cette bataille a détruit une Personality ennemie
    .brief = en détruisant une Personality ennemie
anything_fell = la résolution de cette bataille a détruit une Personality ou une province
    .brief = en détruisant une Personality ou une province
enemy_suffered = la résolution de cette bataille a détruit une Personality ennemie ou une province ennemie
    .brief = en détruisant une Personality ennemie ou une province ennemie
first_battle_action = c’est la première action Battle de la bataille{ FORGET() }
TookPart = { V($cards, "participer", as: "past") }
Conquest = après que vous avez détruit une province en tant qu’Attaquant
    .moment-before = avant que vous détruisiez une province en tant qu’Attaquant
    .next = la prochaine fois que vous détruisez une province en tant qu’Attaquant
FightsOnInDeath = ce tour-ci, même morte, { V($cards, "ajouter", as: "present") } sa Force à son armée sur ce champ de bataille à la résolution, si cette armée compte encore une Personality
WeakensProvince = après que { $pattern-past-a }, réduisez la force de la province actuelle d’un montant égal à la Force qu’avait son unité juste avant, et { SERIES($effects) }
drew_blood = vous avez détruit une carte ennemie ou une province ennemie durant cette bataille
    .not = vous n’avez détruit ni carte ennemie ni province ennemie durant cette bataille
EverFought = { V($cards, "participer", as: "past") } à un moment de la bataille
conquered = vous avez détruit une province durant cette bataille
    .not = vous n’avez détruit aucune province durant cette bataille
