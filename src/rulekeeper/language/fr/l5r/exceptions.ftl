prompt-compare = Comparer l’attaque à distance à { $n } plutôt qu’à la Force de { $card } ?
log-switches = { $player } échange { $card } contre { $other }.
log-becomes-dead = { $card } est désormais morte dans l’honneur.
log-loses-by-card = { $player } perd la partie à cause de { $card }.
