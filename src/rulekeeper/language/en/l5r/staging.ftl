## Scenarios that cannot be used

wrong-place = { $card } is of the type { $type }, which cannot go under "{ $key }".
only-for-personalities = "{ $key }" is only for Personalities, and { $card } is not one.
card-and-figures = Give a Stronghold either by its name or by its figures, not both.
one-favor = There is one Imperial Favor, so only one player can hold it.
unknown-expiry = "{ $typed }" is no end for an effect. Use one like these: "turn ends", "phase ends", "never", "turn +1 begins", "turn +1 ends", "straightening +1 ends".
no-ability-to-use = { $card } has no ability that could have been used.
duel-of-two = A duel needs two different cards: the challenger, then the challenged.
which-ability = More than one ability of { $card } could be used here. Give its number with "ability".

## Moves and effects

log-out-of-reach = { $card } is out of play, so the effect does not reach it.
refused-must-assign = A card's text obliges { $card } to be assigned.
refused-no-maneuvers = { $player } has no Maneuvers left in which to assign units.
refused-no-response = That is no Reaction to the step before it.
refused-no-chance-to-focus = { $player } has no further chance to focus or strike.
refused-answered-already = { $card } has already answered this trigger.
refused-no-such-ability = { $card } has no such ability.
refused-illegal-performer = { $card } cannot perform this action.
