## Abilities. `ability` is the shape of an Action or a Reaction, with its steps sorted.

ability = { heading }: { ability-body }
# Nearly every card is a feminine "karta", so after two of them a pronoun could mean either.
ability-body = { SENTENCES($steps) }
    .constraints = { CAP(LEADING($constraints)) }{ FORGET(as: "crowded") }{ OPT(": ", SENTENCES($steps)) }
heading = { OPT(TEXT($keywords, as: "spaced"), " ") }{ TEXT($designator) }{ OPT(" (", $notes-commas, ")") }
Permission = { OPT($place, ", ") }{ $trigger }, { permitted }
permitted = { OPT(LEADING($conditions), ", ") }{ MAY(YOU(), $effect) }
PaysForBowing = { $reaction }
Provided = ako { $condition }
only-if-so = { $step } (samo ako { $condition }){ FORGET() }
usable = { $times } puta po { $per-loc }
    .times-any_number = ponovljivo
    .times-1 = jednom po { $per-loc }
    .times-2 = dvaput po { $per-loc }
per-turn = { N("potez") }
per-phase = { N("faza") }
per-battle = { N("Bitka") }
per-game = { N("partija") }
usable-from = { $zones-or }
zones-play = iz igre
zones-hand = iz ruke
zones-discard = s hrpe odbačenih karata
zones-provinces = iz provincije
zones-focused = dok je fokusirana
while-in = dok je ova karta { $places-or }
places-play = u igri
places-hand = u vašoj ruci
places-discard = na vašoj hrpi odbačenih karata
places-provinces = u vašoj provinciji
places-focused = fokusirana
usable-bowed = čak i u naklonu
usable-absent = čak i bez jedinice na bojištu
usable-remote = s bilo koje lokacije
Terrain = { OPT(TEXT($keywords, as: "spaced"), " ") }Battle{ OPT($absent, " (", usable-absent, ")") }: Stavite ovaj Terrain u igru.{ OPT(" ", SENTENCES($effects)) }

## Picks

Choose = { V($chooser, "odabrati", $picked) }{ as-a-whole }
Target = { V($chooser, "označiti") } { as-targets } { CASE($picked, as: "acc") }{ as-a-whole }
as-targets = kao Mete
    .most-any_number = kao Mete
    .least-Depending = kao Metu
    .most-1 = kao Metu
    .most-int = kao Mete
    .least-1 = kao Metu
Performer = { DO("odabrati", $picked) }{ as-a-whole }
    .targeted = { DO("označiti") } { as-targets } { CASE($picked, as: "acc") }{ as-a-whole }
picked = { NEW($ref, SOME($least, $most, $among)) }
    .named = { NEW($ref, $among-named) } kao izvođača
    .performing--targeted = { NEW($ref, SOME($least, $most, $among)) } ({ CASE(performing-role, as: "bare-nom") })
    .performing = kao { CASE(performing-role, as: "bare-acc") } { NEW($ref, SOME($least, $most, $among)) }
performing-role = { N("izvođač", as: "pl") }
    .ref-second_performer--least-1--most-none = { N("drugi~ izvođač*") }
    .ref-second_performer--most-1 = { N("drugi~ izvođač*") }
    .ref-second_performer = { N("drugi~ izvođač*", as: "pl") }
    .least-1--most-none = { N("izvođač") }
    .most-1 = { N("izvođač") }
performing = { ADJ("izvođački") }
or-up-to = { $usual-same } (najviše { $most } ako { $condition })
as-a-whole = { "" }
    .together = , tako da { $together-so }{ OPEN() }
several-targets = { DO("označiti") } kao Mete { $picks-acc }{ FORGET() }
pick-and-pay = { DO($verb, $picked) }
    .targeted = { DO("označiti") } { as-targets } i { DO($verb, $picked) }
picks = { V($who, "odabrati", $cards) }
ChoosePlayer = { DO("odabrati", $among-a) }
    .targeted = { DO("označiti") } kao Metu { $among-a-acc }
ChooseNumber = { V($chooser, "odabrati") } broj { $name } od { $least-gen } do { $most-gen }
    .most-any_number = { V($chooser, "odabrati") } broj { $name }, barem { $least }
term-x = X
term-y = Y
term-z = Z

## Costs

Cost = { SERIES($costs) }
    .only = { SERIES($costs) } (ako { $only }){ FORGET() }
    .unless-Unless = { SERIES($costs) } { needless }
    .unless-Compare = { SERIES($costs) } { needless }
    .unless = { SERIES($costs) } (osim ako { $unless }){ FORGET() }
# A denial after „osim ako” is often read as no denial at all.
needless = (to nije potrebno ako { $unless }){ FORGET() }
OneCostOf = { SERIES($costs, "or") }{ OPEN() }
    .optional = po želji { SERIES($costs, "or", as: "fronted") }{ OPEN() }
Pay = { V($who, "platiti") } { gold }
gold = onoliko Zlata koliko iznosi { SUBJECT($amount) }
    .amount-int = { COUNT($amount, "Zlato", as: "digit-acc") }
    .amount-x = X Zlata
    .amount-that_amount = toliko Zlata
EntryCost = kao dodatni trošak ulaska ove karte u igru{ unwaived }: { $cost }
    .cards = tko uvodi u igru { $cards-a-acc }, plaća ovaj dodatni trošak{ unwaived }: { $cost }
unwaived = { OPT($unwaivable, " (ne može se zanemariti)") }
ActionCost = { $by-each-or } ima ovaj dodatni trošak: { $cost }
TargetingCost = { V($cards, "postati", as: "may-a") } Meta { $by-a-or-gen } samo ako onaj tko bira Metu plati ovaj trošak: { QUOTE($cost) }

## Gold

Produce = { OPT("ako ", $provided, ", ") }{ MAY(YOU(), bow-for-gold) }{ OPT("; ako to učinite, ", $then) }
    .extras = naklonite ovu kartu: Proizvedite { COUNT($base, "Zlato", as: "digit-acc") }, { $extras-commas }
    .provided-none--then-none--cost-none--choosing-none = naklonite ovu kartu: Proizvedite { gold }
bow-for-gold = { DO("nakloniti", $self) }{ OPT(", odabrati ", $choosing-a-acc) }{ OPT(", ", $cost-inf-main) } i proizvesti { gold }
plus = plus { $amount }
GoldReaction = Reaction{ OPT(" (", $notes-commas, ")") }: Kad plaćate Zlato{ OPT(", ako ", $provided) }{ gold-choice }{ OPT(", ", $cost) }: { gold-given }.{ OPT(" ", SENTENCES($then)) }
gold-choice = { "" }
    .choosing = , { DO("odabrati", $choosing-a, as: "order") }
gold-given = Proizvedite { gold }
    .discount = Smanjite trošak za { $amount-acc }, najniže na 1

## Traits

Traits = { SENTENCES($traits) }
On = { limit }{ $trigger }, { SERIES($effects, as: "main") }
    .paragraph = { limit }{ $trigger }: { SENTENCES($effects) }
    .recurring--once_per-none = svaki put { $trigger-recurring }, { SERIES($effects, as: "main") }
limit = { OPT("jednom po ", $once_per-loc, ", ") }
once_per-turn = { per-turn }
once_per-phase = { per-phase }
once_per-battle = { per-battle }
once_per-game = { per-game }
Negates = { pause }{ limit }kad { $pattern-would-a }, poništite { $what }{ OPT("; ako uspijete, ", SERIES($effects, as: "main")) }
    .firmly = { gap }{ limit }{ $pattern-cannot-a-pl }{ OPT("; kad god se to tako spriječi, ", SERIES($effects, as: "main")) }
    .whose = { gap }{ limit }{ DO("poništiti", as: "order") } { OF($whose, befalling, as: "each-acc") }{ OPT(" zbog ", $by-a-or-gen) }
pause = { "" }
    .spanned = { ", " }
gap = { "" }
    .spanned = { " " }
Instead = { limit }kad { $pattern-would-a }, umjesto toga { SERIES($effects, as: "fronted") }
    .optional = { limit }kad { $pattern-would-a }, umjesto toga { MAY(YOU(), $effects) }
may-negate = kad { $pattern-would-a }, možete { $what } spriječiti
MayNot = { $pattern-cannot-a-pl }
Allows = { $pattern-may-a-pl }
AttachesOnlyTo = može se pridružiti samo { $holders-a-dat }
WillNotAttach = ovoj se karti ne mogu pridružiti { $cards-a-pl }
NeedNotBow = možete zanemariti trošak naklona { $cards-a-gen } za { $by-a-or-acc }
EquipsFreely = akciju Equip za { $cards-a-acc } možete poduzeti kao Battle/Open akciju
Adjusts = { pause }kad { $pattern-present-a }, { amount-adjusted }
amount-adjusted = { V(N("iznos"), change-verb, as: "main") } { adjusted }
    .how-minimum = iznos je { adjusted }
    .how-maximum = iznos je { adjusted }
number-adjusted = { gap }{ V($pattern-noun, change-verb, as: "main") } { adjusted }{ OPT(" dok ", $provided-whilst) }
    .amount-any_number = { gap }{ BE($pattern-noun, "ograničen", as: "main-not") }{ while }
change-verb = povećavati se
    .how-subtract = smanjivati se
    .how-minimum = iznositi
    .how-maximum = iznositi
adjusted = za { $amount-acc }{ bound }
    .how-minimum = barem { $amount-acc }
    .how-maximum = najviše { $amount-acc }
bound = { OPT(", najviše do ", $to) }
    .how-subtract = { OPT(", najniže do ", $to) }
    .amount-minus = { OPT(", najniže do ", $to) }
price-adjusted = { gap }{ V($card-a-pl, "koštati", as: "main") } { price-change }{ OPT(" za ", $each-each-acc) }{ bound }{ OPT(" za ", $player-acc) }{ OPT(" pri pridruživanju ", $other-a-dat) }{ OPT(" ako ", $provided) }
may-hold = { gap }{ V($card, "nositi", as: "may-a-pl") } { COUNT($amount, held, as: "acc") }{ while }
held = { N("Weapon karta*") }
    .armor = { N("Armor karta*") }
price-change = onoliko Zlata više koliko iznosi { SUBJECT($amount) }
    .how-maximum = 0 Zlata
    .how-subtract--amount-int = { gold } manje
    .amount-int = { gold } više
    .how-subtract = onoliko Zlata manje koliko iznosi { SUBJECT($amount) }
ranged-adjusted = { gap }{ ranged-attacks }{ OPT(" iz ", $by-a-or-gen) }{ OPT(" protiv ", $against-a-gen) } ima { TEXT($n) } na snagu{ bound }{ while }
ranged-attacks = svaki Ranged Attack
    .who = { OF($who-a, "Ranged Attack*", as: "each") }
all-while = dok { $provided-whilst }: { SERIES($traits) }
    .provided-Happened = ako { $provided }: { SERIES($traits) }
NeedsThirdPlayer = (Tekst ove karte za 3 ili više igrača ovdje nema učinka.)
Resolves = { SENTENCES($effects) }
FocusEffect = Efekt fokusa: { SENTENCES($effects) }

## Continuous text

Has = { in-any-zone }{ V($cards, "imati", as: "main") } { stat-change }{ while }
    .how-minimum = { in-any-zone }{ V(OF($cards, $stat), "iznositi", as: "main") } najmanje { $amount-acc }{ while }
    .how-maximum = { in-any-zone }{ V(OF($cards, $stat), "iznositi", as: "main") } najviše { $amount-acc }{ while }
while = { OPT(" dok ", $provided-whilst) }
    .provided-Happened = { " " }ako { $provided }
    .provided-Unless = { " " }ako { $provided }
in-any-zone = { OPT($anywhere, "u igri i izvan nje ") }
HasKeyword = { in-any-zone }{ V($cards, "imati", as: "main") } ključnu riječ { TEXT($keyword) }{ while }
    .lacks = { in-any-zone }{ V($cards, "imati", as: "cannot-a-pl") } ključnu riječ { TEXT($keyword, as: "or") }{ while }
has = { in-any-zone }{ V($cards, "imati", as: "main") } { $gifts }{ while }
HasAbility = { V($holders, "imati", as: "main") } Sposobnost { QUOTE($ability) }
Immune = poništite sve što { V($by, "činiti", as: "present-a-pl-fronted") } { $cards-a-pl-dat }
HasYourClan = { in-any-zone }{ V($cards, "imati", as: "main") } vaš klan
FromDeck = ako je ova karta na popisu vašeg špila, vaša Stronghold karta ima Sposobnost { QUOTE($ability) }
unsaid = { "" }
more-uses = { gap }{ GETS($action, "poduzet", as: "may-each") } { how-much-more }{ while }
how-much-more = još { $amount } puta
    .how-minimum--amount-2 = dvaput
    .how-minimum = { $amount } puta
    .amount-1 = još jednom
