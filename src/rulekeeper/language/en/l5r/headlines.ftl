## Steps that a ruling's outcome also tells, since no change shows them

headline-gain-replaced = { $player } gains no Honor: the gain of { $n } rehonors instead.
headline-loss-cut = Seppuku cuts the loss of Honor from { $n } to 1.
headline-no-battle-honor = { $player } gains no Honor for the battle, having destroyed no enemy card.
