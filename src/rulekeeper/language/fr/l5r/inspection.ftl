prompt-rearrange = Choisissez la carte suivante, en partant du dessus du deck.
prompt-guess = Faites votre supposition pour { $card }.
prompt-lost-ability = Choisissez la capacité que perd { $card }.
log-guesses = { $player } fait cette supposition : { $text }.
