prompt-rearrange = Odaberite sljedeću kartu, od vrha špila prema dolje.
prompt-guess = Pogađajte za kartu { $card }.
prompt-lost-ability = Odaberite sposobnost koju gubi { $card }.
log-guesses = { $player } pogađa: { $text }.
