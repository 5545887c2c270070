## Playing

decks-of-two-games = "{ $first }" and "{ $second }" are decks for different games.
deck-not-automated = "{ $deck }" cannot be played, because { $n ->
    [one] this card is
   *[other] these cards are
} not automated yet: { $cards }.
not-a-deck = A game needs two decks, as given by load_deck().
game-is-over = The game is over.
not-your-choice = It is the other player's choice.
not-an-option = "{ $typed }" is not one of the options.
nothing-to-undo = No choice has been made yet, so there is nothing to undo.
by-hand-needs-window = An effect can be applied by hand only when you could act and nothing is pending.
log-by-hand = { $player } applies an effect by hand.

## Stored games

not-a-stored-game = This is not a game saved by Rulekeeper, or it is damaged.
game-from-the-future = This game was saved in format { $found }, and this Rulekeeper knows formats up to { $known }. Upgrade it to open the game.
replay-disagrees = The rules or cards have changed since this game was stored. It can be watched whole, but play resumes after choice { $agreed } of { $stored }, the last that still agrees.
replay-title = A plays { $first }, and B plays { $second }.
replay-goes-on = The game is not over.

## Cards

cards-found = { $n ->
    [0] No card matches.
    [one] One card.
   *[other] { $n } cards.
}
card-not-automated = Not automated: the engine ignores this card's text.
