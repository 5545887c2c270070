## Moving cards between zones

Send = { DO("discard", $cards) }{ refilled }
    .all--to-discard = { DO("discard", $cards-all) }{ refilled }
    .to-removed = { DO("remove", $cards) } from the game{ refilled }
    .to-hand--who = { DO("put", $cards) } in { OF($who, "hand") }{ refilled }
    .to-hand--several = { DO("put", $cards) } in their owner's hand{ refilled }
    .to-hand = { DO("put", $cards) } in its owner's hand{ refilled }
    .to-top = { DO("put", $cards) } on top of { its-deck }{ refilled }
    .to-bottom = { DO("put", $cards) } on the bottom of { its-deck }{ refilled }
    .to-shuffled = { DO("shuffle", $cards) } into { its-deck }{ refilled }
    .to-pool = { DO("add", $cards) } to the focus pool
    .to-focused = { DO("add", $cards) } to the focused cards
its-deck = its deck
    .own = your deck
    .several = their deck
refilled = { OPT($face_up, ", refilling face up") }
DiscardFromHand = { V($who, "discard") } { COUNT($count, "card") }{ FORGET() }
discards = { V($who, "discard", $cards) }
PutUnder = { DO("put", $cards) } { side-up } under { $cover }
side-up = face down
    .face_up = face up
Shuffle = { V($who, "shuffle", OF($who, $deck)) }
Switch = { DO("switch", $focus) } with { $held }
MakeDead = { V($cards, "become") } honorably dead
    .dishonorably = { V($cards, "become") } dishonorably dead

## Entering play

Bring = { V($who, "bring", $cards) } into play{ entering }
    .onto--cards-self = { V($who, "attach", $cards-passing) } to { $onto-a }{ FORGET() }{ entering }
    .onto = { V($who, "attach", $cards) } to { $onto-a }{ entering }
entering = { OPT($bowed, " bowed") }{ arriving }{ paying }{ OPT(", ignoring ", $ignored) }
or-ignoring = { $effect-same } (ignore { $ignored } if { $condition })
ignored-waiving = costs
ignored-free = Gold Cost
ignored-any_honor = Honor Requirement
ignored-unrestricted = all restrictions
arriving = { " " }at { $at-a }
    .at-current_battlefield = { " " }in the battle
    .at-home = { "" }
paying = , paying costs
    .waiving = { "" }
    .free = { "" }
    .less-0 = , paying costs
    .less-int = { " " }for { $less } less Gold
    .less = , with Gold Cost reduced by { $less }
PutIntoPlay = { V($who, "put", $cards) } into play{ arriving }
Overlay = { DO("overlay", $cards) } onto { $onto }, at no cost
Create = { V($who, "create") } { NEW("created", COUNT($count, creature)) }{ created-with }{ OPT($bowed, ", bowed") }{ placed }
    .onto--count-1--extras-none = { V($who, "create") } and { V($who, "attach", as: "again") } { NEW("created", COUNT($count, creature)) }{ OPT($bowed, ", bowed,") } to { holder }
holder = each of { $onto-named }
    .single = { $onto }
creature = { N($noun, $figures-slashed, TEXT($keywords, as: "spaced")) }
created-with = { OPT(" with ", $extras) }
stat-equal = { $stat } equal to { $amount }
    .amount-int = { $stat } { $amount }
own-clan = { OF($who, "Clan alignment*") }
placed = { arriving }
    .onto--single = , attached to { $onto }
    .onto--model = , attached to { $onto }
    .onto = { " " }on each of { $onto }
CreateCopy = { V($who, "create") } { NEW("created", N("copy", as: "a")) } of { $model }, without its title or Unique{ placed }

## Provinces

GainProvince = { V($who, "gain") } a new { outermost } province
outermost = leftmost
    .right = rightmost
TurnOver = { DO("turn", $cards) } face up
    .down = { DO("turn", $cards) } face down
RefillFaceUp = { DO("refill", $lands) } face up
PutInProvince = { DO("put", $cards) } { side-down } in { $land }, discarding any card there
side-down = face up
    .face_down = face down

## Hidden cards

Look = { V($who, "look at", NEW("seen", $cards)) }
Show = { DO("show", $cards) }
Search = { V($who, "search") } { searched } for { sought }{ unshown }
searched = { $piles }
    .in_turn = { $piles } (in that order)
sought = { NEW("found", SOME(0, $most, $wanted)) }
    .most-1 = { NEW("found", $wanted-a) }
unshown = { " " }(show them)
    .public = { "" }
    .secretly = { " " }(without showing)
    .zones-discard = { "" }
    .most-1 = { " " }(show it)
pile = { zone-of }
    .follows--zone-provinces = { $zone-pl }
    .follows = { $zone }
Rearrange = { V($who, "put", $cards) } back in any order
    .bottom = { V($who, "put", $cards) } on the bottom of { its-deck } in any order
Guess = { V($who, "guess") } whether { $hidden } is { $answers-a-or }, and it is shown; if right, { $right }; if wrong, { $wrong }{ OPEN() }
NameCard = { DO("name", $among-a) }
NameKeyword = { V($who, "name") } one of { TEXT($keywords, as: "or") }{ excepting }
    .of = { V($who, "name") } a keyword of { $of-a }{ excepting }
excepting = { OPT(", but none of ", $but-a) }

## Battles and duels

Ranged = { DO("make") } a { attack }{ aiming }{ FORGET() }
    .again = { DO("make") } another { attack }{ aiming }{ FORGET() }
    .alone = { attack }{ aiming }{ FORGET() }
attack = { range } Attack equal to { $strength }
    .strength-int = { range } { $strength } Attack
    .strength-x = { range } X Attack
range = Ranged
    .melee = Melee
aiming = { stronger-attack }{ OPT(" against ", $only-a) }{ OPT(", which may target ", $past_followers-a, " despite Followers") }{ OPT(", which may also target ", $reaching-a) }{ compared-against }{ OPT($irreducible, " (its strength cannot be reduced)") }
stronger-attack = { OPT(" (", $stronger, " if ", $condition, ")") }
    .versus = { " " }({ $stronger } against { $versus-a })
compared-against = { OPT(", compared against ", $against, " instead of Force") }
    .provided--against = ; if { $provided }, you may compare it against { $against } instead of Force
destroyed_its_target = this destroyed its target
    .not = this did not destroy its target
CreateBattle = { DO("create") } a battlefield { where-fought }, where { V($leader, "attack", as: "present") } after this action
    .in_this_attack = { DO("create") } another battlefield in this attack, { where-fought }
where-fought = at no province
    .at = at { $at-a }
Assign = { DO("assign", $cards) } to { $to-a }
    .to-new_battlefield = { DO("assign", $cards) } there
AdditionalAttack = { V($who, "declare") } an additional attack after this step{ OPT(", only against ", $at) }{ OPT(". During it: ", SERIES($traits)) }
Challenge = { V($challenger, "challenge", $challenged) }{ duel-of }{ refusal }{ aftermath }{ OPEN() }
    .challenger-self = { V($challenger, "challenge", $challenged, as: "passing") }{ duel-of }{ refusal }{ aftermath }{ OPEN() }
duel-of = { " " }to a duel of { $stat }
    .stat-chi = { "" }
refusal = { "" }
    .refused-Nothing = ; this may be refused
    .refused = ; this may be refused. If refused, { $refused }
aftermath = { OPT("; after the duel, ", SERIES($consequences)) }
    .alone--plainly = . { CAP(SERIES($consequences)) }
    .plainly = ; { SERIES($consequences) }
    .alone = { OPT(". After the duel, ", SERIES($consequences)) }
    .refused = { OPT(". After the duel, ", SERIES($consequences)) }
SetDuelStat = the duel is fought with { $stat }
StandIn = { V($cards, "take") } over the duel or challenge for its side
    .inf = have { $cards } take over the duel or challenge for its side
EndDuel = { DO("end") } the duel without resolution
    .won_by = { DO("end") } the duel with { $won_by } as the winner
EndCombat = { DO("end") } the Combat Segment after this action
EndBattle = { DO("end") } the battle without resolution
DelayConsequences = { DO("delay") } the duel's consequences until { $trigger }
