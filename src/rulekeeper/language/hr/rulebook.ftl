### Words about the rules: how far each can be trusted, where it comes from, and looking one up.

rulebook-standing-binding = obvezujuće
rulebook-standing-confirmed = potvrđeno
rulebook-standing-peer = preuzeto iz drugog programa
rulebook-standing-later = preuzeto iz kasnijeg izdanja
rulebook-standing-assumed = pretpostavljeno

rulebook-source-encyclopedie = Encyclopédie, natuknica { $reference }
rulebook-source-cr = CR { $reference }, iz druge ruke

rulebook-in-part = djelomično { $standing }
rulebook-nothing-found = Nijedno pravilo ne odgovara upitu „{ $query }”. Pokušajte s pravilom kao što je 18.2 ili HON-5, s odjeljkom kao što je 18 ili HON, ili s manje riječi.
