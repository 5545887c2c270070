log-gains-province = { $player } gagne une province.
log-effects-end = Tous les effets en cours de { $card } prennent fin.
