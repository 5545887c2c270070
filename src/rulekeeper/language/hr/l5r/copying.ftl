prompt-ability = Odaberite dio teksta karte { $card }.
log-rewritten = Svaki primjerak karte { $title } koji posjeduje { $player } sada ima samo ovaj tekst: „{ $text }”
prompt-name-card = Imenujte kartu za { $card }.
log-names-card = { $player } imenuje kartu { $title }.
