prompt-ability = Choisissez un élément du texte de { $card }.
log-rewritten = Chaque exemplaire de { $title } appartenant à { $player } n’a plus que ce texte : « { $text } »
prompt-name-card = Nommez une carte pour { $card }.
log-names-card = { $player } nomme { $title }.
