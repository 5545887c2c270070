## Steps that a ruling's outcome also tells, since no change shows them

headline-copy-no-gear = L’équipement { $card } n’est pas copié.
headline-copy-iconic = Aucune copie de { $card } n’est créée : cette carte est iconic.
headline-copy-is-short = Il manque { $n } RAM à { $card } lors de son entrée en jeu.
