prompt-ability = Odaberite dio teksta karte { $card }.
prompt-name-card = Imenujte kartu za { $card }.
log-names-card = { $player } imenuje kartu { $title }.
