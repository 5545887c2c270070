## What an action has done, and what follows from it

event-action_ends = { V($by-a-or, "se terminer") }
    .by-none = { V(N("action", as: "a"), "se terminer") }
event-counts_for = { V($card, "compter", as: "present") } à la résolution dans la Force de { OF($who, "armée", as: "sg") }, et d’aucune autre
span-since_your_battle_action = depuis la fin de votre dernière action Battle de cette bataille
departed = ayant quitté le jeu avec la carte concernée
HavingTargeted = { THAT("cibler", $cards-a, as: "past") } sous { OF($who, "contrôle") }
or-home-if = { $move-same } (ou vers le foyer, si { $condition-if })
MoveHomeOrTo = { DO("déplacer", $cards) } vers le foyer ou { $to-a }
NegateRest = { DO("faire") } de même pour { $cards-each } durant cette action
nothing_attached = aucune carte n’a été attachée ainsi
