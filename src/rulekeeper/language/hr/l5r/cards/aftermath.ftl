## What an action has done, and what follows from it

event-action_ends = { V($by-a-or, "završiti") }
    .by-none = { V(N("akcija", as: "a"), "završiti") }
event-counts_for = { V($card, "pridonositi", as: "present-main") } pri razrješenju Silom samo { OF($who, "vojska", as: "sg-dat") }
span-since_your_battle_action = od kraja vaše posljednje Battle akcije u ovoj Bitci
departed = izvan igre zajedno s tom kartom
HavingTargeted = { THAT("označavati", $cards-a) } pod { OF($who, "kontrola", as: "ins") }
or-home-if = { $move-same } (ili u dom, ako { $condition })
MoveHomeOrTo = { DO("pomaknuti", $cards) } u dom ili na { $to-a-acc }
NegateRest = { DO("poništiti") } svaki daljnji takav efekt te akcije na { $cards-a-pl-loc }
nothing_attached = nijedna karta nije pridružena na taj način
