log-gains-province = { $player } gains a province.
log-effects-end = All ongoing effects of { $card } end.
