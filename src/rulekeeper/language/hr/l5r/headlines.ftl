## Steps that a ruling's outcome also tells, since no change shows them

headline-gain-replaced = { $player } ne dobiva Čast: umjesto dobitka od { $n } vraća se čast.
headline-loss-cut = Seppuku smanjuje gubitak Časti s { $n } na 1.
headline-no-battle-honor = { $player } ne dobiva Čast za Bitku jer nijedna protivnička karta nije uništena.
