## Honorable and dishonorable

log-dishonored = { $card } is dishonored.
log-dishonorable-shown = While { $card } is dishonorable, its Personal Honor is 0 and it is turned 180°.
log-already-dishonorable = { $card } is dishonorable already, so dishonoring it does nothing.
log-already-honorable = { $card } is not dishonorable, so there is nothing to rehonor.
log-no-personality = { $card } is not a Personality, and only Personalities are honorable or dishonorable.
log-rehonored = { $card } is rehonored, and has its Personal Honor again.
log-honor-stays-zero = { $card } is dishonorable, so its Personal Honor stays 0.
log-still-dishonorable = { $card } is still dishonorable, with 0 Personal Honor.
log-history-wiped = { $card } is now face down and loses its history, so it is no longer dishonorable.
log-honorably-dead = { $card } is honorably dead, and its death costs no Honor.
log-dishonorably-dead = { $card } is dishonorably dead: it stays dishonorable in the discard pile.
log-dishonorable-death = { $card } died dishonorable, so its { $payer ->
    [controller] last controller
   *[owner] owner
}, { $player }, is to lose its printed Personal Honor, which is { $n }.
log-no-death-loss = { $card } is not destroyed, so its dishonor costs no Honor.

## Family Honor

log-gains-honor = { $player } gains { $n } Honor, and now has { $total }.
log-loses-honor = { $player } loses { $n } Honor, and now has { $total }.
log-no-honor-change = A change of 0 is no gain or loss for { $player }: nothing is triggered and nobody is rehonored.
log-honor-adjusted = Effects change the amount for { $player } from { $stated } to { $n }.
log-gain-capped = A limit on Family Honor leaves { $player } only { $n } of that gain.

## Rehonoring

log-involved = { $player } is about to gain Honor { $way ->
    [3] for attaching a card to { $card }, which is dishonorable.
    [4] for winning a battle, which involves the dishonorable { $card }.
   *[2] from an action or trait whose source, target or performer is the dishonorable { $card }.
}
log-gain-replaced = { $player } gains no Honor: rehonoring replaces the whole gain of { $n }.
log-no-gain-no-rehonoring = The gain was prevented first, so nobody is rehonored.
log-not-own-personality = { $player } does not control { $card }, so rehonoring does not replace the gain.
log-gain-stands = Rehonoring { $card } is one of this text's own effects, so { $player } keeps the gain.
log-dishonored-too-late = { $card } was honorable when it became involved, so it does not take this gain.
log-not-involved = { $card } is not involved in this gain, and stays dishonorable.
log-not-in-army = { $card } was not in the army, and stays dishonorable.
log-stays-dishonorable = There is no gain to replace, so { $card } stays dishonorable.
log-tie-rehonored = { $player } gains no Honor for the tie: the rehonoring took its place.

## Seppuku

log-seppuku = { $card } commits seppuku.
log-loss-cut = The seppuku reduces the loss for { $player } from { $n } to 1.
log-loss-irreducible = { $card } says that this loss will not be reduced, so { $player } still loses { $n }.
refused-seppuku-no-loss = { $player } is not about to lose Honor, so there is nothing for the seppuku of { $card } to answer.
refused-seppuku-no-action = The loss does not come from an action, so { $card } cannot answer it with seppuku.
refused-seppuku-not-yours = { $card } is not a Personality whom { $player } has in play.
refused-seppuku-not-involved = { $card } neither performed the action nor was its target, and so cannot answer the loss with seppuku.
refused-seppuku-once = This loss has already been answered with seppuku.
refused-seppuku-keyword = Under these settings the seppuku Reaction needs one of the keywords { $keywords }, which { $card } lacks.

## Victory

log-military-victory = { $player } has no province left, and loses the game.
log-honor-victory = { $player } begins a turn with { $n } Family Honor, and wins the game.
log-no-honor-victory = { $player } has enough Honor, but { $card } rules out an Honor Victory.
log-dishonor-loss = { $player } has fallen to { $n } Family Honor, and loses the game at once.
log-enlightenment = { $player } controls Rings of all five elements, and wins the game.
log-no-enlightenment = { $player } does not win: not every Ring entered play through its own text.
