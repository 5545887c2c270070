## Deck rules

deck-no-mainframe = The deck has no mainframe, and needs one.
deck-many-mainframes = The deck has { $n } mainframes, and may have only one.
deck-too-few-cards = { $n ->
    [one] The cyberdeck has { $n } card
   *[other] The cyberdeck has { $n } cards
}, and needs at least { $least }.
deck-too-many-cards = The cyberdeck has { $n } cards, and may have at most { $most }.
deck-ram-size = { $n ->
    [one] The RAM deck has { $n } card
   *[other] The RAM deck has { $n } cards
}, and needs exactly { $needed }.
deck-sideboard-size = The sideboard has { $n } cards, and may have at most { $most } beside a spare mainframe.
deck-spare-mainframes = The sideboard has { $n } mainframes, and may have only one.
deck-misplaced = { $card } does not belong in the section "{ $section }".
deck-copies = There are { $n } copies of { $card }, sideboard included, and the limit is { $most }.

## Scenarios

four-ports = A list of ports needs four levels: head, body, left arm, right arm.
not-a-mainframe = { $card } is not a mainframe.
not-a-character = { $card } is not a character.
not-gear = { $card } is not gear.
not-listed-in-play = { $card } cannot be listed under "play", which holds characters, protocols and environments. Gear goes under its host's "gear".
not-its-attribute = A card such as { $card } cannot have "{ $key }".
token-out-of-play = { $card } is a token, and exists only in play.
no-slot = There is no slot for { $card }: a mainframe holds at most { $n } protocols.
no-port = { $other } has no free port that { $card } can use.
which-ability = { $card } has several abilities ({ $abilities }). Say which with "ability".
choice-not-asked = This move has no use for "{ $key }".
cannot-be-moved = { $card } cannot change zone: it is a mainframe, or no longer exists.
source-not-in-play = This effect of { $card } lasts only while its source is in play. Give that card's label with "source".
lasting-out-of-play = { $card } is not in play, so no lasting effect can change it.
duel-of-two = A duel needs two characters in play.
only-characters-are-copied = { $card } is not a character, so it cannot be copied this way.
only-copies-are-rebased = { $card } is not a copy, and only a copy's base can be changed.
one-label-a-copy = "as" needs one label for each of the { $n } copies, or one for all.
