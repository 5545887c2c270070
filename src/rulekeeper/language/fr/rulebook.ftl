### Words about the rules: how far each can be trusted, where it comes from, and looking one up.

rulebook-standing-binding = impérative
rulebook-standing-confirmed = confirmée
rulebook-standing-peer = tirée d’un autre moteur
rulebook-standing-later = tirée d’une édition ultérieure
rulebook-standing-assumed = supposée

rulebook-source-encyclopedie = Encyclopédie, entrée { $reference }
rulebook-source-cr = CR { $reference }, de seconde main

rulebook-in-part = en partie { $standing }
rulebook-nothing-found = Aucune règle ne correspond à « { $query } ». Essayez une règle comme 18.2 ou HON-5, une section comme 18 ou HON, ou moins de mots.
