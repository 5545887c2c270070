## What an action has done, and what follows from it

event-action_ends = { V($by-a-or, "end") }
    .by-none = { V(N("action", as: "a"), "end") }
event-counts_for = { V($card, "add", as: "present") } Force to { OF($who, "army", as: "sg") } instead of any other at resolution
span-since_your_battle_action = since your last Battle action of this battle ended
departed = that left play with that card
HavingTargeted = { THAT("target", $cards-a, as: "past") } under { OF($who, "control") }
or-home-if = { $move-same } (or home, if { $condition })
MoveHomeOrTo = { DO("move", $cards) } home or to { $to-a }
NegateRest = { DO("negate") } any more of it that the action does to { $cards-a-or }
    .such = { DO("negate") } any more such moves by that action
nothing_attached = no card has been attached this way
