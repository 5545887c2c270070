prompt-ability = Choose what to take from the text of { $card }.
prompt-name-card = Name a card for { $card }.
log-names-card = { $player } names { $title }.
