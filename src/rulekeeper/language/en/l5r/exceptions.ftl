prompt-compare = Compare the Ranged Attack with { $n } instead of the Force of { $card }?
log-switches = { $player } switches { $card } with { $other }.
log-becomes-dead = { $card } becomes honorably dead.
log-loses-by-card = { $player } loses the game through { $card }.
