## Scenarios that cannot be used

wrong-place = { $card } je vrste { $type }, koja ne može stajati pod „{ $key }”.
only-for-personalities = „{ $key }” vrijedi samo za Personality karte, a { $card } to nije.
card-and-figures = Stronghold navedite ili imenom ili vrijednostima, a ne na oba načina.
one-favor = Carska Naklonost samo je jedna pa je može imati samo jedan igrač.
unknown-expiry = „{ $typed }” nije kraj efekta. Upotrijebite na primjer: „turn ends”, „phase ends”, „never”, „turn +1 begins”, „turn +1 ends”, „straightening +1 ends”.
no-ability-to-use = Karta { $card } nema Sposobnosti koja bi se mogla upotrijebiti.
duel-of-two = Za dvoboj su potrebne dvije različite karte: najprije izazivač, zatim izazvani.
which-ability = Ovdje se može upotrijebiti više Sposobnosti karte { $card }. Navedite njezin broj pomoću „ability”.

## Moves and effects

log-out-of-reach = Karta { $card } nije u igri pa je efekt ne doseže.
refused-must-assign = Tekst karte zahtijeva da se rasporedi { $card }.
refused-no-maneuvers = { $player } više nema Manevara u kojima može rasporediti jedinice.
refused-no-response = To nije Reakcija na prethodni korak.
refused-no-chance-to-focus = { $player } više nema priliku fokusirati ni udariti.
refused-answered-already = Karta { $card } već je odgovorila na ovaj okidač.
refused-no-such-ability = Karta { $card } nema takvu Sposobnost.
refused-illegal-performer = { $card } ne može izvesti ovu akciju.
