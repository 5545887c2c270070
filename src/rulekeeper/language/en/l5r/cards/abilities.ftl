## Abilities. `ability` is the shape of an Action or a Reaction, with its steps sorted.

ability = { heading }: { ability-body }
ability-body = { SENTENCES($steps) }
    .aimed--before = { CAP(LEADING($before)) }: { SENTENCES($aimed) }
    .aimed = { SENTENCES($aimed) }
    .constraints = { CAP(LEADING($constraints)) }{ OPT(": ", SENTENCES($steps)) }
heading = { OPT(TEXT($keywords, as: "spaced"), " ") }{ TEXT($designator) }{ OPT(" (", $notes-commas, ")") }
Permission = { OPT($place, ", ") }{ $trigger }, { permitted }
permitted = { OPT(LEADING($conditions), ", ") }{ MAY(YOU(), $effect) }
PaysForBowing = { $reaction }
Provided = if { $condition }
only-if-so = { $step } (only if { $condition }){ FORGET() }
usable = { $times } times per { $per }
    .times-any_number = repeatable
    .times-1 = once per { $per }
    .times-2 = twice per { $per }
per-turn = { N("turn") }
per-phase = { N("phase") }
per-battle = { N("battle") }
per-game = { N("game") }
usable-from = { $zones-or }
    .also = even { $also }
zones-play = from play
zones-hand = from your hand
zones-discard = from your discard pile
zones-provinces = from your province
zones-focused = while focused
while-in = while this card is { $places-or }
places-play = in play
places-hand = in your hand
places-discard = in your discard pile
places-provinces = in your province
places-focused = focused
usable-bowed = even if bowed
usable-absent = even with no unit there
usable-remote = from any location
Terrain = { OPT(TEXT($keywords, as: "spaced"), " ") }Battle{ OPT($absent, " (", usable-absent, ")") }: Put this Terrain into play.{ OPT(" ", SENTENCES($effects)) }

## Picks

Choose = { V($chooser, "choose", $picked) }{ as-a-whole }
Target = { V($chooser, "target", $picked) }{ as-a-whole }
Performer = { DO("choose", $picked) }{ as-a-whole }
    .targeted = { DO("target", $picked) }{ as-a-whole }
picked = { NEW($ref, SOME($least, $most, $among), as: "salient") }
    .one_of = { NEW($ref, SOME($least, $most, $among, as: "one")) }
    .share-all = { NEW($ref, $among-all) }
    .share-half = half of { NEW($ref, $among-a-pl) } ({ rounded })
    .crowded--performing = { NEW($ref, SOME($least, $most, $performing)) }
    .crowded = { NEW($ref, SOME($least, $most, $among)) }
    .named = { NEW($ref, $among) } as performer
    .performing = { NEW($ref, SOME($least, $most, $performing)) }
performing = { ADJ("performing") }
or-up-to = { $usual-same } (up to { $most } if { $condition })
as-a-whole = { "" }
    .together = , so that { $together }{ OPEN() }
several-targets = { DO("target") } { $picks }{ FORGET() }
pick-and-pay = { DO($verb, $picked) }
    .aim = { DO($verb, $aim) }
    .targeted = { DO("target") } and { DO($verb, $picked) }
picks = { V($who, "choose", $cards) }
ChoosePlayer = { DO("choose", $among-a) }
    .targeted = { DO("target", $among-a-topic) }
ChooseNumber = { V($chooser, "choose") } a number { $name } from { $least } to { $most }
    .most-any_number = { V($chooser, "choose") } a number { $name }, at least { $least }
term-x = X
term-y = Y
term-z = Z

## Costs

Cost = { SERIES($costs) }{ OPT(" (unless ", $unless, ")") }
    .only = { SERIES($costs) } (if { $only }){ FORGET() }
OneCostOf = { SERIES($costs, "or") }{ OPEN() }
    .optional = optionally { SERIES($costs, "or") }{ OPEN() }
Pay = { V($who, "pay") } { gold }
gold = Gold equal to { $amount }
    .amount-int = { $amount } Gold
    .amount-x = X Gold
EntryCost = as an additional cost for this card to enter play{ unwaived }, { $cost }
    .cards = whoever brings { $cards-a } into play pays this additional cost{ unwaived }: { $cost }
unwaived = { OPT($unwaivable, " (which cannot be ignored)") }
ActionCost = { V($by-or, "have", as: "a-pl") } this additional cost: { $cost }
TargetingCost = to target { $cards-a } with { $by-a-or }, its player must also pay this cost: { $cost }

## Gold

Produce = { OPT("if ", $provided, ", ") }{ MAY(YOU(), bow-for-gold) }{ OPT("; if you do, ", $then) }
    .extras = bow this card: Produce { $base } Gold, { $extras-commas }
    .provided-none--then-none--cost-none--choosing-none = bow this card: Produce { gold }
bow-for-gold = { DO("bow", $self) }{ OPT(" and choose ", $choosing-a) }{ OPT(" and ", $cost-inf) } to produce { gold }
GoldReaction = Reaction{ OPT(" (", $notes-commas, ")") }: When paying Gold{ OPT(", if ", $provided) }{ gold-reaction }
    .provided-PayingFor = Reaction{ OPT(" (", $notes-commas, ")") }: When { $provided-brief }{ gold-reaction }
gold-reaction = { OPT(", choose ", $choosing-a) }{ OPT(", ", $cost) }: { gold-given }.{ OPT(" ", SENTENCES($then)) }
gold-given = Produce { gold }
    .discount = Reduce the cost by { $amount }, to a minimum of 1

## Traits

Traits = { SENTENCES($traits) }
On = { limit }{ $trigger }, { SERIES($effects) }
    .negated = negate the effects of { $negated-a-pl-or }
    .paragraph--entering = { limit }on entering play: { SENTENCES($effects) }
    .paragraph = { limit }{ $trigger }: { SENTENCES($effects) }
limit = { OPT("once per ", $once_per, ", ") }
once_per-turn = { per-turn }
once_per-phase = { per-phase }
once_per-battle = { per-battle }
once_per-game = { per-game }
Negates = { limit }if { $pattern-would-a }, negate { $what }{ OPT("; if you do, ", SERIES($effects)) }
    .firmly = { limit }{ $pattern-same-cannot-a-pl }{ OPT("; whenever this prevents it, ", SERIES($effects)) }
    .whose = { limit }negate { OF($whose, befalling) }{ OPT(" by ", $by-a-pl-or) }
Instead = { limit }if { $pattern-would-a }, instead { SERIES($effects) }
    .optional = { limit }if { $pattern-would-a }, instead { MAY(YOU(), $effects) }
may-negate = if { $pattern-would-a }, you may prevent { $what }
MayNot = { $pattern-cannot-a-pl }
Allows = { $pattern-may-a-pl }
AttachesOnlyTo = attaches only to { $holders-a }
WillNotAttach = { V($cards, "attach", as: "cannot-a-pl") } to this card
NeedNotBow = you may ignore the cost of bowing { $cards-a } for { $by-a-or }
EquipsFreely = you may Equip { $cards-a-pl } as a Battle/Open action
Adjusts = when { $pattern-present-a }, { amount-adjusted }
amount-adjusted = { BE(THE("amount")) } { adjusted }
number-adjusted = { BE($pattern-noun) } { adjusted }{ OPT(" while ", $provided) }
    .priced = { V($priced-or, "cost", as: "a-pl") } { price-change }{ bound }{ OPT(" if ", $provided) }
    .amount-any_number = { BE($pattern-noun) } unlimited{ while }
adjusted = raised by { $amount }{ bound }
    .how-subtract = reduced by { $amount }{ bound }
    .how-minimum = at least { $amount }
    .how-maximum = at most { $amount }
bound = { OPT(", to a maximum of ", $to) }
    .how-subtract = { OPT(", to a minimum of ", $to) }
    .amount-minus = { OPT(", to a minimum of ", $to) }
price-adjusted = { V($card-a-pl, "cost") } { price-change }{ OPT(" for ", $each-each) }{ bound }{ OPT(" for ", $player) }{ OPT(" to attach to ", $other-a) }{ OPT(" if ", $provided) }
may-hold = { V($card, "have", as: "may-a-pl") } { $amount } { held }{ while }
held = Weapons
    .armor = Armors
price-change = N more Gold, where N is { $amount }
    .how-maximum = no Gold
    .how-subtract--amount-int = { $amount } less Gold
    .amount-int = { $amount } more Gold
    .how-subtract = N less Gold, where N is { $amount }
ranged-adjusted = { ranged-attacks }{ OPT(" from ", $by-a-pl-or) }{ OPT(" against ", $against-a) } have { TEXT($n) } strength{ bound }{ while }
ranged-attacks = Ranged Attacks
    .who = { OF($who-a, "Ranged Attack*", as: "pl") }
all-while = while { $provided }: { SERIES($traits) }
NeedsThirdPlayer = (Its text for 3 or more players does nothing here.)
Resolves = { SENTENCES($effects) }
FocusEffect = Focus Effect: { SENTENCES($effects) }

## Continuous text

Has = { in-any-zone }{ V($cards, "have") } { stat-change }{ while }
    .figures--all = { in-any-zone }{ V($cards, "have", as: "a-pl") } { stat-change }{ while }
    .how-minimum = { in-any-zone }{ V($cards, "have") } a minimum { $stat } of { $amount }{ while }
    .how-maximum = { in-any-zone }{ V($cards, "have") } a maximum { $stat } of { $amount }{ while }
while = { OPT(" while ", $provided) }
    .facing = { " " }while opposing { $facing-a-or }
    .state = { " " }while { TEXT($state) }
    .provided-During = { " " }{ $provided-during }
    .provided-Happened = { " " }if { $provided }
in-any-zone = { OPT($anywhere, "in or out of play, ") }
HasKeyword = { in-any-zone }{ V($cards, "have") } { TEXT($keyword) }{ while }
    .lacks = { in-any-zone }{ V($cards, "have", as: "cannot") } { TEXT($keyword, as: "or") }{ while }
    .all = { in-any-zone }{ V($cards, "have", as: "a-pl") } { TEXT($keyword) }{ while }
has = { in-any-zone }{ V($cards, "have") } { $gifts }{ while }
    .all = { in-any-zone }{ V($cards, "have", as: "a-pl") } { $gifts }{ while }
HasAbility = { V($holders, "have") } { QUOTE($ability) }
Immune = negate all effects on { $cards-a-pl } from { $by-a-pl-or }
HasYourClan = { V($cards, "have") } your Clan alignment{ OPT($anywhere, ", in or out of play") }
FromDeck = if this card is in your deck list, your Stronghold has { QUOTE($ability) }
unsaid = { "" }
more-uses = { GETS($action, "taken", as: "may-each") } { how-much-more }{ while }
how-much-more = { $amount } more times
    .how-minimum--amount-2 = twice
    .how-minimum = { $amount } times
    .amount-1 = once more
