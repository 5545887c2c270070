## The state of cards

Bow = { DO("nakloniti", $cards) }
    .or_discard = { DO("nakloniti", $cards) } (ili je odbacite, ako je u ruci)
Straighten = { DO("uspraviti", $cards) }
Dishonor = { DO("obeščastiti", $cards) }
Rehonor = { DO("vratiti čast", $cards-dat) }
Seppuku = { V($cards, "počiniti") } seppuku
    .inf = { DO("narediti", $cards-dat) } da počini seppuku
Destroy = { DO("uništiti", $cards) }
Move = { DO("pomaknuti", $cards) } na { $to-a-acc }
    .to-home = { DO("poslati u dom", $cards) }
Transfer = { DO("premjestiti", $cards) } na { $to-a-acc }
    .unrestricted = { DO("premjestiti", $cards) } na { $to-a-acc }, bez obzira na ograničenja
TakeControl = { V($who, "preuzeti") } kontrolu nad { $cards-ins }
ExchangeAttachments = { DO("razmijeniti") } sve Attachment karte između { $one-gen } i { $other-gen }
both-verbs = { DO($first, $cards) } { $joint } { DO($second, $cards, as: "main") }
    .cards-self = { DO($first) } { $joint } { DO($second, $cards) }
    .joint-or = { DO($first, $cards) } ili { DO($second, $cards, as: "fronted") }
term-and = i
term-or = ili
term-Bow = nakloniti
term-Straighten = uspraviti
term-Dishonor = obeščastiti
term-Destroy = uništiti

## Stats, tokens and text

Modify = { DO("dati", $cards-dat) } { stat-change }{ lasts }
    .long--figures--each-none = { DO("dati") } { stat-change }{ lasts } { $cards-dat }
    .how-set = { DO("postaviti") } { OF($cards, $stat, as: "acc") } na { $amount-acc }{ lasts }
    .how-raise_to = { DO("povisiti") } { OF($cards, $stat, as: "acc") } na { $amount-acc }{ lasts }
    .how-reduce_to = { DO("sniziti") } { OF($cards, $stat, as: "acc") } na { $amount-acc }{ lasts }

# A change lasts until the turn ends unless it says otherwise.
lasts = { " " }{ $until }
    .until-end_of_turn = { "" }
stat-change = bonus na { $stat-acc } jednak { $amount-dat }{ bound }
    .figures--again = još { $figures-slashed }{ OPT(" za ", $each-each-acc) }{ bound }
    .figures = { $figures-slashed }{ OPT(" za ", $each-each-acc) }{ bound }
    .how-subtract = kaznu na { $stat-acc } jednaku { $amount-dat }{ bound }
figure = { TEXT($n) } na { $stat-acc }
    .stat-force = { TEXT($n) }F
    .stat-chi = { TEXT($n) }C
    .stat-personal_honor = { TEXT($n) }PH
RaiseOrLower = { DO("povisiti") } ili { DO("sniziti") } { OF($cards, $stat, as: "acc") } za { $amount-acc }
SwitchStats = { DO("zamijeniti") } { OF($one, $stat, as: "acc") } i { OF($other, $stat, as: "acc") }
GiveToken = { DO("dati", $cards-dat) } { COUNT($count, token, as: "acc") }{ OPT(", gdje je N ", SUBJECT($x)) }
    .several--count-1 = { DO("dati", $cards-dat) } po jedan { CASE(token, as: "acc") }{ OPT(", gdje je N ", SUBJECT($x)) }
    .several = { DO("dati", $cards-dat) } po { COUNT($count, token, as: "acc") }{ OPT(", gdje je N ", SUBJECT($x)) }
token = { N("žeton", $figures-slashed, TEXT($name)) }
named-token = { N("žeton", TEXT($name)) }
RemoveTokens = { DO("ukloniti") } { N("žeton", TEXT($name), as: "all-acc") } s { $cards-gen }
    .count = { DO("ukloniti") } { COUNT($count, N("žeton", TEXT($name)), as: "acc") } s { $cards-gen }
WithToken = { WITH(N("žeton", TEXT($name))) }
TransferToken = { DO("premjestiti") } { N("žeton", TEXT($name), as: "acc") } s { $source-gen } na { $to-acc }
figures = { $figures-slashed }
gives = { DO("dati", $cards-dat) } { $gifts }{ lasts }
    .gifts-granted = { DO("dati", $cards-dat) }{ lasts } { $gifts }
    .long = { DO("dati") } { $gifts }{ lasts } { $cards-dat }
either-gift = { $gifts-or }
keyword = ključnu riječ { TEXT($word) }
    .follows = { TEXT($word) }
    .or = ključnu riječ { TEXT($word) }
    .leads = ključne riječi { TEXT($word) }
granted = tekst { QUOTE($text) }
    .ins = tekstom { QUOTE($text) }
loses = { V($cards, "izgubiti") } { $losses }{ lasts }
losses-all_abilities = sve Sposobnosti
losses-all_traits = sve Značajke
losses-one_ability = jednu Sposobnost po vašem izboru
losses-printed_abilities = sve printane Sposobnosti
losses-one_paragraph = jednu printanu Sposobnost ili Značajku po vašem izboru
losses-one_keyword = jednu ključnu riječ po vašem izboru
losses-named_keyword = tu ključnu riječ
Cleanse = { DO("poništiti") } na { $cards-loc } sve trenutačne efekte { $by-a-pl-or-gen }
EndEffects = { DO("okončati") } sve trajne efekte { $cards-gen }
Copy = { DO("kopirati") } { copied }{ OPT(" osim ", TEXT($but)) } s { $source-gen } na { $to-acc }{ lasts }
    .what-that_ability--source-that_source = { DO("kopirati") } upotrijebljenu Sposobnost na { $to-acc }{ lasts }
copied = { $what-or-acc }{ copied-only }
    .every = { $what-all-acc }{ copied-only }
copied-only = { OPT(" (samo ", TEXT($only, as: "or"), ")") }
    .printed = { " " }(samo printane{ OPT(", ", TEXT($only, as: "or")) })
what-ability = { N("Sposobnost") }
what-keyword = { N("ključni~ riječ*") }
what-that_ability = { N("Sposobnost", as: "that-sg") }
what-tribe = { N("Tribe ključni~ riječ*") }
what-trait = { N("Značajka") }
what-clan = { N("klan") }
what-production = { N("Značajka* proizvodnje Zlata") }
CopyForGood = { DO("odabrati") } Sposobnost { $source-gen } koja ne kopira Sposobnosti; do kraja partije { V($holders, "imati", as: "present-main") } tu Sposobnost{ OPT(", uz dodatne uvjete ", QUOTE(LEADING($added))) }
SecondUse = { DO("odabrati") } printanu Sposobnost { $cards-gen }; smije se upotrijebiti i drugi put u ovom potezu
ChooseAbility = { DO("odabrati") } Sposobnost { $cards-gen }
    .printed = { DO("odabrati") } printanu Sposobnost { $cards-gen }

## Players

GainHonor = { V($who, "dobiti") } { honor }{ no-rehonoring }
no-rehonoring = { " " }(time se nikome ne vraća čast)
    .rehonors_instead = { "" }
LoseHonor = { V($who, "izgubiti") } { honor }{ OPT($irreducible, " bez mogućnosti smanjenja") }
# „Čast” is feminine, so a pronoun after it could mean the Honor.
honor = onoliko Časti koliko iznosi { SUBJECT($amount) }
    .amount-int = { COUNT($amount, "bod", as: "digit-acc") } Časti{ FORGET() }
    .amount-x = X bodova Časti
    .amount-that_amount = toliko Časti
gain-or-lose = { V($who, "dobiti") } ili { V($who, "izgubiti", as: "again") } { honor }
Draw = { V($who, "izvući") } { COUNT($count, "karta", as: "acc") }{ FORGET() }
TakeFavor = { V($who, "uzeti") } Carsku Naklonost
GoFirst = { V($who, "odigrati") } prvi potez
DiscardFavor = { V($who, "odbaciti") } Carsku Naklonost
    .who-favor_holder = igrač koji ima Carsku Naklonost odbacuje je
AdditionalAction = { V($who, "poduzeti", as: "may") } { additional }{ additional-limits }{ FORGET() }
    .cards--only-Involving = { V($who, "poduzeti", as: "may") } { additional }{ additional-limits }{ FORGET() }
    .action = { V($who, "poduzeti", $action-a-or, as: "may") }{ additional-terms }{ FORGET() }
additional = dodatnu { TEXT($designator) } akciju
    .gift = dodatnu akciju kojom koristite tako stečenu Sposobnost
    .designator-same = dodatnu akciju s istom oznakom (Battle, Limited ili Open)
    .designator-any = dodatnu akciju
additional-limits = { OPT($borrowing, " uz Limited ili Open Sposobnost") }{ OPT(" s ", $cards-a-gen) }{ OPT(" koju izvodi ", SUBJECT($performer-a)) }{ OPT(", ali samo ", $only-a-or-acc) }{ additional-terms }
additional-terms = { OPT($remote, ", čak i s karte koja nije na bojištu") }{ FORGET() }{ OPT("; ako ta akcija izostane, ", $otherwise) }
FirstAction = { V($who, "dobivati", as: "present") } prvu priliku za akciju u ovoj Bitci{ OPT(", ali tu akciju mora izvesti ", SUBJECT($performer-a)) }{ OPT(", samo za ", $only-a-or-acc) }
EndGame = { V($who, "pobjeđivati", as: "present-main") } u partiji
    .outcome-loses = { V($who, "gubiti", as: "present-main") } partiju

## Interference

Negate = { DO("poništiti") } { $what }
    .firmly = { DO("spriječiti") } { $what }
occurring = to
    .kind-focus_effects = te efekte fokusa
    .size--kind-aims = njegovu snagu{ FORGET() }
    .size--kind-shot = snagu tog napada{ FORGET() }
    .kind-bows = taj naklon
    .kind-straightens = to uspravljanje
    .kind-destroyed = to uništenje
    .kind-province_destroyed = to uništenje
    .kind-dishonored = to obeščašćenje
    .kind-rehonored = taj povrat časti
    .kind-discarded = to odbacivanje
    .kind-moves = to pomicanje
    .kind-gains_honor = taj dobitak
    .kind-loses_honor = taj gubitak
    .kind-aims = taj Ranged Attack
    .kind-shot = taj Ranged Attack
    .kind-modified = tu promjenu
    .kind-challenges = taj izazov
    .kind-resolves = efekte te akcije
    .kind-event_resolves = taj Event
NegateAction = { DO("poništiti") } efekte te akcije{ FORGET() }
    .firmly = efekti te akcije ne događaju se
Alter = { DO("povećati") } { $what } za { $amount-acc }
    .either_way = { DO("povećati") } ili { DO("smanjiti") } { $what } za { $amount-acc }
    .how-subtract = { DO("smanjiti") } { $what } za { $amount-acc }
    .how-set = { DO("postaviti") } { $what } na { $amount-acc }
CutLossToOne = { DO("smanjiti") } gubitak na 1
Redirect = Metom te akcije umjesto toga postaje { $to }, ako je to dopušteno
    .legal = Metom te akcije umjesto toga postaje { $to }
SeizeChoice = { DO("odabrati") } te Mete sami
CountsAsPaid = { DO("smatrati") } taj trošak plaćenim
IgnoreCosts = { DO("zanemariti") } troškove te akcije
Vary = { DO("izvući") } tu kartu s dna špila
    .way-face_up = { DO("popuniti") } provinciju licem prema gore

## Flow

Each = za { NEW("it", $cards, as: "acc") }: { $effect }{ OPEN() }
ForPlayers = { DO("učiniti") } ovo za { $who-acc }: { $effect }{ OPEN() }
Repeat = { DO("učiniti") } ovo { how-often }{ OPT($while_done, ", do prvog neuspjeha") }: { $effect }{ OPEN() }
how-often = onoliko puta koliko iznosi { SUBJECT($times) }
    .times-2 = dvaput
    .times-int = { $times } puta
    .times-x = X puta
    .times-any_number = uvijek iznova
Let = { DO("zapamtiti", $cards-all) }
Note = neka { $name } bude { SUBJECT($amount) }
TheyMay = { MAY($who, $effect) }{ possible }{ OPT("; ako to ", they-do, ", ", $then) }{ OPT("; ako to ne ", they-do, ", ", $otherwise) }{ OPEN() }
they-do = učini
    .who-you = učinite
possible = { OPT($in_full, " (ako je moguće)") }
TheyPick = { V($who, "birati", as: "present-main") } jednu od ovih mogućnosti{ OPT($in_full, " (mora biti izvediva)") }: { SPELT(SERIES($effects, "or", as: "main")) }{ OPEN() }
if-you-do = { $first }; ako to učinite, { $then }{ OPT("; ako ne, ", $otherwise) }{ OPEN() }
if-so = ako { $condition }, { $then }{ OPEN() }
    .inf = { $plain }
if-it-fails = { $first }; ako to ne uspije, { $otherwise }{ OPEN() }
    .optional = { $first }; ako to ne učinite, { $otherwise }{ OPEN() }
for-each-of = { $effect-same } za { TRAILING($cards-each-acc) }
    .several = { $effect-same } za svaku od { $cards-gen-named }
    .cards-those-ones = { $effect-same } za svaku od tih karata
or-if = { $usual-same } ({ $stronger } ako { $condition })
    .usual-picked = { $usual-same } ({ $stronger } ako { $condition }){ FORGET() }
Firmly = { $effect-same } (to se ne može poništiti)
discount-stays = { $entry-same }; uvedena karta zadržava tu sniženu Cijenu u Zlatu { $until }{ OPEN() }
taken-once = { $offer-same } (ukupno najviše jednu takvu akciju)
option-if = { $effect-same } (samo ako { $condition })
    .effect-Do = samo ako { $condition }, { $effect-main }{ OPEN() }
one-province = možete uništiti najviše jednu provinciju
firmly-if = { $effect-same } (to se ne može poništiti ako { $condition })
Nothing = ne činite ništa

## Lasting effects

# A comma sets off a clause, and a colon shows that the span covers several traits.
Lasting = { OPT($until-opening, " vrijedi: ") }{ lasting }
    .pending = dok se ta akcija ne razriješi, { OPT($once, "samo jednom, ") }{ SERIES($traits, as: "main") }{ OPEN() }
    .upcoming = { OPT($until-opening, ", ") }{ lasting }
    .phase = { $always-main } u { OF($whose, $phase, as: "next-loc") }
    .one_action--traits-Negates = { lasting }
    .one_action--traits-Instead = { lasting }
    .one_action--traits-Adjusts = { lasting }
    .whilst = { OPT($until-opening, ", ") }{ lasting }
    .once = { OPT($until-opening, ", ") }{ lasting }
    .traits-On = { OPT($until-opening, ", ") }{ $traits-recurring }{ OPEN() }
    .traits-Instead = { OPT($until-opening, ", ") }{ lasting }
    .traits-Adjusts = { $until-opening }{ $traits-spanned }{ OPEN() }
    .traits-Negates = { $until-opening }{ $traits-spanned }{ OPEN() }
    .traits-trait = { OPT($until-opening, " ") }{ lasting }
    .traits-paragraph = { OPT($until-opening, " ") }{ lasting }
lasting = { OPT($once, "samo jednom, ") }{ SERIES($traits, as: "main") }{ OPEN() }
    .whilst = { FORGET() }sve dok { $whilst-whilst }, { OPT($once, "samo jednom, ") }{ SERIES($traits, as: "main") }{ OPEN() }
next-time = { OPT($until-opening, ", ") }{ $trigger-next }, { SERIES($effects, as: "main") }{ OPEN() }
    .battle = tijekom sljedeće Bitke na { $battle-named-loc }{ OPT(" ", $until-opening) } { $meanwhile }
    .ever = u ovoj partiji, { $trigger-next }, { SERIES($effects, as: "main") }{ OPEN() }
    .coming = { $trigger-coming }{ OPT(" ", $until-opening) }, { SERIES($effects, as: "main") }{ OPEN() }
    .twice = { OPT($until-opening, ", ") }{ $trigger-twice }, { SERIES($effects, as: "main") }{ OPEN() }
at-its-end = { $trigger-this }, { SERIES($effects, as: "main") }{ OPEN() }
    .kind-combat_ends--moment-after--effects-If = nakon ovog segmenta borbe, { SERIES($effects, as: "main") }{ OPEN() }
    .kind-combat_ends--moment-after = nakon ovog segmenta borbe { SERIES($effects, as: "main") }{ OPEN() }
    .kind-battle_ends--moment-after--effects-If = nakon ove Bitke, { SERIES($effects, as: "main") }{ OPEN() }
    .kind-battle_ends--moment-after = nakon ove Bitke { SERIES($effects, as: "main") }{ OPEN() }
if-duel = ako { V($card, "pobijediti", as: "present-a") } u ovom dvoboju, { SERIES($effects, as: "main") }{ OPEN() }
    .lost = ako { V($card, "izgubiti", as: "present-a") } ovaj dvoboj, { SERIES($effects, as: "main") }{ OPEN() }
NegateNext = { $until-opening }, sljedeći put kad { $pattern-would-a }, poništite { $what }{ OPEN() }
    .whose--until-end_of_game = { DO("poništiti") } { OF($whose, befalling, as: "next-acc") }{ OPT(" zbog ", $by-a-or-gen) } u ovoj partiji
    .whose = { DO("poništiti") } { OF($whose, befalling, as: "next-acc") }{ OPT(" zbog ", $by-a-or-gen) } { $until-opening }
befalling = naklon
    .kind-straightens = uspravljanje
    .kind-destroyed = uništenje
    .kind-moves = pomicanje
    .kind-dishonored = obeščašćenje
ForOneRangedAttack = za sljedeći Ranged Attack te akcije { SERIES($traits) }{ OPEN() }
Reconnoiter = { $until-opening } imate Reconnaissance na { $lands-loc }
Afterwards = po razrješenju tekuće akcije { SERIES($effects, as: "main") }{ OPEN() }
    .effects-If = po razrješenju tekuće akcije, { SERIES($effects, as: "main") }{ OPEN() }
WhenPlayable = u ovom potezu, sljedeći put kad { V($among-a, "ispuniti", as: "present") } svoje uvjete za ulazak u igru, gdje god bila, { SERIES($effects, as: "main") }{ OPEN() }

## The rules' own effects, when they wait among a card's

dishonorable_death_loss = izgubite Čast zbog Nečasne smrti

## Moves with a choice of place

destination = na { $to-a-acc }
    .to-home = u dom
move-to-any = { DO("pomaknuti", $cards) } { $places-or }
move-in-or-out = { DO("pomaknuti", $cards) } na trenutačno bojište ili, ako je već ondje, { $places-or }
move-elsewhere = { DO("pomaknuti", $cards) } na drugu lokaciju
