## Steps that a ruling's outcome also tells, since no change shows them

headline-gain-replaced = { $player } ne gagne pas d’Honneur : le gain de { $n } sert à réhonorer.
headline-loss-cut = Le seppuku ramène la perte d’Honneur de { $n } à 1.
headline-no-battle-honor = { $player } ne gagne pas d’Honneur pour la bataille, n’ayant détruit aucune carte ennemie.
