# Short forms that say in a few words what takes the engine several steps.

## Movement

MoveBeside = { DO("move", $cards) } to { OF($other, "location") }
SwitchLocations = { DO("switch") } the locations of { $one-named } and { $other-named }
SwitchInAndOut = { SwitchLocations }
MoveAway = { DO("move", $cards) } home or to another battlefield
Relocate = { DO("move", $cards) } to another location
MoveToEnemy = { DO("move", $cards) } to a battlefield with an enemy unit (into or out of this battle)
MoveHomeOrToEnemy = { DO("move", $cards) } home or to a battlefield with an enemy unit (into or out of this battle)
MoveInOrOn = { DO("move", $cards) } into the battle, or out of it to { $to-a }
    .anywhere = { DO("move", $cards) } into the battle, or out of it to another battlefield
MoveInOrOut = { DO("move", $cards) } into the battle, or out of it to its home or { $to-a }
    .anywhere = { DO("move", $cards) } into the battle, or out of it to any location
CannotAttack = { V($cards, "assign", as: "cannot") } or move to an attacking army
FirstPost = { N("battlefield") } where { V($cards, "assign", as: "past") } this turn
ToOrFrom = the move is to or from { $lands-named }
    .brief = to or from { $lands-named }
PassesBy = the move is to or from { OF($cards, "location") }
StaysHome = { V($cards-a-pl, "assign", as: "cannot") } or move to a battlefield{ while }
Rooted = { V($cards-a-pl, "assign", as: "cannot") } or move
SealsOff = { V($cards-a-pl, "move", as: "cannot") } to or from { $lands }
JoinFight = { DO("move", $cards) } to { OF($other, "battlefield") }
MoveOn = { DO("move", $cards) } (into or out of this battle) to { $to-a }
Visited = where { V($cards, "have") } been this turn
    .not = where { V($cards, "have") } not been this turn

## Duels

AfterDuel = after this duel ends, { SERIES($effects) }{ OPEN() }
AfterDuelWonBy = after this duel ends, if { V($cards-a, "win", as: "past") } it, { SERIES($effects) }{ OPEN() }
OnceWon = when this duel is won, { SERIES($effects) }{ OPEN() }
BeforeDuelResolves = before this duel resolves, { SERIES($effects) }{ OPEN() }
DuelsWith = { V($cards, "use") } { $amount } as its duel stat{ while }
WonThatDuel = { V($cards-a, "win", as: "past") } that duel
    .brief = that { V($cards-a, "win", as: "past") }
duel_was_fatal = a Personality was destroyed for losing it
    .not = no Personality was destroyed for losing it
Dueling = { BE($cards) } in the duel
    .brief = in { OF($cards, "duel") }
OpensDuels = { V($cards, "have") } the first chance to focus in duels and must focus at least once if able
Contest = each player, your opponent first, may target { $among-a } they control and discard a card, adding its Focus Value to their target's { $stat }. The target with the higher total is the winner; unless they tie, { FORGET() }{ SERIES($effects) }

## Negation

NegateDestruction = { DO("negate") } { OF($cards, befalling, as: "sg") } by { $by-a-pl-or }{ negation-span }
negation-span = { OPT(" ", $span) }
    .span-end_of_action = { "" }
NegateBowing = { DO("negate") } { OF($cards, befalling, as: "sg") } by { $by-a-pl-or }{ negation-span }
NegateMovement = { DO("negate") } { OF($cards, befalling, as: "sg") } by { $by-a-pl-or }{ negation-span }
IgnoresPenalties = { V($cards, "ignore") } all { $stat } penalties, current and new
IgnoresChanges = { V($cards, "ignore") } all { $stat } bonuses and penalties from { $by-a-pl-or }, current and new
KeepBowed = { DO("negate") } any straightening of { $cards } this turn
SkipStraightening = { V($cards, "straighten", as: "cannot-a-pl") } in { OF($who, "next Straighten Phase*") }

## Cards

OnlyUnless = (which must be { $filter-a } unless { $condition })
    .filter-unattached = (without attachments, unless { $condition })
    .filter-here = (in the battle, unless { $condition })
FewerAttachments = { WITH("fewer attachments") } than { $than-named }
FewerFollowers = { WITH("fewer Followers") } than { $than-named }
NoMoreFollowers = with no more Followers than { $than-named }
UnitSmallerThan = whose unit has fewer cards than { $amount }
out_of_clan = not of its controller's clan
of_another_clan = with a Clan alignment that its controller lacks
Lowered = { WITH($stat) } lowered by that action
even_focus = with an even Focus Value
last_battle_strategy = { REF("last Strategy* you played as a Battle action") }
lost_with_it = { N("attachment* discarded with that card") }
both_chosen = { REF("chosen card*", as: "pl") }
born_aligned = { WITH(N("printed Clan alignment*", as: "a")) }
WithLowest = with the lowest { $stat } among { $among-a-pl }
WithHighest = with the highest { $stat } among { $among-a-pl }
MarkedBy = targeted by your { TEXT($title) } this turn
    .is = { GETS($it, "targeted", as: "past") } by your { TEXT($title) } this turn
FeeblerThan = with Force plus Chi below { $amount }
Outclassed = with a lower total of Force, Chi and Personal Honor than { $than-named }
FewerTokens = with fewer { TEXT($name) } tokens than { $than-named }
with_tokens = { WITH(N("token", as: "a")) }
played_by_you = that you have played or brought into play
WhereFell = at the location where { GETS($cards, "destroyed", as: "past") }
LocatedLike = at { OF($cards, "location") }
nearby = at this card's location
on_its_own = (not counting attachments lost with their Personality)
spent_in_action = discarded by you during that action
without_abilities = without abilities
    .is = { V($it, "have") } no abilities
with_abilities = { WITH(N("ability", as: "a")) }
LargerUnit = whose unit has more cards than { OF($than, "unit") }
    .not = whose unit has no more cards than { OF($than, "unit") }
OfPlayerWith = whose controller has { $count } or more { $cards-bare-pl }
    .count-1 = whose controller has { $cards-a-or }

## Conditions and numbers

Odd = { BE($amount) } odd
SameController = one player controls them all
DifferentControllers = no player controls two of them
NoneShare = no two of them share { $family-a }
EachDiffers = each has { $family-a } that no other has
BattleAt = { BE(N("battle", as: "a")) } under way at { $lands-a-named }
DuringYour = it is { OF(YOU(), $phase) }
aiming_ranged = the targeting is for a Ranged Attack
GavePenalty = that action gave a { $stat } penalty to { $cards-a }
    .moved = that action gave a { $stat } penalty to { $cards-a } (even one that it moved away)
FirstTargeting = it is the first such target of that action
Difference = { THE("difference") } between { $one } and { $other }
ResolutionDestroyed = this battle's resolution destroyed { $cards-a-or }
    .brief = that destroyed { $cards-a-or }
    .not = this battle's resolution destroyed { $cards-no-or }
BothMoved = both moved
SameBase = both have the same base { $stat }
LosingAtOnce = { $count } or more of your Personalities are being destroyed at once
province_fell = this battle's resolution destroyed a province
    .brief = that destroyed a province
    .not = this battle's resolution destroyed no province
has_fate_cards = your Fate deck is not empty
has_second_target = a second target was chosen
face_up_refills_left = you have refilled fewer provinces face up this phase than you have lost this game
Played = you have played { TEXT($title) } this turn
    .not = you have not yet played { TEXT($title) } this turn
Varied = there are { $count } or more different { $family-pl } among { $cards-a-pl }
    .not = there are fewer than { $count } different { $family-pl } among { $cards-a-pl }
AllAlike = they have the same { $family }
LostProvince = { V($who, "have") } lost a province
ravaged_players = { THE("number") } of players who have lost a province
on_last_province = you have exactly one province
cards_drawn = { THE("number") } of cards drawn
CardsDiscarded = { THE("number") } of cards { V($who, "discard", as: "past") }
OddOrBelow = { BE(OF($cards, "Focus Value*")) } odd or lower than that of { $than-a }
Lacks = { V($who, "have") }, in play or in a discard pile, { $cards-no-or }
Spent = you discarded { $cards-a } from hand or after focusing it during the action
fell_with_bearer = it destroyed this card with its Personality
GainedCard = it put a card into { OF($who, "hand") }
Paid = { V($who, "pay", as: "past") } { $amount } Gold
    .not = { V($who, "pay", as: "past-not") } { $amount } Gold
Divided = { V($who, "control") } two Personalities with no Clan alignment in common
OfTwoClans = they are two, of different clans
AllAre = each is { $filter-a }
EarnedRings = { V($who, "put", as: "past") } { $count } or more Rings into play by their own text this turn
FirstTime = it is the first time { $span } for that player or card
    .whose = it is the first time { $span } for { $whose-named }
NthTime = that makes { $count } or more { $span }
paid_extra = you paid the optional cost

## Traits

WaivesBowing = { $cards-a-pl } need not bow for { $by-a-pl-or }
NeedNotBowOnce = once per turn, you may ignore the cost of bowing this card for your { TEXT($keyword) } action
OncePerBattle = you may take only one action per battle from cards named { TEXT($title) }
PlaysDiscarded = once per turn, a Personality with { TEXT($title) } may perform a { TEXT($keyword) } Strategy from your discard pile; then remove that Strategy from the game
LobbiesOpenly = you may Lobby as an Open action if its performer is { $cards-a }
LacksClans = { V($cards, "have", as: "cannot") } a Clan alignment
LastsUntil = destroy this card as soon as { $condition }
LastsUntilOutranked = destroy this card as soon as your opponent has more Family Honor than you
CannotBeTransferred = this card cannot be transferred
    .paragraph = cannot be transferred
LimitsLosses = { V($who, "lose", as: "present") } at most { $amount } Honor per turn from other players' card effects
FightsForYou = { OF($cards, "unit") } adds its Force to your army instead of its own at resolution
NegatesHarm = negate { $by-a-pl-or }

## Effects

GiveAnyClan = { DO("choose") } a Clan alignment; for the rest of the game, { V($cards, "have", as: "present") } it, in or out of play
LeadersChoose = the Attacker and the Defender each choose a Personality in their army ({ V($who, "decide", as: "present") } who goes first){ FORGET() }
LookAtAnyDeck = { DO("look") } at the top { COUNT($count, "card") } of any one Fate deck{ FORGET() }
DigForAttachment = { DO("choose") } Follower, Item or Spell, then look at the top { COUNT($count, "card") } of your Fate deck; you may show one of that type and put it in your hand
SetHonor = { V($who, "gain") } or { V($who, "lose", as: "again") } enough Honor to reach { $amount }
DiscardToLimit = { DO("discard") } down to your maximum hand size
CreateHomeOrHere = { DO("create") } a { new-personality }, at home or in any battle under way
new-personality = { $force }F/{ $chi }C/{ $personal_honor }PH { TEXT($keywords, as: "spaced") } Personality
BringBeside = { DO("bring", $cards) } into play at { OF($other, "location") }, paying costs
AtEndOfNextTurn = before your next turn ends, { SERIES($effects) }{ OPEN() }
AfterTwoActions = after two more actions resolve this turn, { SERIES($effects) }{ OPEN() }
MustPassNext = you cannot take a Battle action at your next chance to act in this battle
TaxNextAction = your opponent's next action this battle has this additional cost: { QUOTE($cost) }
TwoLastActions = you may take two additional Battle actions, and no other additional ones this battle
FirstActionFrom = you get the first chance to act in this battle, but only with an action from { $cards-a-or }
SeizeAllChoices = { DO("choose") } all of that action's targets yourself
NegateForAll = { DO("negate") } this, and any more of it that the action does to { $cards-a-or }
SaveAll = { DO("negate") } the destruction of all of those Personalities
DrainForHonor = { DO("lower") } { OF($cards, "Force") } by { $amount }, and gain 1 Honor for each point lost
StealForce = { DO("reduce") } { OF($cards, "Force") } to 0, and give { $to-named } +1F for each point lost
GainEmptyProvinces = { DO("gain") } { COUNT($count, "province") } to the left of your others; they never hold cards
PutOffDuelResults = { DO("delay") } until the end of the turn this duel's consequences, and any destruction, bowing, dishonoring or Honor loss triggered by losing it
LimitHonorChanges = for the rest of this turn, { V($who, "gain", as: "present") } at most { $amount } Honor in all from their own card effects, and loses at most { $amount } in all from other players'
PayInstead = { $effect-same } to pay that cost
CreateBeside = { DO("create") } a { new-personality }{ OPT($own_clan, " with your Clan alignment") } at { OF($other-named, "location") }{ FORGET() }
BuyVictory = { V($who, "pay", as: "may") } { $amount } Gold and discard the Imperial Favor to win the game
BringFreeNearby = { DO("bring", $cards) } into play, ignoring costs (in the battle, if this card is there)
SearchDiscardFirst = { DO("search") } your discard pile, and failing that your Fate deck, for { NEW("found", $wanted-a) }
RangedEither = { DO("make") } a Ranged Attack equal to your choice of { $one } or { $other }{ FORGET() }
RecoverFocused = after this duel ends, you may take { $among-a-or } that you focused from your discard pile and put it on top of your deck
WeakenProvinceBy = once this has happened, lower the current province's strength by the Force that the unit had, and { SERIES($effects) }
Redraw = { DO("put", $cards) } on the bottom of the deck, then draw as many cards
WaiveRequirements = { V($who, "ignore", as: "may") } Personalities' Honor Requirements for the rest of the game
ExtraUse = each ability of { $cards } may be used once more this turn
AttachWaivingIf = { DO("attach", $cards) } to { $onto-a }, paying costs unless { $condition }{ OPEN() }
BringHomeOrHere = { DO("bring", $cards) } into play at home or in any battle under way, ignoring costs
LoseClans = { V($cards, "lose") } all Clan alignments permanently
NameOtherClan = { DO("name") } a Clan keyword other than your own
RangedPast = { DO("make") } a Ranged { $strength } Attack, which may target a Personality with Followers if { $condition }{ FORGET() }{ OPEN() }
CreateDouble = { DO("create") } a Personality with the base Force, Chi and Personal Honor of { $model-named }{ FORGET() }
TransferTokens = { DO("transfer") } any number of tokens from { $source } to { $to }
ShedTokens = { DO("remove") } { COUNT($count, N("token", TEXT($name))) } (or as many as there are) from { $cards }
TakeSeen = you may show up to { COUNT($most, $among) } among them and put those in your hand
    .most-1 = you may show { $among-a-or } among them and put it in your hand

## Triggers

AfterSeveral = after { $by-a-or } resolves, if that makes { $count } or more { $span } from cards with different titles
AssignsOrActs = after { V($cards, "assign", as: "present") } or finishes performing an action
    .next = the next time { V($cards, "assign", as: "present") } or finishes performing an action
AfterActionWhere = after { $by-a-or } resolves in which { $pattern-past-a }
SentOrActs = after { V($cards, "finish", as: "present") } performing an action or is assigned by its controller
    .next = the next time { V($cards, "finish", as: "present") } performing an action or is assigned by its controller

## Causes

spell_or_kiho = { LABEL("Spell or Kiho") }

## Battles

outnumbered = enemy Personalities outnumber yours in the battle
    .not = enemy Personalities do not outnumber yours in the battle
outnumbering = your Personalities outnumber the enemy's in the battle
    .not = the enemy has at least as many Personalities in the battle as you
FightsAlone = { BE($cards) } the only Personality in an army
HasAttacked = { V($cards, "join", as: "past") } an attacking army this turn
    .not = { V($cards, "join", as: "past-not") } an attacking army this turn
Uncontested = no enemy Personality has been at { $lands } this turn
enemy_fell = this battle's resolution destroyed an enemy Personality
    .brief = that destroyed an enemy Personality
anything_fell = this battle's resolution destroyed a Personality or a province
    .brief = that destroyed a Personality or a province
enemy_suffered = this battle's resolution destroyed an enemy Personality or province
    .brief = that destroyed an enemy Personality or province
first_battle_action = this is the battle's first Battle action{ FORGET() }
TookPart = { V($cards, "take", as: "past") } part
Conquest = after you destroy a province as the Attacker
    .moment-before = before you destroy a province as the Attacker
    .next = the next time you destroy a province as the Attacker
FightsOnInDeath = this turn, while dead, { V($cards, "add", as: "present") } its Force to its army there at resolution, if that army still has a Personality
WeakensProvince = after { $pattern-present-a }, lower the current province's strength by the Force that its unit had just before, and { SERIES($effects) }
drew_blood = you destroyed an enemy card or province this battle
    .not = you destroyed no enemy card or province this battle
EverFought = { V($cards, "be", as: "past") } in it at any time
conquered = you destroyed a province this battle
    .not = you destroyed no province this battle
