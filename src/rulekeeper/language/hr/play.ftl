## Playing

decks-of-two-games = „{ $first }” i „{ $second }” špilovi su za različite igre.
deck-not-automated = Špil „{ $deck }” ne može se igrati jer { $n ->
    [1] ova karta još nije automatizirana
   *[other] ove karte još nisu automatizirane
}: { $cards }.
not-a-deck = Za partiju su potrebna dva špila, kakve vraća load_deck().
game-is-over = Partija je završena.
not-your-choice = Bira drugi igrač.
not-an-option = „{ $typed }” nije među mogućnostima.
nothing-to-undo = Još nije bilo nijednog izbora pa se nema što poništiti.
by-hand-needs-window = Efekt se može primijeniti ručno samo kad možete djelovati i ništa nije u tijeku.
log-by-hand = { $player } ručno primjenjuje efekt.

## Stored games

not-a-stored-game = Ovo nije partija koju je spremio Rulekeeper ili je oštećena.
game-from-the-future = Ova je partija spremljena u formatu { $found }, a ovaj Rulekeeper poznaje formate do { $known }. Nadogradite ga da biste je otvorili.
replay-disagrees = Pravila ili karte promijenili su se otkako je ova partija spremljena. Može se pogledati cijela, ali se igra nastavlja nakon izbora { $agreed } od { $stored }, posljednjeg koji se još podudara.
replay-title = A igra špilom { $first }, a B špilom { $second }.
replay-goes-on = Partija nije završena.

## Cards

cards-found = { $n ->
    [0] Nijedna karta ne odgovara.
    [one] { $n } karta.
    [few] { $n } karte.
   *[other] { $n } karata.
}
card-not-automated = Nije automatizirana: program zanemaruje tekst ove karte.
