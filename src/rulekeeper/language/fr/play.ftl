## Playing

decks-of-two-games = « { $first } » et « { $second } » sont des decks de jeux différents.
deck-not-automated = « { $deck } » ne peut pas être joué, car { $n ->
    [one] cette carte n’est pas encore automatisée
   *[other] ces cartes ne sont pas encore automatisées
} : { $cards }.
not-a-deck = Une partie demande deux decks, tels que les fournit load_deck().
game-is-over = La partie est terminée.
not-your-choice = C’est à l’autre joueur de choisir.
not-an-option = « { $typed } » ne fait pas partie des options.
nothing-to-undo = Aucun choix n’a encore été fait : il n’y a rien à annuler.
by-hand-needs-window = Un effet ne peut être appliqué à la main que si vous pouvez agir et que rien n’est en attente.
log-by-hand = { $player } applique un effet à la main.

## Stored games

not-a-stored-game = Ce n’est pas une partie enregistrée par Rulekeeper, ou elle est endommagée.
game-from-the-future = Cette partie est enregistrée au format { $found }, et ce Rulekeeper s’arrête au format { $known }. Mettez-le à jour pour l’ouvrir.
replay-disagrees = Les règles ou les cartes ont changé depuis l’enregistrement de cette partie. Elle reste visible en entier, mais le jeu reprend après le choix { $agreed } sur { $stored }, le dernier qui concorde encore.
replay-title = A joue { $first } et B joue { $second }.
replay-goes-on = La partie n’est pas terminée.

## Cards

cards-found = { $n ->
    [0] Aucune carte ne correspond.
    [one] Une carte.
   *[other] { $n } cartes.
}
card-not-automated = Non automatisée : le moteur ignore le texte de cette carte.
