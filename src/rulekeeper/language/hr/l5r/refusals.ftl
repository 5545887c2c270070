## Actions

refused-forbidden = Tekst karte { $other } to ne dopušta.
refused-wrong-time = To je { $designator } akcija, a sada nije vrijeme za nju.
refused-no-trigger = To je Reakcija, a njezin se okidač nije dogodio.
refused-wrong-zone = { $card } ne može se upotrijebiti ondje gdje se nalazi.
refused-not-yours = { $player } ne kontrolira kartu { $card }.
refused-bowed = Karta { $card } je u naklonu, pa se njezine Sposobnosti ne mogu koristiti.
refused-spent = Ta je Sposobnost već upotrijebljena onoliko puta koliko smije u { $period ->
    [game] ovoj partiji
    [battle] ovoj Bitci
    [phase] ovoj fazi
   *[turn] ovom potezu
}.
refused-condition = Akcija se može poduzeti samo ako vrijedi: „{ $need }”.
refused-cannot-choose = Akcija traži ovo, a nijedna karta ne odgovara: „{ $need }”.
refused-no-target = Akcija nema dopuštenu Metu.
refused-cannot-pay = Ovaj se trošak ne može platiti u cijelosti: „{ $cost }”.
refused-cannot-bow = { $card } ne može se nakloniti da plati trošak.
refused-gold = To stoji { $n } { $n ->
    [one] Zlato
   *[other] Zlata
}, a { $player } za to ne može toliko proizvesti.
refused-empty-hand = { $player } u ruci nema kartu za odbacivanje.
refused-no-favor = { $player } nema Carsku Naklonost.
refused-not-this-action = Ova prilika vrijedi samo za određene akcije, a to nije jedna od njih.
refused-not-own-personality = { $card } nije Personality kojeg { $player } ima u igri.
refused-no-tactician = { $card } nije Tactician i ne može izvesti Tactical akciju.
refused-one-tactical-action = { $card } već je izveo Tactical akciju u ovom potezu.
refused-lobby-honor = Za akciju Lobby { $player } mora imati više Obiteljske Časti nego { $opponent }.
refused-lobby-personal-honor = { $card } nema Osobne Časti, pa ne može izvesti akciju Lobby.

## Recruiting and attaching

refused-not-dynasty-phase = To se može učiniti samo u vlastitoj Dynasty fazi.
refused-already-discarded = { $player } već odbacuje karte iz provincija, pa u ovom potezu više ne može novačiti.
refused-not-in-province = { $player } nema kartu { $card } licem prema gore u svojoj provinciji.
refused-not-recruitable = Novače se samo Holding i Personality karte, a { $card } nije nijedno od toga.
refused-in-play = { $card } već je u igri.
refused-honor-requirement = { $card } zahtijeva Obiteljsku Čast { $n }, a { $player } ima manje.
refused-not-in-clan = { $card } nije Personality iz klana kojim igra { $player }, pa nema klanskih mogućnosti.
refused-proclaim-with-discount = Uz klanski popust ne može se dobiti Čast za kartu { $card }.
refused-proclaim-once = { $player } u ovom potezu ne može drugi put dobiti Čast za novačenje.
refused-unique = { $card } je { $keyword }, a { $other } već je u igri s tim nazivom.
refused-loyal = { $card } je Loyal i može ga kontrolirati samo igrač njegova klana.
refused-no-earlier-version = { $player } ne kontrolira inačicu niže razine koju bi { $card } mogao prekriti.
refused-legacy-spent = Legacy Holding karta traži se jednom po partiji, i to samo po pravilima Samurai.
refused-no-legacy-holding = { $player } nema Legacy Holding kartu koja bi mogla ući u igru.
refused-no-bearer = { $card } nije Attachment karta ili nema Personality karte kojoj bi se pridružila.
refused-no-shugenja = { $card } je Spell, a { $other } nije Shugenja.
refused-follower-honor = { $card } zahtijeva Osobnu Čast { $n }, a { $other } ima manje.
refused-too-many-attached = { $other } ne može nositi još jednu { $keyword } kartu.
refused-will-not-attach = Tekst karte ne dopušta da se { $card } pridruži karti { $other }.

## Attacks, battles and duels

refused-not-maneuvers = { $player } sada ne može raspoređivati jedinice.
refused-no-battlefield = U ovom napadu nema takvog bojišta.
refused-not-at-home = { $card } nije u domu, pa se ne može rasporediti.
refused-assign-bowed = { $card } je u naklonu, pa se ne može rasporediti.
refused-not-cavalry = Jedinica karte { $card } nije u cijelosti Cavalry, pa se ne može rasporediti u manevrima konjice.
refused-no-presence = { $player } nema jedinicu na trenutačnom bojištu, pa ne može poduzeti tu Battle akciju.
refused-not-at-battlefield = { $card } nije na trenutačnom bojištu.
refused-not-naval = Reakcija Naval traži Naval Personality kartu u napadačkoj vojsci koja ima više Naval karata od protivničke.
refused-no-duel = Nijedan dvoboj nije u tijeku.
refused-not-focusable = { $player } nema kartu { $card } ni u zalihi za fokus ni u ruci.
refused-focused-from-hand = { $player } u ovom dvoboju ne može drugi put fokusirati kartu iz ruke.

## Decks

deck-too-small = { $deck } špil ima { $n } { $n ->
    [one] kartu
    [few] karte
   *[other] karata
}, a treba ih najmanje { $least }.
deck-too-many-copies = Špil ima { $n } { $n ->
    [one] primjerak
    [few] primjerka
   *[other] primjeraka
} karte { $card }, a smije ih imati najviše { $most }.
deck-wrong-arc = Karta { $card } nije dopuštena u razdoblju { $arc }.
deck-wrong-section = { $card } ne pripada u taj dio špila.
