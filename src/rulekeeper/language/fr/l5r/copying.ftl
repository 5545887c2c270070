prompt-ability = Choisissez un élément du texte de { $card }.
prompt-name-card = Nommez une carte pour { $card }.
log-names-card = { $player } nomme { $title }.
