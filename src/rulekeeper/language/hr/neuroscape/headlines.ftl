## Steps that a ruling's outcome also tells, since no change shows them

headline-copy-no-gear = Oprema { $card } ne kopira se.
headline-copy-iconic = Kopija karte { $card } ne nastaje jer je ta karta iconic.
headline-copy-is-short = Kopiji { $card } pri ulasku u igru nedostaje { $n } RAM-a.
