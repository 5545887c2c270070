## Files that cannot be read

broken-json = Ovaj je JSON oštećen ({ $problem }).
broken-xml = Ovaj je XML oštećen ({ $problem }).
broken-yaml = Ovo nije baza karata u XML-u, JSON-u ili YAML-u, ili je oštećena ({ $problem }).
broken-csv = Ovaj je redak tablice oštećen; provjerite navodnike ({ $problem }).
xml-entities = Ovaj XML deklarira entitete ili upućuje na drugu datoteku, što nije dopušteno.
document-too-deep = Datoteka je preduboko ugniježđena; najveći je broj razina { $most }.
deck-not-found = Nijedna se datoteka ni ugrađeni špil ne zove „{ $typed }”.
deck-not-a-list = Nije pronađena nijedna karta. Navedite ime ugrađenog špila ili popis s količinom i imenom karte u svakom retku.
deck-is-database = Ovo je baza karata, a ne špil. Učitajte je naredbom „rulekeeper import-cards”.
deck-too-many-lines = Popis je predug; najveći je broj redaka { $most }.
deck-bad-entries = Ključ „{ $key }” mora sadržavati popis stavki, a sadrži nešto drugo.
deck-broken-link = Ova je poveznica oštećena ili skraćena. Kopirajte je ponovno, cijelu.
deck-several = Ova datoteka sadrži { $n ->
    [one] { $n } špil
    [few] { $n } špila
   *[other] { $n } špilova
}: { $names }. Odaberite jedan s „deck check --name” ili „deck convert --name”.
deck-name-unknown = „{ $typed }” ne određuje jedan špil ove datoteke, u kojoj su { $names }.

## Faulty lines

deck-faulty-lines = { $n ->
    [one] { $n } redak ovog popisa nije upotrebljiv:
    [few] { $n } retka ovog popisa nisu upotrebljiva:
   *[other] { $n } redaka ovog popisa nije upotrebljivo:
}
deck-with-suggestion = { $text } { $suggestion }
unknown-card-without-database = Nijedna se ugrađena karta ne zove „{ $typed }”. Može pomoći uvoz baze karata naredbom „rulekeeper import-cards”.
deck-no-name = U ovoj stavci nema imena karte.
deck-bad-count = Količina karte { $card } mora biti cijeli broj od 1 do { $most }, a ne „{ $typed }”.
deck-token = Karta { $card } nastaje tijekom igre i ne može biti u špilu.
deck-id-of-other-card = Ova stavka ima ime karte { $card }, ali identifikator karte { $other }. Ispravite jedno od toga.
deck-unknown-arc = Nijedan se ciklus ne zove „{ $typed }”. Ciklusi su { $arcs }.
deck-card-not-automated = Karta { $card } još nije automatizirana.

## Notes on how a list was read

deck-title = „{ $typed }” pročitano je kao naslov špila.
deck-remark = „{ $typed }” pročitano je kao napomena.
deck-commented-out = Karta { $card } nalazi se u komentaru pa je izostavljena.
deck-read-by-id = Nijedna se karta ne zove „{ $typed }”, ali identifikator pripada karti { $card }.
deck-filled-in = Na popisu nema karte { $card } pa { $n ->
    [one] je dodan { $n } primjerak.
    [few] su dodana { $n } primjerka.
   *[other] je dodano { $n } primjeraka.
}

## The report

deck-section-size = { $section ->
    [mainframe] Mainframe
    [cyberdeck] Cyberdeck
    [ram] RAM
    [stronghold] Uporište
    [pregame] Prije igre
    [dynasty] Dinastija
    [fate] Sudbina
   *[sideboard] Pričuva
} { $n }
deck-heading-faults = Neupotrebljivi redci
deck-heading-rules = Prekršena pravila slaganja špila
deck-heading-not-automated = Još nije automatizirano
deck-heading-notes = Napomene
deck-heading-curve = Krivulja cijena
deck-verdict-faulty = Ispravite gornje retke; špil je provjeren bez njih.
deck-verdict-sound = Špil je dopušten i Rulekeeper ga može igrati u cijelosti.
deck-verdict-not-automated = Špil je dopušten, ali neke njegove karte još nisu automatizirane.
deck-verdict-illegal = Špil nije dopušten, iako su sve njegove karte automatizirane.
deck-verdict-neither = Špil nije dopušten, a neke njegove karte još nisu automatizirane.

## Converting

deck-unknown-format = Nijedan se format ne zove „{ $typed }”.
deck-format-of-other-game = Format { $format } pripada drugoj igri. Formati za igru { $game } su { $formats }.

## Importing cards

database-importing = Uvoz karata
database-imported = { $n ->
    [one] Uvezena je { $n } karta.
    [few] Uvezene su { $n } karte.
   *[other] Uvezeno je { $n } karata.
} Automatiziranih, jer su ugrađene ili nemaju teksta pravila: { $automated }.
database-more-problems = { $n ->
    [one] Postoji još { $n } problem;
    [few] Postoje još { $n } problema;
   *[other] Postoji još { $n } problema;
} --json navodi sve.
database-no-cards = Nije pročitana nijedna karta pa ništa nije promijenjeno. Baza je XML programa Sun and Moon, Oracleov JSON ili YAML po setovima.
database-card-skipped = Karta „{ $card }” je izostavljena. { $reason }
database-bad-figure = Njezina je vrijednost { $key } „{ $typed }”, a to nije broj.
database-card-too-long = Preduga je: najveći je broj znakova { $name } za ime i { $text } za tekst.
database-too-large = Baze u ovoj mapi su prevelike; najveći je ukupni broj bajtova { $most }.
database-too-many-files = U ovoj je mapi previše datoteka i mapa; granica je { $most }.
database-damaged = Datoteka uvezenih karata je oštećena. Ponovno pokrenite „rulekeeper import-cards” ili je izbrišite.
database-from-later-version = Ove je karte uvezla novija inačica Rulekeepera. Nadogradite ga ili izbrišite datoteku i ponovno ih uvezite.

## Titles and columns

deck-read-by-title = „{ $typed }” pročitano je kao { $card }, jedina karta tog naslova koja odgovara ovom špilu.
deck-columns-left-out = { $n ->
    [1] Stupac { $columns } nije pročitan.
   *[other] Stupci { $columns } nisu pročitani.
}
deck-sideboard-unclear = Broj 1 u stupcu „{ $sideboard }” može značiti da ili još jedan primjerak. Za da upišite da. Za primjerak preimenujte stupac „{ $count }” u „Glavni”.
deck-strongholds = Špil mora imati točno jednu Stronghold kartu, a ovaj ih ima { $n }.
