## Actions

refused-forbidden = The text of { $other } does not allow that.
refused-wrong-time = That is a { $designator } action, and this is not the time for one.
refused-no-trigger = That is a Reaction, and its trigger has not come.
refused-wrong-zone = { $card } cannot be used from where it is.
refused-not-yours = { $player } does not control { $card }.
refused-bowed = { $card } is bowed, so its abilities cannot be used.
refused-spent = That ability has already been used as often as it may be in this { $period ->
    [game] game
    [battle] battle
    [phase] phase
   *[turn] turn
}.
refused-condition = The action can be taken only if "{ $need }".
refused-cannot-choose = The action needs this, and no card will do: "{ $need }".
refused-no-target = The action has no legal target.
refused-cannot-pay = This cost cannot be paid in full: "{ $cost }".
refused-cannot-bow = { $card } cannot bow to pay the cost.
refused-gold = That costs { $n } Gold, and { $player } cannot produce so much for it.
refused-empty-hand = { $player } has no card in hand to discard.
refused-no-favor = { $player } does not have the Imperial Favor.
refused-not-this-action = This chance to act is only for certain actions, and that is not one of them.
refused-not-own-personality = { $card } is not a Personality whom { $player } has in play.
refused-no-tactician = { $card } is no Tactician, and cannot perform a Tactical action.
refused-one-tactical-action = { $card } has already performed a Tactical action this turn.
refused-lobby-honor = To lobby, { $player } needs more Family Honor than { $opponent }.
refused-lobby-personal-honor = { $card } has no Personal Honor, and so cannot lobby.

## Recruiting and attaching

refused-not-dynasty-phase = That can be done only in one's own Dynasty Phase.
refused-already-discarded = { $player } has begun to discard from provinces, and can recruit no more this turn.
refused-not-in-province = { $card } is not face up in a province of { $player }.
refused-not-recruitable = Only Holdings and Personalities are recruited, and { $card } is neither.
refused-in-play = { $card } is in play already.
refused-honor-requirement = { $card } requires { $n } Family Honor, and { $player } has less.
refused-not-in-clan = { $card } is not a Personality of the clan of { $player }, and so has no clan options.
refused-proclaim-with-discount = No Honor can be gained for { $card } if the clan discount is taken.
refused-proclaim-once = { $player } has already gained Honor for recruiting this turn.
refused-unique = { $card } is { $keyword }, and { $other } is already in play with that title.
refused-loyal = { $card } is Loyal, and only a player of its clan can control it.
refused-no-earlier-version = { $player } controls no less experienced version for { $card } to overlay.
refused-legacy-spent = The search for a Legacy Holding is made once a game, and only under the Samurai rules.
refused-no-legacy-holding = { $player } has no Legacy Holding that could be brought into play.
refused-no-bearer = { $card } is no attachment, or there is no Personality to attach it to.
refused-no-shugenja = { $card } is a Spell, and { $other } is no Shugenja.
refused-follower-honor = { $card } requires { $n } Personal Honor, and { $other } has less.
refused-too-many-attached = { $other } cannot carry another { $keyword }.
refused-will-not-attach = Card text keeps { $card } from attaching to { $other }.

## Attacks, battles and duels

refused-not-maneuvers = This is not the time for { $player } to assign units.
refused-no-battlefield = There is no such battlefield in this attack.
refused-not-at-home = { $card } is not at home, and so cannot be assigned.
refused-assign-bowed = { $card } is bowed, and so cannot be assigned.
refused-not-cavalry = The unit of { $card } is not all Cavalry, so it cannot be assigned in Cavalry Maneuvers.
refused-no-presence = { $player } has no unit at the current battlefield, and so cannot take that Battle action.
refused-not-at-battlefield = { $card } is not at the current battlefield.
refused-not-naval = The Naval Reaction needs a Naval Personality in an attacking army with more Naval cards than the enemy's.
refused-no-duel = No duel is being fought.
refused-not-focusable = { $card } is in neither the focus pool nor the hand of { $player }.
refused-focused-from-hand = { $player } has already focused a card from the hand in this duel.

## Decks

deck-too-small = The { $deck } deck has { $n } { $n ->
    [one] card
   *[other] cards
}, and needs at least { $least }.
deck-too-many-copies = The deck has { $n } copies of { $card }, and the limit is { $most }.
deck-wrong-arc = { $card } is not legal in the { $arc } arc.
deck-wrong-section = { $card } does not belong in that part of a deck.
