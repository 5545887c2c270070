## Deck rules

deck-no-mainframe = Špil nema mainframe, a mora imati jedan.
deck-many-mainframes = { $n ->
    [one] Špil ima { $n } mainframe
    [few] Špil ima { $n } mainframea
   *[other] Špil ima { $n } mainframeova
}, a smije imati samo jedan.
deck-too-few-cards = { $n ->
    [one] Cyberdeck ima { $n } kartu
    [few] Cyberdeck ima { $n } karte
   *[other] Cyberdeck ima { $n } karata
}, a treba ih najmanje { $least }.
deck-too-many-cards = { $n ->
    [one] Cyberdeck ima { $n } kartu
    [few] Cyberdeck ima { $n } karte
   *[other] Cyberdeck ima { $n } karata
}, a smije ih imati najviše { $most }.
deck-ram-size = { $n ->
    [one] RAM špil ima { $n } kartu
    [few] RAM špil ima { $n } karte
   *[other] RAM špil ima { $n } karata
}, a treba ih točno { $needed }.
deck-sideboard-size = { $n ->
    [one] Sideboard ima { $n } kartu
    [few] Sideboard ima { $n } karte
   *[other] Sideboard ima { $n } karata
}, a uz rezervni mainframe smije ih imati najviše { $most }.
deck-spare-mainframes = { $n ->
    [one] Sideboard ima { $n } mainframe
    [few] Sideboard ima { $n } mainframea
   *[other] Sideboard ima { $n } mainframeova
}, a smije imati samo jedan.
deck-misplaced = Karta { $card } ne pripada u odjeljak „{ $section }”.
deck-copies = Broj primjeraka karte { $card }, zajedno sa sideboardom, iznosi { $n }, a dopušteno je najviše { $most }.

## Scenarios

four-ports = Popis priključaka mora imati četiri razine: glava, tijelo, lijeva ruka, desna ruka.
not-a-mainframe = Karta { $card } nije mainframe.
not-a-character = Karta { $card } nije lik.
not-gear = Karta { $card } nije oprema.
not-listed-in-play = Karta { $card } ne može stajati pod „play”, gdje su likovi, protokoli i okruženja. Oprema ide pod „gear” svojeg nositelja.
not-its-attribute = Karta poput karte { $card } ne može imati „{ $key }”.
token-out-of-play = { $card } je žeton i postoji samo u igri.
no-slot = Za kartu { $card } nema mjesta: mainframe prima najviše { $n } protokola.
no-port = Lik { $other } nema slobodan priključak koji oprema { $card } može koristiti.
which-ability = Karta { $card } ima više sposobnosti ({ $abilities }). Navedite koju ključem „ability”.
choice-not-asked = Ovom potezu „{ $key }” ne služi ničemu.
cannot-be-moved = Karta { $card } ne može promijeniti zonu: to je mainframe ili više ne postoji.
source-not-in-play = Ovaj efekt karte { $card } traje samo dok je njegov izvor u igri. Navedite njegovu oznaku pomoću „source”.
lasting-out-of-play = Karta { $card } nije u igri pa je trajni efekt ne može mijenjati.
duel-of-two = Za dvoboj su potrebna dva lika u igri.
only-characters-are-copied = Karta { $card } nije lik, pa se ne može ovako kopirati.
only-copies-are-rebased = Lik { $card } nije kopija, a mijenjati se može samo osnova kopije.
one-label-a-copy = „as” traži po jednu oznaku za svaku kopiju (ukupno { $n }) ili jednu za sve.
