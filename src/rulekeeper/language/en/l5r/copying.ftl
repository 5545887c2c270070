prompt-ability = Choose what to take from the text of { $card }.
log-rewritten = Every copy of { $title } that { $player } owns now has only this text: "{ $text }"
prompt-name-card = Name a card for { $card }.
log-names-card = { $player } names { $title }.
