## The state of cards

Bow = { DO("bow", $cards) }
    .all = { DO("bow", $cards-all) }
    .or_discard = { DO("bow", $cards) } or discard it from your hand{ OPEN() }
Straighten = { DO("straighten", $cards) }
    .all = { DO("straighten", $cards-all) }
Dishonor = { DO("dishonor", $cards) }
Rehonor = { DO("rehonor", $cards) }
Seppuku = { V($cards, "commit") } seppuku
    .inf = have { $cards } commit seppuku
Destroy = { DO("destroy", $cards) }
    .all = { DO("destroy", $cards-all) }
Move = { DO("move", $cards) } to { $to-a }
    .long--to-home = { DO("move") } home { $cards }
    .to-current_battlefield = { DO("move", $cards) } into the battle
    .to-home = { DO("move", $cards) } home
Transfer = { DO("transfer", $cards) } to { $to-a }
    .unrestricted = { DO("transfer", $cards) } to { $to-a }, ignoring all restrictions
TakeControl = { V($who, "take") } control of { $cards }
ExchangeAttachments = { DO("exchange") } all attachments between { $one } and { $other }
both-verbs = { DO($first) } { $joint } { DO($second, $cards) }
term-and = and
term-or = or
term-Bow = bow
term-Straighten = straighten
term-Dishonor = dishonor
term-Destroy = destroy

## Stats, tokens and text

Modify = { DO("give", $cards) } { stat-change }{ lasts }
    .long--figures--each-none = { DO("give") } { stat-change }{ lasts } to { $cards }
    .how-set = { DO("set") } { OF($cards, $stat) } to { $amount }{ lasts }
    .how-raise_to = { DO("raise") } { OF($cards, $stat) } to { $amount }{ lasts }
    .how-reduce_to = { DO("reduce") } { OF($cards, $stat) } to { $amount }{ lasts }
    .all--figures = { DO("give", $cards-a-pl) } { stat-change }{ lasts }

# A change lasts until the turn ends unless it says otherwise.
lasts = { " " }{ $until }
    .until-end_of_turn = { "" }
stat-change = a { $stat } bonus equal to { $amount }{ bound }
    .figures--again = another { $figures-slashed }{ OPT(" for ", $each-each) }{ bound }
    .figures = { $figures-slashed }{ OPT(" for ", $each-each) }{ bound }
    .how-subtract = a { $stat } penalty equal to { $amount }{ bound }
figure = { TEXT($n) } { $stat }
    .stat-force = { TEXT($n) }F
    .stat-chi = { TEXT($n) }C
    .stat-personal_honor = { TEXT($n) }PH
RaiseOrLower = { DO("raise") } or lower { OF($cards, $stat) } by { $amount }
SwitchStats = { DO("switch") } { OF($one, $stat) } with { OF($other, $stat) }
GiveToken = { DO("give", $cards) } { COUNT($count, token) }{ OPT(", where N is ", $x) }
    .several = { DO("give") } each of { $cards } { COUNT($count, token) }{ OPT(", where N is ", $x) }
token = { N("token", $figures-slashed, TEXT($name)) }
named-token = { N("token", TEXT($name)) }
RemoveTokens = { DO("remove") } { N("token", TEXT($name), as: "all") } from { $cards }
    .count = { DO("remove") } { COUNT($count, N("token", TEXT($name))) } from { $cards }
WithToken = { WITH(N("token", TEXT($name), as: "a")) }
TransferToken = { DO("transfer") } { N("token", TEXT($name), as: "a") } from { $source } to { $to }
figures = { $figures-slashed }
gives = { DO("give", $cards) } { $gifts }{ lasts }
    .order--until-end_of_game--long = permanently { DO("give") } { $gifts } to { $cards }
    .order--until-end_of_game = permanently { DO("give", $cards) } { $gifts }
    .long = { DO("give") } { $gifts }{ lasts } to { $cards }
either-gift = { $gifts-or }
keyword = { TEXT($word) }
granted = { QUOTE($text) }
loses = { V($cards, "lose") } { $losses }{ lasts }
losses-all_abilities = all abilities
losses-all_traits = all traits
losses-one_ability = an ability of your choice
losses-printed_abilities = all printed abilities
losses-one_paragraph = a printed ability or trait of your choice
losses-one_keyword = a keyword of your choice
losses-named_keyword = that keyword
Cleanse = { DO("negate") } all current effects on { $cards } from { $by-a-pl-or }
EndEffects = { DO("end") } all ongoing effects from { $cards }
Copy = { DO("copy") } { copied }{ OPT(" except ", TEXT($but)) } from { $source } onto { $to }{ lasts }
    .what-that_ability--source-that_source = { DO("copy") } the ability used onto { $to }{ lasts }
copied = { $what-a-or }{ copied-only }
    .every = { $what-all }{ copied-only }
copied-only = { OPT(" (", TEXT($only, as: "or"), " only)") }
    .printed = { " " }({ OPT(TEXT($only, as: "or"), ", ") }printed only)
what-ability = { N("ability") }
what-keyword = { N("keyword") }
what-that_ability = { N("ability", as: "that-sg") }
what-tribe = { N("Tribe keyword*") }
what-trait = { N("trait") }
what-clan = { N("Clan alignment*") }
what-production = { N("Gold-producing trait*") }
CopyForGood = { DO("choose") } an ability of { $source } that copies no abilities; for the rest of the game, { V($holders, "have", as: "present") } it{ OPT(", with the added constraints ", QUOTE(LEADING($added))) }
SecondUse = { DO("choose") } { OF($cards, "printed ability*", as: "one") }; it may be used a second time this turn
ChooseAbility = { DO("choose") } { OF($cards, "ability", as: "one") }
    .printed = { DO("choose") } { OF($cards, "printed ability*", as: "one") }

## Players

GainHonor = { V($who, "gain") } { honor }{ no-rehonoring }
    .kinds = { V($who, "gain") } 1 Honor{ no-rehonoring } for each of these that you control: { $kinds-a }
no-rehonoring = { " " }(this rehonors no one)
    .rehonors_instead = { "" }
LoseHonor = { V($who, "lose") } { honor }{ OPT($irreducible, " (this loss cannot be reduced)") }
honor = Honor equal to { $amount }
    .amount-int = { $amount } Honor
    .amount-x = X Honor
    .amount-that_amount = that much Honor
gain-or-lose = { V($who, "gain") } or { V($who, "lose", as: "again") } { honor }
Draw = { V($who, "draw") } { COUNT($count, "card") }{ FORGET() }
TakeFavor = { V($who, "take") } the Imperial Favor
GoFirst = { V($who, "take") } the first turn
DiscardFavor = { V($who, "discard") } the Imperial Favor
    .who-favor_holder = whoever has the Imperial Favor discards it
AdditionalAction = { V($who, "take", as: "may") } { additional }{ additional-limits }{ FORGET() }
    .action = { V($who, "take", $action-a-or, as: "may") }{ additional-terms }{ FORGET() }
additional = an additional { TEXT($designator) } action
    .gift = an additional action to use the ability gained
    .designator-same = an additional action of the same designator
    .designator-any = an additional action
additional-limits = { OPT($borrowing, " using a Limited or Open ability") }{ OPT(" from ", $cards-a) }{ OPT(" performed by ", $performer-a) }{ OPT(", which must be ", $only-a-or) }{ additional-terms }
additional-terms = { OPT($remote, ", even from a card that is not at the battlefield") }{ OPT("; if none is taken, ", $otherwise) }
FirstAction = { V($who, "get", as: "present") } the first chance to act in this battle{ OPT(", with an action performed by ", $performer-a) }{ OPT(", only for ", $only-a-or) }
EndGame = { V($who, "win", as: "present") } the game
    .outcome-loses = { V($who, "lose", as: "present") } the game

## Interference

Negate = { DO("negate") } { $what }
    .firmly = { DO("prevent") } { $what }
occurring = that
    .kind-focus_effects = the Focus Effects
    .size--kind-aims = its strength{ FORGET() }
    .size--kind-shot = its strength{ FORGET() }
    .kind-bows = the bowing
    .kind-straightens = the straightening
    .kind-destroyed = the destruction
    .kind-province_destroyed = the destruction
    .kind-dishonored = the dishonoring
    .kind-rehonored = the rehonoring
    .kind-discarded = the discard
    .kind-moves = the movement
    .kind-gains_honor = the gain
    .kind-loses_honor = the loss
    .kind-aims = the Ranged Attack
    .kind-shot = the Ranged Attack
    .kind-modified = the change
    .kind-challenges = the challenge
    .kind-resolves = the action's effects
    .kind-event_resolves = the Event
NegateAction = { DO("negate") } that action's effects{ FORGET() }
    .firmly = that action's effects do not happen
Alter = { DO("increase") } { $what } by { $amount }
    .either_way = { DO("increase") } or reduce { $what } by { $amount }
    .how-subtract = { DO("reduce") } { $what } by { $amount }
    .how-set = { DO("change") } { $what } to { $amount }
CutLossToOne = { DO("reduce") } the loss to 1
Redirect = the action targets { $to } instead, if legal
    .legal = the action targets { $to } instead
SeizeChoice = { DO("choose") } those targets yourself
CountsAsPaid = { DO("treat") } that cost as paid
IgnoreCosts = { DO("ignore") } that action's costs
Vary = { DO("draw") } it from the bottom of the deck
    .way-face_up = { DO("refill") } it face up

## Flow

Each = for { NEW("it", $cards) }, { $effect }{ OPEN() }
    .listed = for each of { NEW("it", $cards) }, { $effect }{ OPEN() }
ForPlayers = for { $who }, { $effect }{ OPEN() }
Repeat = { DO("do") } this { how-often }{ OPT($while_done, ", stopping if it fails") }: { $effect }{ OPEN() }
how-often = a number of times equal to { $times }
    .times-2 = twice
    .times-int = { $times } times
    .times-x = X times
    .times-any_number = repeatedly
Let = { DO("note", $cards-all) }
Note = let { $name } be { $amount }
TheyMay = { MAY($who, $effect) }{ possible }{ OPT("; if ", they-decline, ", ", SPELT($otherwise)) }{ OPEN() }
    .then--effect-Target = { MAY($who, $effect) }{ possible }{ FORGET() }; if { they-do }, { SPELT($then) }{ OPT("; if not, ", SPELT($otherwise)) }{ OPEN() }
    .then = { MAY($who, $effect) }{ possible }; if { they-do }, { SPELT($then) }{ OPT("; if not, ", SPELT($otherwise)) }{ OPEN() }
they-decline = they don't
    .who-you = you don't
they-do = they do
    .who-you = you do
possible = { OPT($in_full, " (if possible)") }
TheyPick = { V($who, "choose", as: "present") } one{ OPT($in_full, " that is possible") }: { SPELT(SERIES($effects, "or")) }{ OPEN() }
if-you-do = { $first }; if you do, { $then }{ OPT("; if not, ", $otherwise) }{ OPEN() }
if-so = if { $condition }, { $then }{ OPEN() }
    .inf = { $plain }
if-it-fails = { $first }; if this fails, { $otherwise }{ OPEN() }
    .optional = { $first }; if you don't, { $otherwise }{ OPEN() }
for-each-of = { $effect-same } for { $cards-each }
    .several = { $effect-same } for each of { $cards }
or-if = { $usual-same } ({ $stronger } if { $condition })
    .usual-picked = { $usual-same } ({ $stronger } if { $condition }){ FORGET() }
    .condition-PayingFor = { $usual-same } ({ $stronger } if { $condition-brief })
Firmly = { $effect-same } (this cannot be negated)
discount-stays = { $entry-same }; it keeps that lower Gold Cost { $until }{ OPEN() }
taken-once = { $offer-same } (one such action in all)
option-if = { $effect-same } (only if { $condition })
    .effect-Do = only if { $condition }, { $effect }{ OPEN() }
one-province = you can destroy at most one province
firmly-if = { $effect-same } (this cannot be negated if { $condition })
Nothing = { DO("do") } nothing

## Lasting effects

Lasting = { OPT($until-opening, ", ") }{ OPT("while ", $whilst, ", ") }{ OPT($once, "once only, ") }{ SERIES($traits) }{ OPEN() }
    .one_action = { OPT($once, "once only, ") }{ SERIES($traits) }{ OPEN() }
    .pending = until that action resolves, { OPT($once, "once only, ") }{ SERIES($traits) }{ OPEN() }
    .trailing = { SERIES($traits) } { $until }
    .phase = { $always } in { OF($whose, $phase, as: "next") }
next-time = { OPT($until-opening, ", ") }{ $trigger-next }, { SERIES($effects) }{ OPEN() }
    .battle = during the next battle at { $battle-named }{ OPT(" ", $until) }, { $meanwhile }
    .coming = { $trigger-coming }{ OPT(" ", $until) }, { SERIES($effects) }{ OPEN() }
    .twice = { OPT($until-opening, ", ") }{ $trigger-twice }, { SERIES($effects) }{ OPEN() }
    .ever = this game, { $trigger-next }, { SERIES($effects) }{ OPEN() }
at-its-end = { $trigger-this }, { SERIES($effects) }{ OPEN() }
    .inf--moment-after = { SERIES($effects) } { $trigger-this }
    .kind-combat_ends--moment-after = after this Combat Segment, { SERIES($effects) }{ OPEN() }
    .kind-battle_ends--moment-after = after this battle, { SERIES($effects) }{ OPEN() }
if-duel = if { V($card, "win", as: "present-a") } this duel, { SERIES($effects) }{ OPEN() }
    .lost = if { V($card, "lose", as: "present-a") } this duel, { SERIES($effects) }{ OPEN() }
NegateNext = { $until-opening }, the next time { $pattern-would-a }, negate { $what }{ OPEN() }
    .whose--until-end_of_game = negate { OF($whose, befalling, as: "next") }{ OPT(" by ", $by-a-or) } this game
    .until-NextTurn = { $until-opening }, the next time { $pattern-would-a }, negate { $what }{ OPEN() }
    .whose = negate { OF($whose, befalling, as: "next") }{ OPT(" by ", $by-a-or) } { $until-opening }
befalling = bowing
    .kind-straightens = straightening
    .kind-destroyed = destruction
    .kind-moves = movement
    .kind-dishonored = dishonoring
ForOneRangedAttack = for that action's next Ranged Attack, { SERIES($traits) }{ OPEN() }
Reconnoiter = { V(YOU(), "have", as: "present") } Reconnaissance at { $lands } { $until }
Afterwards = after the action resolves, { SERIES($effects) }{ OPEN() }
WhenPlayable = this turn, the next time { V($among-a, "meet", as: "present") } its own terms for entering play, wherever it is, { SERIES($effects) }{ OPEN() }

## The rules' own effects, when they wait among a card's

dishonorable_death_loss = lose Honor for the dishonorable death

## Moves with a choice of place

destination = to { $to-a }
    .to-home = home
    .to-current_battlefield = into the battle
move-to-any = { DO("move", $cards) } { $places-or }
move-in-or-out = { DO("move", $cards) } into the battle or, if already there, { $places-or }
move-elsewhere = { DO("move", $cards) } to another location
