prompt-rearrange = Choose the next card, from the top of the deck down.
prompt-guess = Make your guess for { $card }.
prompt-lost-ability = Choose the ability that { $card } loses.
log-guesses = { $player } guesses: { $text }.
