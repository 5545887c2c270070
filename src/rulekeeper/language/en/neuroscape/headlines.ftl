## Steps that a ruling's outcome also tells, since no change shows them

headline-copy-no-gear = { $card } is not copied.
headline-copy-iconic = No copy of { $card } is created: it is iconic.
headline-copy-is-short = { $card } is short of { $n } RAM when it enters play.
