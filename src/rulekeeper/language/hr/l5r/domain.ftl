log-gains-province = { $player } dobiva provinciju.
log-effects-end = Prestaju svi trajni učinci karte { $card }.
